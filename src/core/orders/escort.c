/* Keeping a slot beside a leader. wings.c says where the slot is. */
#include "core/flight/track.h"
#include "core/orders/execute.h"
#include "core/orders/patterns.h"

/* The seconds in which the wing takes up a small change of heading. */
static const double EASING = 0.5;

/* The bow of an inertial leader swings with every burn and every shot, so under way its wing goes
 * by its course. */
vh_vec3 vh_wing_heading(const vh_world *world, const vh_entity *leader)
{
    vh_vec3 bow = vh_attitude_of(world, leader)->forward;
    if (!(leader->flags & VH_IS_SHIP))
        return bow;
    const vh_handling *handling = vh_handling_of(world, leader);
    double slow = 0.05 * handling->max_speed;
    if (handling->is_naval || vh_length_squared(leader->velocity) <= slow * slow)
        return bow;
    return vh_unit_or(leader->velocity, bow);
}

static vh_vec3 ease_toward(const vh_ship *ship, vh_vec3 from, vh_vec3 to, double rate)
{
    double angle = vh_rough_angle(vh_dot(from, to));
    if (angle < 1e-6)
        return from;
    double step = vh_min(vh_min(rate, angle / vh_max(EASING, ship->dt)) * ship->dt, 0.5);
    return vh_unit_or(vh_turn_toward(from, to, vh_other_leg(step), step), to);
}

/* Turns the wing's frame toward the leader's, and returns its spin. */
static vh_vec3 wheel(const vh_ship *ship, vh_queued_order *queued, const vh_entity *leader)
{
    vh_vec3 wanted = vh_wing_heading(ship->world, leader), before = queued->bearing;
    if (queued->step == 0) {
        queued->step = 1;
        before = wanted;
        queued->start = vh_scale(vh_right_of(wanted), -1);
    }
    /* A wing that has to turn right round does so on the level, and not over the top. */
    vh_vec3 port = queued->start;
    if (vh_dot(wanted, before) < -0.5)
        wanted = vh_scale(port, vh_dot(wanted, port) > 0.01 ? 1 : -1);
    vh_vec3 heading = ease_toward(ship, before, wanted, queued->place.wheeling);
    vh_vec3 level = vh_scale(vh_right_of(heading), -1);
    port = vh_unit_or(vh_across(port, heading), level);
    queued->bearing = heading;
    queued->start =
        ease_toward(ship, port, level, queued->place.wheeling * vh_other_leg(heading.z));
    return vh_scale(vh_cross(before, heading), vh_ratio(1, ship->dt));
}

/* Swings a slot that lies beyond the leader round to where the way to it is clear. */
static vh_vec3 round_the_leader(const vh_ship *ship, const vh_entity *leader, vh_vec3 slot)
{
    vh_vec3 here = ship->self->position, way = vh_sub(slot, here);
    vh_vec3 offset = vh_sub(leader->position, here);
    double clearance = vh_min(2.5 * (vh_extent(leader) + vh_extent(ship->self)),
                              0.9 * vh_distance(slot, leader->position));
    if (vh_dot(way, offset) >= vh_length_squared(way))
        return slot;
    return vh_add_scaled(here, vh_way_past(vh_unit_or(way, VH_ZERO), offset, clearance),
                         vh_length(way));
}

static void keep_slot(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    const vh_entity *leader = intent->target;
    const vh_wing_place *place = &queued->place;
    vh_vec3 spin = wheel(ship, queued, leader), offset = vh_slot_offset(queued);
    vh_moving_goal mark = {round_the_leader(ship, leader, vh_add(leader->position, offset)),
                           vh_add(leader->velocity, vh_cross(spin, offset)), VH_ZERO};
    mark.acceleration = vh_cross(spin, mark.velocity);
    if (vh_track(ship, &mark, place->tolerance, &intent->motion) && intent->motion.arrives)
        intent->motion.facing = queued->bearing;
    if (!intent->motion.arrives && !ship->handling->is_naval &&
        !vh_needs_bow_for(ship, vh_length(mark.acceleration)))
        intent->motion.facing = queued->bearing;
    if (ship->mind->reaction == VH_REACTION_DETER)
        vh_spare_bow(ship, vh_length(mark.acceleration), &intent->motion);
    double bearing = vh_atan2(place->to_port, place->ahead) / vh_radians(1);
    vh_set_activity(ship, VH_ACTIVITY_FORMATION,
                    vh_because_of(VH_REASON_KEEPING_SLOT, leader->id, bearing, vh_length(offset)));
}

static void go_on_alone(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    const vh_entity *gate = queued->mark ? vh_entity_in_play(ship->world, queued->mark)
                                         : vh_gate_taken_by(ship->world, queued->order.target);
    if (!gate) {
        vh_end_order(ship, VH_OUTCOME_DONE, VH_REASON_TARGET_GONE);
        return;
    }
    queued->mark = gate->id;
    vh_jump_through(ship, queued, gate, intent);
}

void vh_execute_escort(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    if (!intent->target || queued->mark)
        go_on_alone(ship, queued, intent);
    else if (!ship->handling->can_move)
        vh_end_order(ship, VH_OUTCOME_FAILED, VH_REASON_CANNOT_MOVE);
    else if (queued->place.tolerance > 0)
        keep_slot(ship, queued, intent);
    else
        intent->motion.velocity = intent->target->velocity;
}

void vh_wait_for_wing(const vh_ship *ship, vh_intent *intent)
{
    const vh_wing *wing = &vh_record_of(ship->world, ship->self)->wing;
    if (wing->pace <= 0)
        return;
    double pace = vh_min(wing->pace, intent->motion.cruise) * (wing->straggles ? 0.4 : 1);
    intent->motion.cruise = pace;
}

void vh_tell_of_waiting(const vh_ship *ship, const vh_intent *intent)
{
    if (vh_record_of(ship->world, ship->self)->wing.straggles &&
        ship->choice->activity == VH_ACTIVITY_TRAVEL)
        vh_set_activity(ship, VH_ACTIVITY_TRAVEL,
                        vh_because_of(VH_REASON_AWAITING_WING, 0, intent->motion.cruise, 0));
}
