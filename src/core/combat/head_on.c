/* Fighting bow first: closing to the fighting range, and staying there. */
#include "core/combat/manoeuvre.h"
#include "core/flight/handling.h"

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

/* A built ship mostly has to turn its guns away to brake, and under fire that costs it parts. So it
 * never plans to stop: it comes on at about a fighting range for each half turn that it can make,
 * and near the foe it coasts. Dodging keeps it from running into the foe. */
void vh_come_on(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    const vh_arms *arms = &ship->mind->arms;
    double range = ship->mind->plan.range;
    if (arms->aiming_gun) {
        const vh_hardpoint *aiming_gun = &ship->hardpoints[arms->aiming_gun - 1];
        range = vh_min(range, 0.85 * vh_weapon_of(ship->world, aiming_gun)->def.range);
    }
    double excess = foe->range - range;
    motion->slack = VH_ENDLESS;
    if (excess <= 0)
        return;
    double speed = range / (1 + vh_min(vh_turn_time(ship, VH_PI), 60)) + 0.04 * excess;
    double attainable = vh_min(speed, motion->cruise);
    motion->velocity = vh_add_scaled(motion->velocity, foe->direction, vh_max(speed, foe->closing));
    if (excess > 2 * range || foe->closing <= 0.3 * attainable)
        motion->slack = 0.5 * attainable;
}

bool vh_fight_head_on(vh_duel *duel)
{
    const vh_ship *ship = duel->ship;
    vh_bring_to_bear(ship, duel->foe, duel->motion);
    duel->coasts = (ship->self->flags & VH_IS_BUILT) && !duel->backs_away;
    if (!ship->handling->is_naval)
        return true;
    double range = ship->mind->plan.range;
    duel->motion->goal = vh_point_at_range(ship, duel->foe, range);
    duel->motion->tolerance = ship->settings->range_tolerance * range;
    fight_naval(ship, duel->foe, duel->backs_away, duel->motion);
    return false;
}
