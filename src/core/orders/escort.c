/* Flies an escort to its formation slot, and after its leader through a gate. */
#include "core/orders/escort.h"

#include "core/orders/execute.h"
#include "core/orders/formation.h"
#include "core/orders/gates.h"
#include "core/orders/outcome.h"

/* The seconds in which the formation follows a small change of heading. */
static const double EASING_TIME = 0.5;

/* Below this share of its top speed a leader's course is too unsteady to go by. */
static const double MIN_COURSE_SPEED = 0.05;

/* In radians: a turn too small to have an axis, and the largest step in a tick, since a step stands
 * in for its own sine. */
static const double MIN_TURN = 1e-6;
static const double MAX_TURN_STEP = 0.5;

/* A change of heading of over 120 degrees is made as a level turn, so that the formation does not
 * loop over the top. It turns right unless the new heading is clearly to the left, so that all
 * escorts agree. */
static const double REVERSAL_COSINE = -0.5;
static const double LEFT_TURN_BIAS = 0.01;

/* An escort passes its leader at this many times their summed extents, but at no more than this
 * share of the slot's distance, or it could never reach the slot. */
static const double PASSING_EXTENTS = 2.5;
static const double MAX_PASSING_SHARE = 0.9;

/* The bow of an inertial leader swings with every burn and every shot, so while it moves the
 * formation lines up with its velocity instead. */
vh_vec3 vh_wing_heading(const vh_world *world, const vh_entity *leader)
{
    vh_vec3 bow = vh_attitude_of(world, leader)->forward;
    if (!(leader->flags & VH_IS_SHIP))
        return bow;
    const vh_handling *handling = vh_handling_of(world, leader);
    double slow = MIN_COURSE_SPEED * handling->max_speed;
    if (handling->is_naval || vh_length_squared(leader->velocity) <= slow * slow)
        return bow;
    return vh_unit_or(leader->velocity, bow);
}

static vh_vec3 ease_toward(const vh_ship *ship, vh_vec3 from, vh_vec3 to, double rate)
{
    double angle = vh_rough_angle(vh_dot(from, to));
    if (angle < MIN_TURN)
        return from;
    double seconds = vh_time_since_decision(ship);
    double step =
        vh_min(vh_min(rate, angle / vh_max(EASING_TIME, seconds)) * seconds, MAX_TURN_STEP);
    return vh_unit_or(vh_turn_toward(from, to, vh_cos_from_sin(step), step), to);
}

/* Turns the formation's axes toward the leader's heading, and returns their angular velocity. */
static vh_vec3 turn_formation(const vh_ship *ship, vh_queued_order *queued, const vh_entity *leader)
{
    vh_vec3 wanted = vh_wing_heading(ship->world, leader), before = queued->bearing;
    if (queued->step == 0) {
        queued->step = 1;
        before = wanted;
        queued->start = vh_scale(vh_right_of(wanted), -1);
    }
    vh_vec3 left = queued->start;
    if (vh_dot(wanted, before) < REVERSAL_COSINE)
        wanted = vh_scale(left, vh_dot(wanted, left) > LEFT_TURN_BIAS ? 1 : -1);
    vh_vec3 heading = ease_toward(ship, before, wanted, queued->place.turn_rate);
    vh_vec3 level = vh_scale(vh_right_of(heading), -1);
    left = vh_unit_or(vh_across(left, heading), level);
    queued->bearing = heading;
    queued->start =
        ease_toward(ship, left, level, queued->place.turn_rate * vh_cos_from_sin(heading.z));
    return vh_scale(vh_cross(before, heading), vh_ratio(1, vh_time_since_decision(ship)));
}

/* Returns the slot, or a point that leads round the leader if that is in the way. */
static vh_vec3 avoid_leader(const vh_ship *ship, const vh_entity *leader, vh_vec3 slot)
{
    vh_vec3 here = ship->self->position, way = vh_sub(slot, here);
    vh_vec3 offset = vh_sub(leader->position, here);
    double clearance = vh_min(PASSING_EXTENTS * (vh_extent(leader) + vh_extent(ship->self)),
                              MAX_PASSING_SHARE * vh_distance(slot, leader->position));
    if (vh_dot(way, offset) >= vh_length_squared(way))
        return slot;
    return vh_add_scaled(here, vh_way_past(vh_unit_or(way, VH_ZERO), offset, clearance),
                         vh_length(way));
}

static void keep_slot(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    const vh_entity *leader = intent->target;
    const vh_formation_slot *place = &queued->place;
    vh_vec3 spin = turn_formation(ship, queued, leader), offset = vh_slot_offset(queued);
    vh_moving_goal goal = {avoid_leader(ship, leader, vh_add(leader->position, offset)),
                           vh_add(leader->velocity, vh_cross(spin, offset)), VH_ZERO};
    goal.acceleration = vh_cross(spin, goal.velocity);
    vh_hold_slot(ship, &goal, place->tolerance, queued->bearing, &intent->motion);
    double bearing = vh_atan2(place->to_port, place->ahead) / vh_radians(1);
    vh_set_activity(ship, VH_ACTIVITY_FORMATION,
                    vh_because_of(VH_REASON_KEEPING_SLOT, leader->id, bearing, vh_length(offset)));
}

/* The leader is gone. If it left through a gate, the escort follows it. */
static void follow_through_gate(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    const vh_entity *gate = queued->subject ? vh_entity_in_play(ship->world, queued->subject)
                                            : vh_gate_taken_by(ship->world, queued->order.target);
    if (!gate) {
        vh_complete_order(ship, VH_REASON_TARGET_GONE);
        return;
    }
    queued->subject = gate->id;
    vh_jump_through(ship, queued, gate, intent);
}

void vh_execute_escort(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    if (!intent->target || queued->subject)
        follow_through_gate(ship, queued, intent);
    else if (!ship->handling->can_move)
        vh_fail_order(ship, VH_REASON_CANNOT_MOVE);
    else if (queued->place.tolerance > 0)
        keep_slot(ship, queued, intent);
    else
        intent->motion.velocity = intent->target->velocity;
}
