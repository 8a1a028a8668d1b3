/* A ship's routing state. Only vh_routing is always there: the serial step puts the itinerary and
 * the trail in the pool for as long as they are needed. */
#ifndef VH_WORLD_ROUTING_H
#define VH_WORLD_ROUTING_H

#include "core/base/geometry.h"
#include "shared/pool.h"

/* A ship's way is how it gets to its goal. */
enum {
    VH_WAY_STRAIGHT,
    VH_WAY_AWAITED, /* the straight way is blocked, and it has no other yet */
    VH_WAY_DIRECT,  /* straight, but with care: to beside its goal, or out of a tight turn */
    VH_WAY_ROUTE,
    VH_WAY_TRAIL,
    VH_WAY_NONE /* there is no way */
};

typedef struct vh_routing {
    vh_slice itinerary; /* one vh_itinerary */
    vh_slice trail;     /* one vh_trail, which only the serial step writes */
    uint8_t way;        /* VH_WAY_* */
    uint8_t must_check, wants_route, is_queued;
    uint8_t avoids_resting_ships, wants_detour; /* treats ships at rest as obstacles; asks to */
    /* The top speed that it must give up at its goal for an obstacle behind that, in 255ths. */
    uint8_t exit_loss;
    uint8_t seeks_line; /* a box hides its foe, so it goes round that instead of flying its style */
} vh_routing;

typedef struct vh_route_point {
    vh_id beacon; /* or 0 */
    vh_vec3 position;
    double gap;   /* between the leg that ends here and the nearest obstacle */
    double speed; /* at which the ship can round it */
} vh_route_point;

/* The point so far along a route of two points or more. Beyond its ends it goes straight on. */
static inline vh_vec3 vh_along_route(const vh_route_point *points, uint32_t count, double distance)
{
    for (uint32_t i = 1;; i++) {
        vh_vec3 leg = vh_sub(points[i].position, points[i - 1].position);
        double length = vh_length(leg);
        if (distance <= length || i + 1 == count)
            return vh_add_scaled(points[i - 1].position, vh_unit_or(leg, VH_ZERO), distance);
        distance -= length;
    }
}

static inline double vh_route_length(const vh_route_point *points, uint32_t count)
{
    double length = 0;
    for (uint32_t i = 1; i < count; i++)
        length += vh_distance(points[i - 1].position, points[i].position);
    return length;
}

/* Beside the public VH_ROUTE_* flags: the ship cannot leave its plane. */
enum { VH_ROUTE_IN_PLANE = 256 };

typedef struct vh_route_request {
    vh_vec3 start, goal;
    vh_vec3 beacon_goal; /* where a chain of beacons is to lead: the goal, or a trail's start */
    vh_vec3
        momentum; /* the direction that suits a first leg; its length is what the opposite costs */
    double tight, roomy;  /* clearances */
    double longest_chain; /* of beacons */
    vh_id ignored;
    vh_id among_ships; /* the ship that asks, if others at rest are obstacles; else 0 */
    uint32_t means;    /* VH_ROUTE_* */
    uint32_t effort;   /* the work after which it is given up */
} vh_route_request;

/* What a ship needs while it is not flying straight. */
typedef struct vh_itinerary {
    vh_route_request request;
    vh_slice route;         /* of vh_route_point, from where it was planned to the goal */
    vh_route_point near[3]; /* replaces `route` when the way is direct or by a trail */
    vh_vec3 goal;           /* as it was in the last tick */
    vh_vec3 shift;          /* from the goal to a spot where the hull fits */
    vh_vec3 planned_goal;
    vh_id blocker; /* of the straight way */
    vh_id hazard;  /* an obstacle ahead to stop short of, until it has a better way */
    vh_id quarry;  /* the ship that it chases, while an obstacle hides that */
    double planned_at;
    uint64_t grid_changes;      /* the object grid's `changes` at that time */
    uint32_t next, checked_leg; /* the point that it steers for; the leg that it checked last */
    uint32_t aimed_sample,
        reached_sample; /* trail sample numbers plus one: steered for; last reached */
    uint32_t leads_to_trail, is_in_the_open;
} vh_itinerary;

/* A trail is a ring buffer of this many samples. */
enum { VH_TRAIL_LENGTH = 32 };

typedef struct vh_trail {
    vh_vec3 position, velocity;        /* at the newest sample */
    float offsets[VH_TRAIL_LENGTH][3]; /* from there; sample n is at n modulo the length */
    uint32_t taken, reserved;          /* `taken` counts all samples ever added */
} vh_trail;

static inline uint32_t vh_oldest_sample(const vh_trail *trail)
{
    return trail->taken > VH_TRAIL_LENGTH ? trail->taken - VH_TRAIL_LENGTH : 0;
}

static inline vh_vec3 vh_trail_sample(const vh_trail *trail, uint32_t number)
{
    const float *offset = trail->offsets[number % VH_TRAIL_LENGTH];
    return vh_add(trail->position, vh_vec(offset[0], offset[1], offset[2]));
}

#endif
