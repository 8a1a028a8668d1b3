/* Turns triggers into shots. */
#ifndef VOIDHELM_SIM_WEAPONS_FIRING_H
#define VOIDHELM_SIM_WEAPONS_FIRING_H

#include "sim/state/state.h"

void vhs_fire_triggers(vh_sim *sim);

/* Queues the events of the shots from `first` on. It must follow the tracing, which finds where
 * each beam ends. */
void vhs_announce_shots(vh_sim *sim, uint32_t first);

#endif
