/* Decides when a battle has ended, and who has won. */
#ifndef VOIDHELM_SIM_STATE_OUTCOME_H
#define VOIDHELM_SIM_STATE_OUTCOME_H

#include "sim/state/state.h"

void vhs_note_sides(vh_sim *sim);

/* Call it for a ship that the game has removed, before its body is dropped. */
void vhs_count_removal(vh_sim *sim, uint32_t ship);

/* What has become of the ships that a faction no longer has. */
typedef struct sim_fate {
    double lost, escaped;
    double hull_lost, hull_escaped; /* the hit points that they had when whole */
} sim_fate;

sim_fate vhs_fate_of(const vh_sim *sim, uint32_t faction);

/* Whether the battle ends with the fate of `until_target`. */
bool vhs_awaits_target(const vh_sim_def *def);

void vhs_update_outcome(vh_sim *sim);

/* Whether two enemies both have ships that are not disabled. */
bool vhs_is_undecided(const vh_sim *sim);

#endif
