/* The script's pending cues, in a binary heap ordered by time. */
#ifndef VOIDHELM_SIM_STATE_CUES_H
#define VOIDHELM_SIM_STATE_CUES_H

#include "sim/state/state.h"

/* Room for the cue must have been reserved. */
void vhs_push_cue(sim_script *script, sim_cue cue);

/* Reserves the room itself, and stops the simulator if it cannot. */
void vhs_add_cue(vh_sim *sim, sim_cue cue);

/* Removes and returns the soonest. */
sim_cue vhs_pop_cue(sim_script *script);

#endif
