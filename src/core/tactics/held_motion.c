/* A style and the tactics cost far more than the rest of a tick, and their answer hardly changes in
 * the time that a hull takes to respond. So they run about that often. In between, the bow still
 * follows the foe, and evasion, avoidance and the guns work as ever. */
#include "core/tactics/held_motion.h"

#include "core/sense/attention.h"

/* No motion is held for longer than these seconds. */
static const double LONGEST_HOLD = 0.2;

/* A naval hull may hold one for as long as it takes to turn by these radians. */
static const double HELD_TURN = 0.03;

/* An inertial hull holds the change of velocity that it asked for, which keeps its thrust steady.
 * It would overshoot if it did so for longer than its helm takes to make that change. */
static double time_to_hold(const vh_ship *ship)
{
    const vh_handling *handling = ship->handling;
    double turning = handling->is_naval ? HELD_TURN * handling->seconds_per_radian : 0;
    return vh_min(vh_max(ship->settings->helm_response, turning), LONGEST_HOLD);
}

static vh_vec3 base_velocity(const vh_ship *ship)
{
    return ship->handling->is_naval ? VH_ZERO : ship->self->velocity;
}

static bool has_one_foe(const vh_intent *intent)
{
    return intent->engagement == VH_ENGAGE_CHASE && !intent->side_target;
}

void vh_hold_motion(const vh_ship *ship, const vh_contact *foe, const vh_intent *intent)
{
    vh_held_motion *held = &ship->pilot->held;
    const vh_motion *motion = &intent->motion;
    const vh_decision_record *why = &ship->choice->why;
    /* To arrive at a point or to ram takes all the precision that there is. */
    if (!has_one_foe(intent) || motion->arrives || why->reason == VH_REASON_NONE ||
        ship->choice->activity == VH_ACTIVITY_RAM) {
        held->foe = 0;
        return;
    }
    *held = (vh_held_motion){.foe = foe->entity->id,
                             .until = ship->now + time_to_hold(ship),
                             .sight = foe->direction,
                             .velocity = vh_sub(motion->velocity, base_velocity(ship)),
                             .goal = motion->goal,
                             .facing = motion->facing,
                             .up = motion->up,
                             .tolerance = motion->tolerance,
                             .cruise = motion->cruise,
                             .slack = motion->slack,
                             .alongside = motion->alongside,
                             .subject = why->subject,
                             .other = why->other,
                             .values = {why->values[0], why->values[1], why->values[2]},
                             .reason = why->reason,
                             .activity = ship->choice->activity,
                             .keeps_way = motion->keeps_way,
                             .halts = motion->halts};
}

static bool still_holds(const vh_ship *ship, const vh_contact *foe, const vh_intent *intent)
{
    const vh_held_motion *held = &ship->pilot->held;
    return !ship->scans && vh_tick_ends_by(ship, held->until) && has_one_foe(intent) &&
           held->foe == foe->entity->id && !(ship->mind->news & VH_NEWS_ORDER_STARTED);
}

bool vh_resume_motion(const vh_ship *ship, const vh_contact *foe, vh_intent *intent)
{
    if (!still_holds(ship, foe, intent))
        return false;
    const vh_held_motion *held = &ship->pilot->held;
    vh_motion *motion = &intent->motion;
    vh_vec3 swing = vh_sub(foe->direction, held->sight);
    motion->arrives = false;
    motion->keeps_way = held->keeps_way;
    motion->halts = held->halts;
    motion->goal = held->goal;
    motion->velocity = vh_add(held->velocity, base_velocity(ship));
    motion->tolerance = held->tolerance;
    motion->cruise = held->cruise;
    motion->facing =
        vh_is_zero(held->facing) ? VH_ZERO : vh_unit_or(vh_add(held->facing, swing), held->facing);
    motion->up = held->up;
    motion->slack = held->slack;
    motion->alongside = held->alongside;
    vh_set_activity(
        ship, held->activity,
        (vh_decision_record){.subject = held->subject,
                             .other = held->other,
                             .values = {held->values[0], held->values[1], held->values[2]},
                             .reason = held->reason});
    return true;
}
