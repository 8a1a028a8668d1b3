/* Runs the orders goto_pos, hold_course and turn_to. */
#include "core/orders/travel.h"

#include "core/orders/execute.h"
#include "core/orders/outcome.h"
#include "core/world/built.h"

/* A ship faces a heading once it is within half a degree of it. */
static const double FACING_COSINE = 0.99996;

/* A ship is at rest below this share of its top speed. */
static const double AT_REST_SPEED = 0.02;

/* A moving ship's stop is only predicted, so it must fall within this share of the arrival radius.
 */
static const double PREDICTED_STOP_SHARE = 0.75;

/* An endless course has no goal, so navigation is given the point this many seconds ahead. */
static const double LOOK_AHEAD_TIME = 10;

static bool can_stop_within(const vh_ship *ship, vh_vec3 offset, double radius)
{
    return vh_length(offset) <= radius &&
           vh_distance(offset, vh_stopping_offset(ship, ship->self->velocity)) <= radius;
}

void vh_arrive_at(const vh_ship *ship, const vh_queued_order *queued, vh_vec3 place,
                  vh_intent *intent)
{
    double radius = vh_arrival_radius(ship, queued->order.radius);
    intent->motion.arrives = intent->motion.must_arrive = true;
    intent->motion.goal = place;
    intent->motion.tolerance = radius;
    vh_set_activity(ship, VH_ACTIVITY_TRAVEL, vh_because(VH_REASON_UNDER_ORDERS, 0));
    bool is_at_rest = vh_length(ship->self->velocity) <= AT_REST_SPEED * ship->handling->max_speed;
    double safe_radius =
        ship->mind->helm.has_settled || is_at_rest ? radius : PREDICTED_STOP_SHARE * radius;
    if (can_stop_within(ship, vh_sub(place, ship->self->position), safe_radius))
        vh_complete_order(ship, VH_REASON_ARRIVED);
    else if (!ship->handling->can_move)
        vh_fail_order(ship, VH_REASON_CANNOT_MOVE);
}

void vh_execute_goto_pos(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    vh_arrive_at(ship, queued, queued->order.position, intent);
}

/* A ship that cannot steer can still hold a course on which it already is. */
static bool can_hold_course(const vh_ship *ship, vh_vec3 bearing)
{
    const vh_handling *handling = ship->handling;
    bool has_thrust = handling->acceleration > 0 && vh_dot(ship->attitude->forward, bearing) > 0;
    bool is_on_course = handling->max_speed > 0 && vh_dot(ship->self->velocity, bearing) > 0;
    return handling->can_move || has_thrust || is_on_course;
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
