/* The orders that go to a place, or along a heading. */
#include "core/flight/handling.h"
#include "core/orders/execute.h"

static bool can_stop_within(const vh_ship *ship, vh_vec3 offset, double radius)
{
    return vh_length(offset) <= radius &&
           vh_distance(offset, vh_stopping_run(ship, ship->self->velocity)) <= radius;
}

void vh_arrive_at(const vh_ship *ship, const vh_queued_order *queued, vh_vec3 place,
                  vh_intent *intent)
{
    const vh_order_terms *order = &queued->order;
    double radius = order->radius > 0 ? order->radius : ship->settings->arrival_radius;
    intent->motion.arrives = intent->motion.must_arrive = true;
    intent->motion.goal = place;
    intent->motion.tolerance = radius;
    vh_set_activity(ship, VH_ACTIVITY_TRAVEL, vh_because(VH_REASON_UNDER_ORDERS, 0));
    /* The stop is only foreseen, so a part of the radius is kept in hand. */
    bool is_at_rest = vh_length(ship->self->velocity) <= 0.02 * ship->handling->max_speed;
    double sure = ship->mind->helm.has_settled || is_at_rest ? radius : 0.75 * radius;
    if (can_stop_within(ship, vh_sub(place, ship->self->position), sure))
        vh_end_order(ship, VH_OUTCOME_DONE, VH_REASON_ARRIVED);
    else if (!ship->handling->can_move)
        vh_end_order(ship, VH_OUTCOME_FAILED, VH_REASON_CANNOT_MOVE);
}

void vh_execute_goto_pos(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    vh_arrive_at(ship, queued, queued->order.position, intent);
}

/* A ship that cannot steer can still hold a course on which it already is. */
static bool can_make_way(const vh_ship *ship, vh_vec3 bearing)
{
    const vh_handling *handling = ship->handling;
    bool has_thrust = handling->acceleration > 0 && vh_dot(ship->attitude->forward, bearing) > 0;
    bool has_way = handling->max_speed > 0 && vh_dot(ship->self->velocity, bearing) > 0;
    return handling->can_move || has_thrust || has_way;
}

void vh_execute_hold_course(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    double distance = queued->order.distance;
    double flown = vh_distance(ship->self->position, queued->start);
    double ahead = distance >= 0 ? vh_max(0, distance - flown) : 10 * intent->motion.cruise;
    intent->motion.velocity = vh_scale(queued->bearing, intent->motion.cruise);
    intent->motion.facing = queued->bearing;
    intent->motion.goal = vh_add_scaled(ship->self->position, queued->bearing, ahead);
    vh_set_activity(ship, VH_ACTIVITY_TRAVEL, vh_because(VH_REASON_UNDER_ORDERS, 0));
    if (distance >= 0 && flown >= distance)
        vh_end_order(ship, VH_OUTCOME_DONE, VH_REASON_DISTANCE_FLOWN);
    else if (!can_make_way(ship, queued->bearing))
        vh_end_order(ship, VH_OUTCOME_FAILED, VH_REASON_CANNOT_MOVE);
}
