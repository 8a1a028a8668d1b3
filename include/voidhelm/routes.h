/* Routes: the route that a ship has planned, the trail that it has left, and a route query for the
 * host's own use. Asking for any of them changes nothing. */
#ifndef VOIDHELM_ROUTES_H
#define VOIDHELM_ROUTES_H

#include "voidhelm/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A place: an object or a ship, wherever that is, or else a position. */
typedef struct vh_waypoint {
    vh_id id;         /* or 0 */
    vh_vec3 position; /* going in, ignored if there is an id */
} vh_waypoint;

/* How a route may be found, as flags. Beacons are tried first. */
enum {
    VH_ROUTE_BY_BEACONS = 1, /* the shortest chain of beacons whose legs are clear */
    VH_ROUTE_OWN_WAY = 2     /* a path planned round the solid objects */
};

typedef struct vh_route_query {
    vh_vec3 start, goal;
    double berth;     /* the clearance to keep from every solid object's surface */
    double tolerance; /* how far from a goal that is too near an object the route may end */
    uint32_t means;   /* VH_ROUTE_* flags; default both */
    uint32_t reserved;
} vh_route_query;

VH_API void vh_route_query_init(vh_route_query *query, uint32_t size);

/* Plans a whole route at once, among the objects where they are now. The waypoints run from the
 * first after the start to the goal; a beacon has its id. `count` is 0 if there is no way, or none
 * within the setting route_effort. A start that is nearer to an object than `berth` may stay as
 * near to that one. */
VH_API vh_status vh_world_find_route(vh_world *world, const vh_route_query *query,
                                     uint32_t query_size, vh_waypoint *waypoints, uint32_t capacity,
                                     uint32_t size, uint32_t *count);

/* What is left of the route that the ship is flying; empty if it flies straight to its goal. */
VH_API vh_status vh_ship_read_route(vh_world *world, vh_id ship, vh_waypoint *waypoints,
                                    uint32_t capacity, uint32_t size, uint32_t *count);

/* The samples that chasers can follow, oldest first. A ship leaves a trail from the time that it is
 * first locked in a world that has solid objects. */
VH_API vh_status vh_ship_read_trail(vh_world *world, vh_id ship, vh_waypoint *waypoints,
                                    uint32_t capacity, uint32_t size, uint32_t *count);

#ifdef __cplusplus
}
#endif
#endif
