/* Decides when a battle has ended, and who has won. */
#ifndef VOIDHELM_SIM_STATE_OUTCOME_H
#define VOIDHELM_SIM_STATE_OUTCOME_H

#include "sim/state/state.h"

void vhs_note_sides(vh_sim *sim);

/* Whether the battle ends with the fate of `until_target`. */
bool vhs_awaits_target(const vh_sim_def *def);

void vhs_update_outcome(vh_sim *sim);

#endif
