/* Keeping the simulator's positions in step with its world's origin. */
#ifndef VOIDHELM_SIM_API_ORIGIN_H
#define VOIDHELM_SIM_API_ORIGIN_H

#include "sim/state/state.h"

/* Shifts its own positions as the world's have been since the last call. Takes null. */
void vhs_follow_origin(vh_sim *sim);

#endif
