/* Path following, along a route or to a sample of a trail. The ship steers straight for one point
 * until it must turn for the next, at a speed that keeps it within the room beside its leg. */
#ifndef VH_NAVIGATE_FOLLOW_H
#define VH_NAVIGATE_FOLLOW_H

#include "core/navigate/obstacles.h"
#include "core/world/intent.h"
#include "core/world/ship.h"

/* The room beyond the hull, in half widths. */
#define VH_LEAST_ROOM 0.25
#define VH_TIGHT_ROOM 0.45

/* Clearances are distances from the ship's centre to an obstacle's surface. A way is planned with
 * the roomy or the tight one, and kept while it has the least, so that small errors need no new
 * plan. */
static inline double vh_least_clearance(const vh_ship *ship)
{
    return vh_extent(ship->self) + VH_LEAST_ROOM * vh_half_width(ship->self);
}

static inline double vh_tight_clearance(const vh_ship *ship)
{
    return vh_extent(ship->self) + VH_TIGHT_ROOM * vh_half_width(ship->self);
}

double vh_roomy_clearance(const vh_ship *ship);

static inline vh_itinerary *vh_itinerary_of(const vh_ship *ship)
{
    return vh_pool_at(&ship->world->pool, ship->mind->routing.itinerary);
}

/* The points of a ship's present way. The first is behind it, and it steers for itinerary->next. */
typedef struct vh_route_points {
    vh_route_point *at;
    uint32_t count;
} vh_route_points;

vh_route_points vh_route_points_of(const vh_world *world, const vh_routing *routing);

/* The long hull that the ship is finding its way round, or null. The ship must have an itinerary.
 */
const vh_entity *vh_barrier_in_the_way(const vh_ship *ship);

/* Gives each point the highest speed at which the ship can round both it and those that follow. */
void vh_set_corner_speeds(const vh_ship *ship, vh_route_points points);

/* Sets a way of one leg, from here to `aim`, with `beyond` to turn to after that. */
void vh_set_single_leg(const vh_ship *ship, vh_obstacles *obstacles, vh_vec3 aim, vh_vec3 beyond);

/* Whether the ship can turn onto the line to `aim` without coming near an obstacle. */
bool vh_can_turn_to(const vh_ship *ship, vh_obstacles *obstacles, vh_vec3 aim, double speed);

/* Notes whether a ship without strafe has more room here than the narrowest part of its leg. */
void vh_measure_room_ahead(const vh_ship *ship, vh_obstacles *obstacles);

/* Leaves the intent alone if the ship has no points to steer for. */
void vh_follow_way(const vh_ship *ship, vh_intent *intent);

#endif
