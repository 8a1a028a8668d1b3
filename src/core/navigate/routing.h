/* Getting past what lies between a ship and its goal: by a route, or by its target's trail. */
#ifndef VH_NAVIGATE_ROUTING_H
#define VH_NAVIGATE_ROUTING_H

#include "core/world/intent.h"
#include "core/world/ship.h"

/* Rewrites the intent's motion, if the straight way is blocked. */
void vh_find_way(const vh_ship *ship, vh_intent *intent);

/* For a ship that is stuck: it plans again, and counts ships at rest as obstacles. */
void vh_ask_for_detour(const vh_ship *ship);

#endif
