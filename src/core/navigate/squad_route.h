/* One route for a whole squad, and the room that it leaves. */
#ifndef VH_NAVIGATE_SQUAD_ROUTE_H
#define VH_NAVIGATE_SQUAD_ROUTE_H

#include "core/world/world.h"

/* For the serial step. It plans on the world's planner, unless a ship has that, until `budget` is
 * spent, and returns its work. A plan may take several ticks. A squad that can go straight needs no
 * plan. */
uint64_t vh_serve_squad_routes(vh_world *world, uint64_t budget);

#endif
