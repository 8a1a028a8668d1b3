/* Keeps a ship inside the arena. The world must have one. */
#ifndef VH_NAVIGATE_ARENA_H
#define VH_NAVIGATE_ARENA_H

#include "core/world/intent.h"
#include "core/world/ship.h"

/* Fails an order whose goal is outside, and brings any other goal inside. */
void vh_keep_goal_in_arena(const vh_ship *ship, vh_motion *motion);

/* The velocity, less whatever part is too fast to stop before an edge. */
vh_vec3 vh_velocity_in_arena(const vh_ship *ship, const vh_motion *motion, vh_vec3 velocity);

/* Before avoidance: slows the course toward an edge, or leads it along that. Returns whether it
 * changed anything. */
bool vh_bend_course_to_arena(const vh_ship *ship, const vh_intent *intent, vh_course *course);

/* Takes the helm if the ship is about to lose the room to stop or turn. Returns whether it did. */
bool vh_guard_arena(const vh_ship *ship, const vh_motion *motion, vh_course *course);

#endif
