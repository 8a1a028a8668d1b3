/* The throttles of a built ship, for the calls that report them or their effect. */
#ifndef VH_API_THROTTLES_H
#define VH_API_THROTTLES_H

#include "core/layout/throttles.h"
#include "core/world/world.h"

/* Solves for what the ship's helm has decided. */
vh_throttle_solution vh_throttles_of_ship(const vh_world *world, uint32_t slot);

#endif
