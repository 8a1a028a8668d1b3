/* Applies the hits and blasts of the shots that end in this tick, and moves the rest on. */
#ifndef VOIDHELM_SIM_WEAPONS_SHOT_ENDS_H
#define VOIDHELM_SIM_WEAPONS_SHOT_ENDS_H

#include "sim/state/state.h"

void vhs_end_shots(vh_sim *sim);

/* Tells the world of the guided shots in flight, for point defence. */
void vhs_publish_guided_shots(vh_sim *sim);

/* Tells it of the unguided ones, if some pilot may evade them. */
void vhs_publish_unguided_shots(vh_sim *sim);

#endif
