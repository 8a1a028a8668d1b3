/* Runs the orders goto_pos, hold_course and turn_to. */
#include "core/orders/travel.h"

#include "core/flight/jet.h"
#include "core/orders/alongside.h"
#include "core/orders/execute.h"
#include "core/orders/outcome.h"
#include "core/world/arena.h"
#include "core/world/built.h"
#include "core/world/spot.h"

/* A ship faces a heading once it is within half a degree of it. */
static const double FACING_COSINE = 0.99996;

/* A ship is at rest below this share of its top speed. */
static const double AT_REST_SPEED = 0.02;

/* A moving ship's stop is only predicted, so it must fall within this share of the arrival radius.
 */
static const double PREDICTED_STOP_SHARE = 0.75;

/* A ship may miss its spot by this share of the room between spots. One that is held up settles for
 * a place that is this many spacings further out. */
static const double SPOT_TOLERANCE = 0.25, HELD_SPACINGS = 0.5;

/* Within this many spacings of a place, a ship is among its next neighbours. */
static const double NEAR_SPACINGS = 2;

/* An inertial ship brakes and dodges with one engine. So it joins a gathering at this share of the
 * speed from which it could just stop, which leaves it the thrust to do both. */
static const double GATHERING_SPEED = 0.4;

/* An endless course has no goal, so navigation is given the point this many seconds ahead. */
static const double LOOK_AHEAD_TIME = 10;

/* A jet needs this many turning rooms between its goal and the edge, to turn away from any heading.
 */
static const double EDGE_ROOMS = 1.8;

static bool can_stop_within(const vh_ship *ship, vh_vec3 offset, double radius)
{
    return vh_length(offset) <= radius &&
           vh_distance(offset, vh_stopping_offset(ship, ship->self->velocity)) <= radius;
}

bool vh_make_for_spot(const vh_ship *ship, vh_queued_order *queued, vh_vec3 centre,
                      vh_motion *motion)
{
    if (!ship->settings->share_goals || !ship->settings->avoid_collisions ||
        !ship->handling->can_move || vh_is_jet(ship))
        return false;
    if ((ship->scans && vh_is_due(ship, queued->retry_at)) ||
        (queued->phase == VH_SPOT_NONE &&
         vh_distance(ship->self->position, centre) < queued->bearing.y))
        ship->mind->news |= VH_NEWS_SPOT;
    if (queued->phase != VH_SPOT_SHARED)
        return false;
    vh_vec3 spot = vh_add(centre, queued->start);
    double shift = vh_distance(spot, motion->goal);
    if (shift > motion->tolerance)
        vh_set_activity(ship, VH_ACTIVITY_TRAVEL,
                        vh_because_of(VH_REASON_BOUND_FOR_SPOT, 0, shift, 0));
    double tolerance = SPOT_TOLERANCE * vh_spot_room(ship, vh_half_width(ship->self));
    /* A spot at the goal itself may lie in an obstacle, and routing needs the room to move it. */
    bool is_routed = shift == 0 && ship->mind->routing.way != VH_WAY_STRAIGHT;
    motion->tolerance = is_routed ? motion->tolerance : tolerance;
    motion->goal = spot;
    if (!ship->handling->is_naval)
        vh_come_in_slowly(ship, GATHERING_SPEED, vh_spot_spacing(ship), motion);
    return true;
}

bool vh_is_at_spot(const vh_ship *ship, const vh_motion *motion, vh_vec3 centre)
{
    vh_vec3 here = ship->self->position, velocity = vh_sub(ship->self->velocity, motion->velocity);
    vh_vec3 rest = vh_add(here, vh_stopping_offset(ship, velocity));
    double spacing = vh_spot_spacing(ship);
    if (vh_distance(here, rest) > motion->tolerance)
        return false;
    if (vh_distance(rest, motion->goal) <= motion->tolerance)
        return true;
    return ship->mind->avoidance.is_avoiding &&
           vh_distance(rest, centre) <=
               vh_distance(motion->goal, centre) + HELD_SPACINGS * spacing &&
           vh_distance(rest, motion->goal) <= NEAR_SPACINGS * spacing;
}

/* A jet arrives by passing through, which may take less than a tick. It cannot get into a corner of
 * the arena and out again, and passes as near as it can. */
static void pass_through(const vh_ship *ship, vh_vec3 place, vh_motion *motion)
{
    if (vh_is_in_arena(ship->world, place))
        motion->goal = vh_place_in_arena(
            ship->world, place, EDGE_ROOMS * vh_least_turning_room(ship) + vh_extent(ship->self));
    vh_vec3 offset = vh_sub(motion->goal, ship->self->position);
    vh_vec3 flown =
        vh_scale(vh_sub(motion->velocity, ship->self->velocity), vh_time_since_decision(ship));
    vh_vec3 nearest = vh_scale(flown, vh_nearest_share(flown, offset));
    if (vh_distance(offset, nearest) <= motion->tolerance)
        vh_complete_order(ship, vh_distance(place, motion->goal) <= motion->tolerance
                                    ? VH_REASON_ARRIVED
                                    : VH_REASON_ARRIVED_NEARBY);
    else if (!ship->handling->can_move)
        vh_fail_order(ship, VH_REASON_CANNOT_MOVE);
}

