/* The drag and mass of parts that are adrift as scrap. */
#ifndef VOIDHELM_SIM_PHYSICS_LOOSE_PARTS_H
#define VOIDHELM_SIM_PHYSICS_LOOSE_PARTS_H

#include "sim/state/state.h"

/* The velocity after a tick of drag. */
vh_vec3 vhs_slow_scrap(const vh_sim *sim, vh_vec3 velocity);

double vhs_scrap_mass(const vh_sim *sim, uint32_t scrap);

#endif
