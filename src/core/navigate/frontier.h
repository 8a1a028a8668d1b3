/* The bookkeeping of a search for a route: legs in the order of their promise, and what has been
 * seen. Running out of memory is noted in the progress, and ends the search. */
#ifndef VH_NAVIGATE_FRONTIER_H
#define VH_NAVIGATE_FRONTIER_H

#include "core/navigate/obstacles.h"

/* A planner at work. */
typedef struct vh_planning {
    vh_planner *planner;
    vh_plan_progress *progress;
    const vh_allocator *allocator;
    vh_obstacles obstacles;
} vh_planning;

enum { VH_SPOT_OF_GOAL = 1 };

static inline vh_vec3 vh_goal_of_search(const vh_plan_progress *progress)
{
    if (progress->stage == VH_PLAN_FROM_GOAL)
        return progress->request.start;
    return progress->stage == VH_PLAN_BEACONS ? progress->request.chain_goal
                                              : progress->request.goal;
}

/* Leaves only leg 0, which ends where the search starts. */
void vh_clear_frontier(vh_planning *job);

/* Works out its cost. */
void vh_offer_leg(vh_planning *job, vh_leg leg);

/* The most promising leg to a spot that has not been reached; VH_NO_INDEX if the one on top is to
 * such a spot. The heap must not be empty. */
uint32_t vh_take_leg(vh_planning *job);

/* Notes the key, and says whether it is new. */
bool vh_see(vh_planning *job, uint64_t key);

/* tangents.c: offers the legs from the end of `parent` that graze the obstacle, once for each such
 * pair. In 3D the first of them passes on the side of `lean`. */
void vh_offer_tangents(vh_planning *job, uint32_t parent, const vh_entity *obstacle, vh_vec3 lean);

/* In 3D, offers the two legs that graze both obstacles. Going from one such pair to the next leads
 * to every hole in a wall that can be seen. */
void vh_offer_creases(vh_planning *job, uint32_t parent, vh_id grazed, const vh_entity *blocker);

#endif
