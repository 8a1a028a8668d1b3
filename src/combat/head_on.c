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

/* Whether the ship will stay well clear of the foe for as long as it needs to turn and burn. */
static bool has_sea_room(const vh_ship *ship, const vh_contact *foe, double room)
{
    double seconds = 1 + vh_min(vh_turn_time(ship, VH_PI), 60);
    vh_vec3 offset = vh_scale(foe->direction, foe->distance),
            run = vh_scale(foe->velocity, seconds);
    double nearest = vh_length(vh_add_scaled(offset, run, -vh_nearest_share(run, offset)));
    return foe->closing <= 0 || nearest - (foe->distance - foe->range) >= room;
}

/* A built ship mostly has to turn its guns away for a burn, and its turning may push it about. So
 * it coasts with its guns on the foe for as long as that is in reach and the bow can follow it. */
static void fight_built(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    const vh_arms *arms = &ship->mind->arms;
    double range = ship->mind->plan.range, reach = range;
    if (arms->chief)
        reach = vh_weapon_of(ship->world, &ship->hardpoints[arms->chief - 1])->def.range;
    range = vh_min(range, 0.85 * reach);
    double swing = vh_ratio(vh_length(vh_across(foe->velocity, foe->direction)), foe->distance);
    bool comes_into_reach =
        foe->range - vh_max(0, foe->closing) * vh_turn_time(ship, VH_PI) <= reach;
    motion->slack = 0.15 * ship->handling->max_speed;
    if (comes_into_reach && swing < 0.5 * ship->handling->turn_rate &&
        has_sea_room(ship, foe, vh_max(0.2 * range, 2 * ship->self->radius))) {
        motion->velocity = ship->self->velocity;
        return;
    }
    motion->arrives = true;
    motion->goal = vh_point_at_range(ship, foe, range);
    motion->velocity = foe->entity->velocity;
    motion->tolerance = 0.15 * range;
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
