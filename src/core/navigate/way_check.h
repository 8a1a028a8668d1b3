/* Choosing a ship's way to its goal: straight, along its target's trail, or by a planned route. */
#ifndef VH_NAVIGATE_WAY_CHECK_H
#define VH_NAVIGATE_WAY_CHECK_H

#include "core/world/intent.h"
#include "core/world/ship.h"

/* Tests the present way against the obstacles, and changes it or asks for a route. A ship that has
 * no itinerary yet cannot store an obstacle to stop short of, so that is returned; else null. */
const vh_entity *vh_check_way(const vh_ship *ship, const vh_intent *intent);

void vh_go_straight(const vh_ship *ship);

/* Whether a goal has moved so far that it counts as a new one. */
bool vh_has_moved_far(const vh_ship *ship, vh_vec3 before, vh_vec3 now);

#endif
