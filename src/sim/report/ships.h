/* What the notes and the warnings both ask about a ship. */
#ifndef VOIDHELM_SIM_REPORT_SHIPS_H
#define VOIDHELM_SIM_REPORT_SHIPS_H

#include "sim/state/notes.h"
#include "sim/state/plans.h"

/* Whether the ship's setting is the choice that has this word, which must not be its first. */
bool vhs_has_choice(const vh_sim *sim, uint32_t ship, const char *setting, const char *word);

/* Whether there is such a body, and its faction has ever faced an enemy. */
bool vhs_takes_part(const vh_sim *sim, uint32_t body);

/* Whether it lacks the means to travel. */
bool vhs_is_fixed(const vh_sim *sim, uint32_t ship);

/* The longest range among its weapons; 0 where it has none. */
typedef struct sim_ranges {
    double any, main;
} sim_ranges;

sim_ranges vhs_ranges_of(const vh_sim *sim, uint32_t ship);

/* The asteroid or planet that hides an enemy from it; or SIM_NONE. */
uint32_t vhs_find_cover(const vh_sim *sim, uint32_t ship, uint32_t enemy);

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
