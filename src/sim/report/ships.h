/* What the notes and the warnings both ask about a ship. */
#ifndef VOIDHELM_SIM_REPORT_SHIPS_H
#define VOIDHELM_SIM_REPORT_SHIPS_H

#include "sim/state/notes.h"

vh_class_def vhs_class_def_of(const vh_sim *sim, uint32_t ship);
vh_ship_status vhs_status_of(const vh_sim *sim, uint32_t ship);

/* Whether the ship's setting is the choice that has this word, which must not be its first. */
bool vhs_has_choice(const vh_sim *sim, uint32_t ship, const char *setting, const char *word);

/* What keeps a ship from firing whatever happens round it, if anything does. */
typedef enum sim_handicap {
    SIM_CAN_FIRE,
    SIM_UNARMED,
    SIM_NO_AMMUNITION,
    SIM_NON_COMBATANT,
    SIM_COWARD,
    SIM_HANDICAP_COUNT
} sim_handicap;

sim_handicap vhs_handicap_of(const vh_sim *sim, uint32_t ship);
const char *vhs_handicap_text(sim_handicap handicap); /* "it has no weapons" */

#endif
