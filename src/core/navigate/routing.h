/* Getting past what lies between a ship and its goal: by a route, or by its target's trail. */
#ifndef VH_NAVIGATE_ROUTING_H
#define VH_NAVIGATE_ROUTING_H

#include "core/navigate/neighbours.h"

/* Rewrites the intent's motion, if the straight way is blocked. */
void vh_find_way(const vh_ship *ship, vh_intent *intent);

/* For a ship that is stuck: it plans again, and counts ships at rest as obstacles. */
void vh_ask_for_detour(const vh_ship *ship);

/* Asks for a detour if one of the neighbours is a long hull that lies across the ship's way. */
void vh_watch_for_barriers(const vh_neighbourhood *nearby);

#endif
