/* Finds where each shot gets to in this tick, and what stops it. Nothing here does damage, so every
 * shot sees the same world. */
#ifndef VOIDHELM_SIM_WEAPONS_SHOT_FLIGHT_H
#define VOIDHELM_SIM_WEAPONS_SHOT_FLIGHT_H

#include "sim/state/state.h"

void vhs_trace_shots(vh_sim *sim);

#endif
