/* The open list and closed set of the A* route search. Running out of memory is noted in the
 * progress, and ends the search. */
#ifndef VH_NAVIGATE_FRONTIER_H
#define VH_NAVIGATE_FRONTIER_H

#include "core/navigate/obstacles.h"

/* A planner, with what it needs during one call. */
typedef struct vh_planning {
    vh_planner *planner;
    vh_plan_progress *progress;
    const vh_allocator *allocator;
    vh_obstacles obstacles;
} vh_planning;

/* A leg's `spot` is its key in the closed set. This is the key of every leg that ends at the
 * goal. */
enum { VH_SPOT_OF_GOAL = 1 };

static inline vh_vec3 vh_goal_of_search(const vh_plan_progress *progress)
{
    if (progress->stage == VH_PLAN_FROM_GOAL)
        return progress->request.start;
    return progress->stage == VH_PLAN_BEACONS ? progress->request.beacon_goal
                                              : progress->request.goal;
}

/* Leaves only leg 0, which ends where the search starts. */
void vh_clear_frontier(vh_planning *job);

/* Works out the leg's cost, and adds it to the open list unless it is too long or its spot is
 * closed. */
void vh_offer_leg(vh_planning *job, vh_leg leg);

/* Pops the leg with the lowest estimate, or returns VH_NO_INDEX if its spot has been closed since
 * it was offered. The heap must not be empty. */
uint32_t vh_take_leg(vh_planning *job);

/* Adds the key to the closed set, and says whether it is new. */
bool vh_mark_seen(vh_planning *job, uint64_t key);

#endif
