/* Going to a ship or an object, and turning on the spot. */
#include "core/flight/handling.h"
#include "core/orders/execute.h"
#include "core/world/built.h"

/* The cosine of the half degree within which a ship counts as facing. */
static const double FACING = 0.99996;

/* Velocities that differ by this share of the top speed are matched. */
static const double MATCHED = 0.03;

/* Between the target's surface and the sphere in which the ship turns. */
static double gap_to(const vh_ship *ship, const vh_entity *target)
{
    return vh_range_to(ship, target) - vh_extent(ship->self);
}

static vh_vec3 away_from(const vh_ship *ship, const vh_entity *target)
{
    vh_vec3 half = vh_half_spine(ship->world, target), span = vh_scale(half, 2);
    vh_vec3 offset = vh_add(vh_sub(ship->self->position, target->position), half);
    return vh_unit_or(vh_add_scaled(offset, span, -vh_nearest_share(span, offset)),
                      ship->attitude->forward);
}

/* The order keeps the least gap yet in `bearing.x`, and in `until` when it must be bettered. A
 * detour or a fight on the way says nothing about whether the target can be caught. */
static bool has_lost_patience(const vh_ship *ship, vh_queued_order *queued, const vh_intent *intent,
                              double gap)
{
    const vh_handling *handling = ship->handling;
    double cruise = intent->motion.cruise, patience = ship->settings->chase_patience;
    double gain = ship->settings->chase_progress * vh_min(fabs(gap), cruise * patience);
    bool is_excused = ship->mind->reaction == VH_REACTION_CHASE ||
                      (vh_length(intent->target->velocity) < 0.5 * cruise &&
                       ship->mind->routing.way == VH_WAY_ROUTE);
    if (queued->step == 0 || is_excused || gap < queued->bearing.x - gain) {
        double turning = vh_min(vh_turn_time(ship, VH_PI), vh_ratio(cruise, handling->strafe));
        queued->step = 1;
        queued->bearing.x = gap;
        queued->until = ship->now + patience + 4 * turning +
                        4 * handling->max_speed / vh_forward_thrust(handling);
    }
    return vh_is_due(ship, queued->until);
}

static void close_on(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent, bool matches)
{
    const vh_entity *target = intent->target;
    vh_motion *motion = &intent->motion;
    double radius =
        queued->order.radius > 0 ? queued->order.radius : ship->settings->arrival_radius;
    double gap = gap_to(ship, target);
    vh_vec3 away = away_from(ship, target);
    vh_vec3 relative = vh_sub(ship->self->velocity, target->velocity);
    /* A ship that is already near enough does not back off, and has only to match. */
    motion->goal = vh_add_scaled(ship->self->position, away, -vh_max(0, gap - 0.7 * radius));
    motion->arrives = true;
    motion->alongside = target->id;
    motion->must_arrive = vh_is_zero(target->velocity);
    motion->velocity = target->velocity;
    motion->tolerance = 0.3 * radius;
    vh_set_activity(ship, VH_ACTIVITY_TRAVEL, vh_because(VH_REASON_BOUND_FOR, target->id));

    bool is_matched = vh_length(relative) <= MATCHED * ship->handling->max_speed;
    bool can_stop = vh_length(vh_stopping_run(ship, relative)) <= 0.25 * radius;
    bool can_move = ship->handling->can_move;
    if (gap <= radius && (!can_move || (can_stop && (is_matched || !matches))))
        vh_end_order(ship, VH_OUTCOME_DONE, VH_REASON_ARRIVED);
    else if (!can_move)
        vh_end_order(ship, VH_OUTCOME_FAILED, VH_REASON_CANNOT_MOVE);
    else if (has_lost_patience(ship, queued, intent, gap))
        vh_end_order(ship, gap <= radius ? VH_OUTCOME_DONE : VH_OUTCOME_FAILED,
                     gap <= radius ? VH_REASON_ARRIVED : VH_REASON_CANNOT_CATCH);
}

void vh_execute_approach(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    close_on(ship, queued, intent, true);
}

/* It stops beside what lies still, but need not match the velocity of what moves. */
void vh_execute_goto(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    close_on(ship, queued, intent, vh_is_zero(intent->target->velocity));
}

void vh_execute_turn_to(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    vh_motion *motion = &intent->motion;
    vh_vec3 heading =
        vh_forward_for_bow(ship->world, ship->self, vh_heading(queued->order.heading));
    /* Wanting the velocity that it has keeps the engine cold. */
    motion->velocity = ship->self->velocity;
    motion->cruise = vh_max(ship->handling->max_speed, vh_length(motion->velocity));
    motion->slack = 2 * motion->cruise;
    motion->facing = heading;
    vh_set_activity(ship, VH_ACTIVITY_TRAVEL, vh_because(VH_REASON_UNDER_ORDERS, 0));
    if (vh_dot(ship->attitude->forward, heading) >= FACING)
        vh_end_order(ship, VH_OUTCOME_DONE, VH_REASON_FACING);
    else if (ship->handling->turn_rate == 0)
        vh_end_order(ship, VH_OUTCOME_FAILED, VH_REASON_CANNOT_TURN);
}
