/* The stage that aims each hardpoint and pulls its trigger. */
#ifndef VH_GUNNERY_GUNNERY_H
#define VH_GUNNERY_GUNNERY_H

#include "core/world/intent.h"
#include "core/world/ship.h"

void vh_work_guns(const vh_ship *ship, const vh_intent *intent);

/* Where a hardpoint that is not firing points, in the ship frame. One that aims at once does no
 * work while it reloads, so this is worked out when it is asked for. */
vh_vec3 vh_barrel_at_rest(const vh_world *world, uint32_t slot, uint32_t index);

#endif
