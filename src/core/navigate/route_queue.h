/* The serial step of navigation, which runs after the ships have thought in parallel. */
#ifndef VH_NAVIGATE_ROUTE_QUEUE_H
#define VH_NAVIGATE_ROUTE_QUEUE_H

#include "core/world/world.h"

/* Takes this tick's requests, plans routes within the budget, and samples trails. */
void vh_serve_routes(vh_world *world);

#endif
