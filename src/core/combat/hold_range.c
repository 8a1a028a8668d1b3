/* Holds the fighting range bow first, in a different way for naval, inertial and built ships. */
#include "core/combat/hold_range.h"

#include "core/flight/handling.h"
#include "core/sense/arms.h"

/* The phases of a naval ship. */
enum { FACING, RUNNING };

/* A naval ship takes a foe that recedes at less than this share of its own speed as standing still.
 */
static const double STANDING_STILL = 0.1;

/* The share of its speed that a naval ship gives up to keep its guns on the lead. */
static const double NAVAL_SLACK = 0.7;

/* Sideways drift may use this share of the turn rate and of the thrust, and this share of the top
 * speed. The rest is for aiming and for closing. */
static const double DRIFT_EFFORT = 0.3, DRIFT_SPEED = 0.4;

/* A foe that overhangs by this share of the range is too long to circle at an even range. */
static const double TOO_LONG = 0.5;

/* Beyond this many tolerances from its range, a ship flies there as to a goal. */
static const double FAR_OFF = 2;

/* Nearer than that it is drawn there as by a spring. It may drift this many tolerances in a second
 * and a half turn; the spring uses a share of that, and pushes back from no deeper than this. */
static const double DRIFT_TOLERANCES = 3, SPRING_SHARE = 0.8, DEEPEST_PUSH = 1.5;

/* On its way there it bears an error of this share of its closing speed, to keep its guns on. */
static const double APPROACH_SLACK = 0.1;

/* A built ship comes this far inside its aiming gun's range. It adds this much speed for each unit
 * that it is further off. */
static const double BUILT_RANGE = 0.85, BUILT_HASTE = 0.04;

/* It turns to burn when it is this many ranges off, or closes at under this share of the speed that
 * it wants; and it then bears an error of this share. */
static const double BUILT_FAR_OFF = 2, BUILT_TOO_SLOW = 0.3, BUILT_SLACK = 0.5;

/* A naval ship moves only along its bow, so it minds nothing but the range. */
static void hold_naval(const vh_ship *ship, const vh_contact *foe, bool backs_away,
                       vh_motion *motion)
{
    vh_plan *plan = &ship->mind->plan;
    double too_near = plan->phase == RUNNING ? 1 : ship->settings->stand_off_flight;
    motion->goal = vh_point_at_range(ship, foe, plan->range);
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
    /* Guns that do not face ahead get the hull only once the ship can stop. */
    bool is_near = excess <= motion->tolerance && foe->range <= ship->mind->arms.main_reach;
    bool can_stop = is_near && receding < STANDING_STILL * motion->cruise;
    motion->slack = can_stop ? VH_ENDLESS : NAVAL_SLACK * speed;
}

/* The foe's velocity, and as much of the ship's sideways drift as does no harm: the bow must be
 * able to follow the foe, and the engine, which then points at it, to hold the circle. */
static vh_vec3 velocity_to_keep_pace(const vh_ship *ship, const vh_contact *foe)
{
    const vh_handling *handling = ship->handling;
    double range = ship->mind->plan.range, distance = foe->distance - vh_max(foe->range - range, 0);
    double most = vh_min(DRIFT_EFFORT * handling->turn_rate * distance,
                         sqrt(DRIFT_EFFORT * vh_forward_thrust(handling) * vh_max(distance, 0)));
    most = vh_min(most, DRIFT_SPEED * handling->max_speed);
    if (vh_overhang(foe->entity) > TOO_LONG * range)
        most = 0;
    return vh_add(foe->entity->velocity, vh_limit(vh_across(foe->velocity, foe->direction), most));
}

/* An enemy that is coming on will cover part of the way while the ship stops. */
static double ground_covered_by_foe(const vh_ship *ship, const vh_contact *foe, double oncoming)
{
    double own = vh_max(0, vh_dot(ship->self->velocity, foe->direction));
    double turning = vh_min(vh_turn_time(ship, VH_PI), vh_ratio(own, ship->handling->strafe));
    return oncoming * (turning + own / vh_forward_thrust(ship->handling));
}

/* Far from its range a ship makes for it as for a goal; near it, it drifts as if on a spring. */
static void hold_inertial(const vh_ship *ship, const vh_contact *foe, bool backs_away,
                          vh_motion *motion)
{
    double range = ship->mind->plan.range, excess = foe->range - range;
    double oncoming = backs_away ? 0 : vh_max(0, 0 - vh_dot(foe->entity->velocity, foe->direction));
    if (excess > 0)
        excess = vh_max(0, excess - ground_covered_by_foe(ship, foe, oncoming));
    double tolerance = motion->tolerance, rate = DRIFT_TOLERANCES / vh_reversal_time(ship);
    double speed = oncoming;
    motion->slack = rate * tolerance;
    if (excess > FAR_OFF * tolerance || (backs_away && excess < -FAR_OFF * tolerance)) {
        motion->arrives = true;
        motion->goal = vh_add_scaled(ship->self->position, foe->direction, excess);
        motion->slack = vh_max(motion->slack, APPROACH_SLACK * fabs(foe->closing));
    } else {
        motion->goal = vh_point_at_range(ship, foe, range);
        speed += SPRING_SHARE * rate * vh_max(excess, -DEEPEST_PUSH * tolerance);
    }
    motion->velocity = vh_add_scaled(velocity_to_keep_pace(ship, foe), foe->direction, speed);
}

/* A built ship mostly has to turn its guns away to brake, and under fire that costs it parts. So it
 * never plans to stop: it comes on at about a fighting range for each half turn that it can make,
 * and near the foe it coasts. Avoidance keeps it from running into the foe. */
static void coast_in(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    const vh_arms *arms = &ship->mind->arms;
    double range = ship->mind->plan.range;
    motion->goal = vh_point_at_range(ship, foe, range);
    motion->velocity = velocity_to_keep_pace(ship, foe);
    motion->slack = VH_ENDLESS;
    if (arms->aiming_gun) {
        const vh_hardpoint *gun = &ship->hardpoints[arms->aiming_gun - 1];
        range = vh_min(range, BUILT_RANGE * vh_reach_of(ship->world, gun, arms));
    }
    double excess = foe->range - range;
    if (excess <= 0)
        return;
    double speed = range / vh_reversal_time(ship) + BUILT_HASTE * excess;
    double attainable = vh_min(speed, motion->cruise);
    motion->velocity = vh_add_scaled(motion->velocity, foe->direction, vh_max(speed, foe->closing));
    if (excess > BUILT_FAR_OFF * range || foe->closing <= BUILT_TOO_SLOW * attainable)
        motion->slack = BUILT_SLACK * attainable;
}

void vh_hold_range(const vh_ship *ship, const vh_contact *foe, vh_when_close when_close,
                   vh_motion *motion)
{
    bool backs_away = when_close == VH_BACKS_AWAY;
    vh_bring_to_bear(ship, foe, motion);
    motion->tolerance = ship->settings->range_tolerance * ship->mind->plan.range;
    if (ship->handling->is_naval)
        hold_naval(ship, foe, backs_away, motion);
    else if ((ship->self->flags & VH_IS_BUILT) && !backs_away)
        coast_in(ship, foe, motion);
    else
        hold_inertial(ship, foe, backs_away, motion);
}