void vh_arrive_at(const vh_ship *ship, vh_queued_order *queued, vh_vec3 place, vh_vec3 centre,
                  vh_intent *intent)
{
    vh_motion *motion = &intent->motion;
    double radius = vh_arrival_radius(ship, queued->order.radius);
    motion->arrives = motion->must_arrive = true;
    motion->goal = vh_nearest_in_plane(ship, place);
    motion->tolerance = radius;
    vh_set_activity(ship, VH_ACTIVITY_TRAVEL, vh_because(VH_REASON_UNDER_ORDERS, 0));
    if (vh_must_overtake(ship, motion->velocity)) {
        pass_through(ship, place, motion);
        return;
    }
    bool is_at_rest = vh_length(ship->self->velocity) <= AT_REST_SPEED * ship->handling->max_speed;
    double safe_radius =
        ship->mind->has_settled || is_at_rest ? radius : PREDICTED_STOP_SHARE * radius;
    bool is_within = can_stop_within(ship, vh_sub(motion->goal, ship->self->position), safe_radius);
    bool is_level = vh_distance(place, motion->goal) <= radius;
    bool has_spot = vh_make_for_spot(ship, queued, centre, motion);
    /* Stopping short within a small radius would put it in the others' way. */
    if (has_spot ? vh_is_at_spot(ship, motion, centre) ||
                       (is_within && radius > NEAR_SPACINGS * vh_spot_spacing(ship))
                 : is_within)
        vh_complete_order(ship,
                          is_within && is_level ? VH_REASON_ARRIVED : VH_REASON_ARRIVED_NEARBY);
    else if (!ship->handling->can_move)
        vh_fail_order(ship, VH_REASON_CANNOT_MOVE);
}

void vh_execute_goto_pos(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    vh_arrive_at(ship, queued, queued->order.position, queued->order.position, intent);
}

/* A ship that cannot steer can still hold a course on which it already is. */
static bool can_hold_course(const vh_ship *ship, vh_vec3 bearing)
{
    const vh_handling *handling = ship->handling;
    bool has_thrust = handling->acceleration > 0 && vh_dot(ship->attitude->forward, bearing) > 0;
    bool is_on_course = handling->max_speed > 0 && vh_dot(ship->self->velocity, bearing) > 0;
    return handling->can_move || has_thrust || is_on_course;
}

/* An endless course is flown as far as the edge. */
static bool leads_out_of_arena(const vh_ship *ship, const vh_queued_order *queued)
{
    double distance = queued->order.distance;
    if (distance >= 0)
        return !vh_is_in_arena(ship->world,
                               vh_add_scaled(queued->start, queued->bearing, distance));
    double margin = 2 * vh_extent(ship->self) + EDGE_ROOMS * vh_least_turning_room(ship);
    return vh_run_in_region(vh_inner_arena(ship->world, margin), ship->self->position,
                            queued->bearing) == 0;
}

void vh_execute_hold_course(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    double distance = queued->order.distance;
    double flown = vh_distance(ship->self->position, queued->start);
    double ahead =
        distance >= 0 ? vh_max(0, distance - flown) : LOOK_AHEAD_TIME * intent->motion.cruise;
    intent->motion.velocity = vh_scale(queued->bearing, intent->motion.cruise);
    intent->motion.facing = queued->bearing;
    intent->motion.goal = vh_add_scaled(ship->self->position, queued->bearing, ahead);
    vh_set_activity(ship, VH_ACTIVITY_TRAVEL, vh_because(VH_REASON_UNDER_ORDERS, 0));
    if (distance >= 0 && flown >= distance)
        vh_complete_order(ship, VH_REASON_DISTANCE_FLOWN);
    else if (!can_hold_course(ship, queued->bearing))
        vh_fail_order(ship, VH_REASON_CANNOT_MOVE);
    else if (ship->world->arena.exists && leads_out_of_arena(ship, queued))
        vh_fail_order(ship, VH_REASON_OUT_OF_BOUNDS);
}

void vh_execute_turn_to(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    vh_motion *motion = &intent->motion;
    vh_vec3 heading =
        vh_forward_for_bow(ship->world, ship->self, vh_heading(queued->order.heading));
    /* Asking for the velocity that it already has, with more slack than any error, keeps the engine
     * off. */
    motion->velocity = ship->self->velocity;
    motion->cruise = vh_max(ship->handling->max_speed, vh_length(motion->velocity));
    motion->slack = 2 * motion->cruise;
    motion->facing = heading;
    vh_set_activity(ship, VH_ACTIVITY_TRAVEL, vh_because(VH_REASON_UNDER_ORDERS, 0));
    if (vh_dot(ship->attitude->forward, heading) >= FACING_COSINE)
        vh_complete_order(ship, VH_REASON_FACING);
    else if (ship->handling->turn_rate == 0)
        vh_fail_order(ship, VH_REASON_CANNOT_TURN);
}
