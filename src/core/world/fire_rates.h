/* The rate of fire that a hardpoint can keep up, given its magazine and its ship's energy and heat.
 */
#ifndef VH_WORLD_FIRE_RATES_H
#define VH_WORLD_FIRE_RATES_H

#include "core/world/world.h"

/* Sets each hardpoint's `price` and `idle_share`. Returns whether any of the latter has changed. */
bool vh_rate_hardpoints(vh_world *world, const vh_class *ship_class);

#endif
