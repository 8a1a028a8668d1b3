/* Fighting bow first: closing to the fighting range, and staying there. */
#include "combat/manoeuvre.h"
#include "flight/handling.h"

enum { FACING, RUNNING };

/* A naval ship moves only along its bow, so it minds nothing but the range. */
static void fight_naval(const vh_ship *ship, const vh_contact *foe, bool backs_away,
                        vh_motion *motion)
{
    vh_plan *plan = &ship->mind->plan;
    double too_near = plan->phase == RUNNING ? 1 : ship->settings->stand_off_flight;
    plan->phase = backs_away && foe->range < too_near * plan->range ? RUNNING : FACING;
    if (plan->phase == RUNNING) {
        motion->velocity = vh_scale(foe->direction, -motion->cruise);
        motion->facing = VH_ZERO;
        return;
    }
    double excess = foe->range - plan->range;
    double receding = vh_dot(foe->entity->velocity, foe->direction);
    double speed = receding + (excess > 0 ? 1 : -1) * vh_approach_speed(ship, fabs(excess));
    speed = vh_clamp(speed, 0, motion->cruise);
    motion->velocity = vh_scale(foe->direction, speed);
    motion->halts = excess > 0;
    /* The lead angle is no reason to turn away; guns that face elsewhere wait until it is near. */
    bool is_near = excess <= motion->tolerance && foe->range <= ship->mind->arms.reach;
    motion->slack = is_near && receding < 0.1 * motion->cruise ? VH_ENDLESS : 0.7 * speed;
}

/* An enemy that is coming on will cover part of the way while the ship stops. */
static double ground_given(const vh_ship *ship, const vh_contact *foe, double oncoming)
{
    double own = vh_max(0, vh_dot(ship->self->velocity, foe->direction));
    double thrust = ship->handling->acceleration + ship->handling->strafe;
    return oncoming * (vh_min(vh_turn_time(ship, VH_PI), vh_ratio(own, ship->handling->strafe)) +
                       own / thrust);
}

/* Sideways speed costs nothing as long as the bow can follow the target, and the engine, which
 * then points at it, can hold the circle. */
static vh_vec3 bearable_drift(const vh_ship *ship, const vh_contact *foe)
{
    const vh_handling *handling = ship->handling;
    double distance = vh_min(foe->distance, foe->distance - foe->range + ship->mind->plan.range);
    double most = vh_min(0.3 * handling->turn_rate * distance,
                         sqrt(0.3 * (handling->acceleration + handling->strafe) * distance));
    /* Under the speed cap, drift is taken from the speed with which the ship can close. */
    most = vh_min(most, 0.4 * handling->max_speed);
    /* Round a long hull no circle keeps the range. */
    if (foe->entity->half_length > 0.5 * ship->mind->plan.range)
        return VH_ZERO;
    return vh_limit(vh_across(foe->velocity, foe->direction), most);
}

static void fight_inertial(const vh_ship *ship, const vh_contact *foe, bool backs_away,
                           vh_motion *motion)
{
    double range = ship->mind->plan.range, excess = foe->range - range;
    double receding = vh_dot(foe->entity->velocity, foe->direction);
    double oncoming = backs_away ? 0 : vh_max(0, -receding);
    /* Slow enough that the range holds for some seconds and a turn to the burn and back. */
    double drift = 3 * motion->tolerance / (1 + vh_min(vh_turn_time(ship, VH_PI), 60));
    motion->velocity = vh_add_scaled(foe->entity->velocity, foe->direction, oncoming);
    motion->velocity = vh_add(motion->velocity, bearable_drift(ship, foe));
    motion->slack = drift;
    if (oncoming > 0 && excess > 0)
        excess = vh_max(0, excess - ground_given(ship, foe, oncoming));
    if (excess > 2 * motion->tolerance || (backs_away && excess < -2 * motion->tolerance)) {
        motion->arrives = true;
        motion->goal = vh_add_scaled(ship->self->position, foe->direction, excess);
        motion->slack = vh_max(drift, 0.1 * fabs(foe->closing));
        return;
    }
    double spring = vh_max(excess / motion->tolerance, -1.5) * drift;
    motion->velocity = vh_add_scaled(motion->velocity, foe->direction, 0.8 * spring);
}

/* A built ship mostly has to turn its guns away to brake, and under fire that costs it parts. So it
 * never plans to stop: it comes on at about a fighting range for each half turn that it can make,
 * and near the foe it coasts. Dodging keeps it from running into the foe. */
static void fight_built(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    const vh_arms *arms = &ship->mind->arms;
    double range = ship->mind->plan.range;
    if (arms->chief) {
        const vh_hardpoint *chief = &ship->hardpoints[arms->chief - 1];
        range = vh_min(range, 0.85 * vh_weapon_of(ship->world, chief)->def.range);
    }
    double excess = foe->range - range;
    motion->velocity = vh_add(foe->entity->velocity, bearable_drift(ship, foe));
    motion->slack = VH_ENDLESS;
    if (excess <= 0)
        return;
    double speed = range / (1 + vh_min(vh_turn_time(ship, VH_PI), 60)) + 0.04 * excess;
    double attainable = vh_min(speed, motion->cruise);
    motion->velocity = vh_add_scaled(motion->velocity, foe->direction, vh_max(speed, foe->closing));
    if (excess > 2 * range || foe->closing <= 0.3 * attainable)
        motion->slack = 0.5 * attainable;
}

void vh_fight_head_on(const vh_ship *ship, const vh_contact *foe, bool backs_away,
                      vh_motion *motion)
{
    double range = ship->mind->plan.range;
    motion->goal = vh_point_at_range(ship, foe, range);
    motion->tolerance = ship->settings->range_tolerance * range;
    vh_bring_to_bear(ship, foe, motion);
    if (ship->handling->is_naval)
        fight_naval(ship, foe, backs_away, motion);
    else if ((ship->self->flags & VH_IS_BUILT) && !backs_away)
        fight_built(ship, foe, motion);
    else
        fight_inertial(ship, foe, backs_away, motion);
}
