/* Moves every body through the tick, each by its own flight model. */
#ifndef VOIDHELM_SIM_PHYSICS_MOVEMENT_H
#define VOIDHELM_SIM_PHYSICS_MOVEMENT_H

#include "sim/state/state.h"

void vhs_move(vh_sim *sim);

#endif
