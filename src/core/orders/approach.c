/* The orders approach and goto: flying to a ship or an object, which may be moving. */
#include "core/flight/jet.h"
#include "core/orders/execute.h"
#include "core/orders/outcome.h"
#include "core/orders/travel.h"
#include "core/world/capsule.h"
#include "core/world/spot.h"

/* Velocities that differ by this share of the top speed are matched. */
static const double MATCHED_SPEED = 0.03;

/* The ship may miss its aim by this share of the arrival radius, and still end up within it. */
static const double GOAL_TOLERANCE = 1 - VH_GOAL_GAP;

/* It has arrived only if it can stop, relative to the target, within this share of the radius. */
static const double STOPPING_ROOM = 0.25;

/* A target below this share of the cruising speed will be caught, however long the detour to it. */
static const double SLOW_TARGET = 0.5;

/* The deadline for progress allows for this many turns and runs up to full speed, so that a
 * sluggish ship does not give up before it is under way. */
static const double MANOEUVRES_ALLOWED = 4;

/* The distance from the target's surface to the sphere that the ship sweeps as it turns. */
static double gap_to(const vh_ship *ship, const vh_entity *target)
{
    return vh_range_to(ship, target) - vh_extent(ship->self);
}

/* Whether the gap has failed to shrink in time. The order keeps the best gap so far in `bearing.x`,
 * and the deadline for beating it in `until`. A detour or a fight on the way restarts the clock,
 * since it says nothing about whether the target can be caught. */
static bool is_chase_hopeless(const vh_ship *ship, vh_queued_order *queued, const vh_intent *intent,
                              double gap)
{
    const vh_handling *handling = ship->handling;
    double cruise = intent->motion.cruise, patience = ship->settings->chase_patience;
    double required_gain = ship->settings->chase_progress * vh_min(fabs(gap), cruise * patience);
    bool is_on_detour = ship->mind->routing.way == VH_WAY_ROUTE || queued->phase == VH_SPOT_SHARED;
    bool is_excused = ship->mind->reaction == VH_REACTION_CHASE ||
                      (vh_length(intent->target->velocity) < SLOW_TARGET * cruise && is_on_detour);
    if (queued->step == 0 || is_excused || gap < queued->bearing.x - required_gain) {
        double turning = vh_braking_delay(ship, cruise);
        queued->step = 1;
        queued->bearing.x = gap;
        queued->until = ship->now + patience + MANOEUVRES_ALLOWED * turning +
                        MANOEUVRES_ALLOWED * handling->max_speed / vh_forward_thrust(handling);
    }
    return vh_is_due(ship, queued->until);
}

static void close_on(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent,
                     bool must_match_velocity)
{
    const vh_entity *target = intent->target;
    vh_motion *motion = &intent->motion;
    double radius = vh_arrival_radius(ship, queued->order.radius);
    double gap = gap_to(ship, target);
    vh_vec3 away = vh_away_from(ship->world, target, ship->self->position, ship->attitude->forward);
    vh_vec3 relative = vh_sub(ship->self->velocity, target->velocity);
    /* A ship that is already near enough does not back off, and has only to match. */
    motion->goal =
        vh_add_scaled(ship->self->position, away, -vh_max(0, gap - VH_GOAL_GAP * radius));
    /* A built ship closes within its plane, if that passes near enough. */
    if (vh_gap_to(ship->world, vh_nearest_in_plane(ship, target->position), target) <=
        vh_extent(ship->self) + VH_GOAL_GAP * radius)
        motion->goal = vh_nearest_in_plane(ship, motion->goal);
    motion->arrives = true;
    motion->alongside = target->id;
    motion->must_arrive = vh_is_zero(target->velocity);
    motion->velocity = target->velocity;
    motion->tolerance = GOAL_TOLERANCE * radius;
    vh_set_activity(ship, VH_ACTIVITY_TRAVEL, vh_because(VH_REASON_BOUND_FOR, target->id));

    bool is_matched = vh_length(relative) <= MATCHED_SPEED * ship->handling->max_speed;
    bool can_stop = vh_length(vh_stopping_offset(ship, relative)) <= STOPPING_ROOM * radius;
    bool can_move = ship->handling->can_move;
    bool has_spot = vh_make_for_spot(ship, queued, target->position, motion);
    if (has_spot && vh_is_at_spot(ship, motion, target->position) &&
        (is_matched || !must_match_velocity))
        vh_complete_order(ship, gap <= radius ? VH_REASON_ARRIVED : VH_REASON_ARRIVED_NEARBY);
    else if (gap <= radius && (!can_move || vh_must_overtake(ship, target->velocity) ||
                               (can_stop && (is_matched || !must_match_velocity))))
        vh_complete_order(ship, VH_REASON_ARRIVED);
    else if (!can_move)
        vh_fail_order(ship, VH_REASON_CANNOT_MOVE);
    else if (is_chase_hopeless(ship, queued, intent, gap))
        vh_set_order_outcome(ship, gap <= radius ? VH_OUTCOME_DONE : VH_OUTCOME_FAILED,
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
