/* The state of the route planner, which can stop after any step and resume in a later tick, and the
 * queue of ships that wait for it. */
#ifndef VH_WORLD_PLANNING_H
#define VH_WORLD_PLANNING_H

#include "core/base/map.h"
#include "core/world/routing.h"

/* A node of the search: a straight leg, which is tested for obstacles only when it is popped. */
typedef struct vh_leg {
    vh_vec3 end;
    double cost;           /* from the start */
    vh_id landmark;        /* the beacon or obstacle at its end; 0 for the goal */
    vh_id second_obstacle; /* a second obstacle, or 0 */
    uint64_t spot;         /* its key in the closed set, shared by legs that end close together */
    uint32_t parent, reserved;
} vh_leg;

typedef struct vh_open_leg {
    double estimate;
    uint32_t leg, reserved;
} vh_open_leg;

enum {
    VH_PLAN_DONE,
    VH_PLAN_BEACONS,
    VH_PLAN_ROOMY,
    VH_PLAN_TIGHT,
    VH_PLAN_FROM_GOAL, /* only to learn whether the goal is shut in */
    VH_PLAN_SMOOTHING,
    VH_PLAN_MEASURING
};

typedef struct vh_plan_progress {
    vh_route_request request;
    double clearance, longest; /* of the present search */
    double found_clearance;    /* of the route, if there is one */
    uint64_t work;
    uint32_t stage;      /* VH_PLAN_* */
    uint32_t kept, read; /* cursors into the route, while it is smoothed and measured */
    uint8_t by_beacons, lacks_memory;
    uint8_t has_tried_from_goal;
    uint8_t
        is_goal_enclosed; /* whether the goal is enclosed; until that is tested, the last plan's */
} vh_plan_progress;

typedef struct vh_planner {
    vh_plan_progress progress;
    VH_ARRAY(vh_leg) legs;
    VH_ARRAY(vh_open_leg) heap; /* the open list */
    VH_ARRAY(uint64_t) keys;    /* of `seen` */
    vh_map seen;                /* the closed set */
    VH_ARRAY(vh_id) beacons;
    VH_ARRAY(vh_route_point) route; /* from the start to the goal; empty if there is no way */
} vh_planner;

typedef struct vh_route_queue {
    vh_planner planner;
    VH_ARRAY(vh_id) queue;
    uint32_t served; /* entries at the front of the queue that are done */
    uint32_t kept;   /* itineraries and trails in the pool */

    vh_id requester;         /* for whom the planner is working */
    uint64_t overspent_work; /* work done beyond the budget */
    double next_slot;        /* of the sweep in which trails are sampled */
} vh_route_queue;

/* Reserves what a fleet among obstacles usually needs, so that its ticks allocate nothing. A huge
 * fleet or search grows the arrays as it goes. */
bool vh_route_queue_reserve(vh_route_queue *route_queue, vh_pool *pool,
                            const vh_allocator *allocator, uint32_t ships);

void vh_planner_release(vh_planner *planner, const vh_allocator *allocator);

void vh_drop_itinerary(vh_route_queue *route_queue, vh_pool *pool, vh_routing *routing);
void vh_drop_trail(vh_route_queue *route_queue, vh_pool *pool, vh_routing *routing);

#endif
