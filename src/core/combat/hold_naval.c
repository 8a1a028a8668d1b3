/* Holds a naval ship's fighting range. It moves only along its bow, so it minds nothing but the
 * range, and to stand off it has to run and fire by turns. */
#include "core/combat/hold_naval.h"

#include "core/combat/bearing.h"
#include "core/flight/handling.h"

enum { FACING, RUNNING, TURNING_BACK };

/* A foe that recedes or comes on at less than this share of the ship's speed is standing still. */
static const double STANDING_STILL = 0.1;

/* The share of its speed that a ship gives up to keep its guns on the lead. */
static const double NAVAL_SLACK = 0.7;

/* A ship can open room to turn only on a foe that has less than this share of its speed. */
static const double SLOWER_FOE = 0.9;

/* It runs no further than this share of its sensor range, so as not to lose sight of the foe. */
static const double WITHIN_SENSORS = 0.8;

/* It has turned back once its bow is within this cosine (2.6 degrees) of its aim. */
static const double TURNED_BACK = 0.999;

static bool fires_astern(const vh_ship *ship)
{
    uint32_t gun = ship->mind->arms.aiming_gun;
    return !gun || -ship->hardpoints[gun - 1].axis.x >= ship->hardpoints[gun - 1].arc_cosine;
}

/* Running from a pursuer that is as fast would only silence the guns. */
static bool is_cornered(const vh_ship *ship, const vh_contact *foe, double oncoming, double speed)
{
    if (!(foe->entity->flags & VH_IS_SHIP) || fires_astern(ship) ||
        vh_handling_of(ship->world, foe->entity)->max_speed < SLOWER_FOE * speed)
        return false;
    return oncoming >= SLOWER_FOE * speed || vh_is_coming_for(ship, foe);
}

/* Where a run ends: so far off that a pursuer comes into reach just as the ship has turned back. */
static double range_to_run_to(const vh_ship *ship, double oncoming, double speed)
{
    double range = ship->mind->plan.range;
    if (fires_astern(ship) || oncoming < STANDING_STILL * speed)
        return range;
    double room = ship->mind->arms.main_reach + oncoming * vh_turn_time(ship, VH_PI);
    return vh_max(range, vh_min(room, WITHIN_SENSORS * ship->spec->sensor_range));
}

/* Returns whether the ship is running, and if so sets the motion. */
static bool run(const vh_ship *ship, const vh_contact *foe, double oncoming, vh_motion *motion)
{
    vh_plan *plan = &ship->mind->plan;
    double left = range_to_run_to(ship, oncoming, motion->cruise) - foe->range;
    if (plan->phase == TURNING_BACK &&
        (fires_astern(ship) || vh_dot(ship->attitude->forward, motion->facing) > TURNED_BACK))
        plan->phase = FACING;
    else if (plan->phase == FACING && foe->range < ship->settings->stand_off_flight * plan->range)
        plan->phase = RUNNING;
    if (plan->phase == RUNNING &&
        (left <= motion->tolerance || is_cornered(ship, foe, oncoming, motion->cruise)))
        plan->phase = TURNING_BACK;
    if (plan->phase != RUNNING)
        return false;
    /* It slows before it turns, or its speed would carry it back toward the foe. */
    double speed = vh_min(motion->cruise, oncoming + vh_approach_speed(ship, left));
    motion->goal = vh_add_scaled(ship->self->position, foe->direction, -left);
    motion->velocity = vh_scale(foe->direction, -speed);
    motion->facing = VH_ZERO;
    return true;
}

void vh_hold_naval(const vh_ship *ship, const vh_contact *foe, bool backs_away, vh_motion *motion)
{
    const vh_plan *plan = &ship->mind->plan;
    double receding = vh_dot(foe->entity->velocity, foe->direction);
    if (backs_away && run(ship, foe, vh_max(0, -receding), motion))
        return;
    double excess = foe->range - plan->range;
    double speed = receding + (excess > 0 ? 1 : -1) * vh_approach_speed(ship, fabs(excess));
    /* A ship that stands off lets a pursuer close the last stretch. */
    bool waits = backs_away && -receding >= STANDING_STILL * motion->cruise &&
                 foe->range < 2 * range_to_run_to(ship, -receding, motion->cruise) - plan->range;
    speed = waits ? 0 : vh_clamp(speed, 0, motion->cruise);
    motion->goal = vh_point_at_range(ship, foe, plan->range);
    motion->velocity = vh_scale(foe->direction, speed);
    motion->halts = excess > 0;
    /* Guns that do not face ahead get the hull only once the ship can stop. */
    bool is_near = excess <= motion->tolerance && foe->range <= ship->mind->arms.main_reach;
    bool can_stop = is_near && receding < STANDING_STILL * motion->cruise;
    motion->slack = can_stop ? VH_ENDLESS : NAVAL_SLACK * speed;
}
