/* The route planner. It tries a chain of beacons, then a way round the obstacles with room to
 * spare, then a tight one. Each is a lazy A* search, which tests a leg for obstacles only when that
 * leg is the most promising. */
#ifndef VH_NAVIGATE_PLANNER_H
#define VH_NAVIGATE_PLANNER_H

#include "core/world/world.h"

/* Both return the work that they did. `objects` is the world's grid, or a fresher one. */
uint64_t vh_begin_plan(vh_planner *planner, const vh_world *world, const vh_grid *objects,
                       const vh_route_request *request);

/* Stops when the plan is done, or after the step that spends the budget. */
uint64_t vh_advance_plan(vh_planner *planner, const vh_world *world, const vh_grid *objects,
                         uint64_t budget);

/* How far to each side of a leg the planner looks for the nearest obstacle. The limit keeps that
 * search small. */
static inline double vh_widest_gap(double roomy_clearance)
{
    const double clearances = 3;
    return clearances * roomy_clearance;
}

#endif
