/* The style broadside: circle the target with a flank's guns bearing. The ship steers range and
 * altitude, not a point. It holds its bow square to the target, and tilts it in or out only as far
 * as keeps the target within the guns' arc. */
#include "core/combat/broadside_naval.h"
#include "core/combat/broadside_roll.h"
#include "core/combat/broadside_station.h"
#include "core/combat/hold_range.h"
#include "core/combat/style.h"
#include "core/flight/handling.h"

/* A sliding ship circles, closes and climbs at once. So it plans each on this share of its strafe,
 * begun this many response times late, and circles at no more than this share of its speed. */
static const double SLIDE_THRUST = 0.4, SLIDE_DELAY = 4, SLIDE_SPEED = 0.7;

/* The circling budget is the speed that covers the range in this many half turns: see
 * circling_budget(). */
static const double BUDGET_TURNS = 16;

/* A drifting ship skips a pulse smaller than this share of its drift speed. It pitches by no more
 * than this sine, and pulses only with the bow within this cosine (3.6 degrees) of its aim. */
static const double LEAST_PULSE = 0.3, DRIFT_UPWARD = 0.7, PULSE_ALIGNMENT = 0.998;

/* In circling budgets: the error of velocity that it accepts as it closes in, the speed at which it
 * comes about to slow down, and the speed at which it stops firing to brake. */
static const double ENTRY_SLACK = 0.5, COME_ABOUT_BUDGETS = 4, BREAK_OFF_BUDGETS = 8;

/* A drifting ship engages within this many tolerances of its range. A ship breaks off rather than
 * come nearer than these shares of the range. */
static const double ENTRY_TOLERANCES = 2, SLIDE_NEAREST = 0.4, DRIFT_NEAREST = 0.5;

/* It comes this share of the range nearer to a foe that is turning, which will soon draw away. */
static const double TURNING_FOE_ROOM = 0.25;

static double signed_approach(double distance, double thrust, double delay)
{
    return (distance < 0 ? -1 : 1) * vh_speed_to_stop_in(fabs(distance), thrust, delay);
}

/* With thrust to the side a ship slides to its station, its guns bearing all the way. */
static void slide(const vh_ship *ship, const vh_contact *foe, const vh_broadside *side,
                  vh_motion *motion)
{
    double thrust = SLIDE_THRUST * ship->handling->strafe,
           delay = SLIDE_DELAY * vh_response_time(ship);
    double circling = vh_min(VH_CIRCLING_TURN * ship->handling->turn_rate * foe->distance,
                             sqrt(thrust * foe->distance));
    circling = vh_min(circling, vh_min(SLIDE_SPEED * motion->cruise,
                                       vh_speed_to_stop_in(side->arc_left, thrust, delay)));
    circling = vh_min(circling, side->fastest);
    vh_vec3 velocity = vh_add_scaled(foe->entity->velocity, side->along, circling);
    velocity =
        vh_add_scaled(velocity, foe->direction, signed_approach(side->excess, thrust, delay));
    motion->velocity =
        vh_add_scaled(velocity, side->over, signed_approach(side->climb, thrust, delay));
    motion->slack = VH_ENDLESS;
    vh_point_bow(ship, foe, side, side->lean, 0, motion);
}

/* The circling speed that a ship without strafe can afford. Each pulse of its tilted engine also
 * pushes it round the target, and the faster it circles, the more pulses it needs to hold the
 * range. Above this speed that feedback runs away within about ten half turns. */
static double circling_budget(const vh_ship *ship)
{
    return ship->mind->plan.range / (BUDGET_TURNS * (1 + vh_turn_time(ship, VH_PI)));
}

/* Without strafe a ship keeps its place, and drifts on small pulses. It jukes while its budget
 * lasts, and after that only holds the range. */
static void drift(const vh_ship *ship, const vh_contact *foe, const vh_broadside *side,
                  vh_motion *motion)
{
    double budget = circling_budget(ship), speed = budget / 2;
    double seconds = 1 + vh_turn_time(ship, VH_PI), rising = vh_dot(foe->velocity, side->over);
    double inward = vh_clamp(side->excess / seconds, -speed, speed) - foe->closing;
    double upward = vh_clamp(side->climb / seconds, -speed, speed) - rising;
    if (vh_dot(foe->velocity, side->along) > budget) {
        inward = side->excess * foe->closing < 0 && fabs(side->excess) > motion->tolerance / 2
                     ? -foe->closing
                     : 0;
        upward = side->climb * rising < 0 ? -rising : 0;
    }
    double need = sqrt(inward * inward + upward * upward), least = LEAST_PULSE * speed;
    double size = vh_max(need, least);
    vh_point_bow(ship, foe, side, vh_within_arc(side, side->lean + side->tilt * inward / size),
                 DRIFT_UPWARD * upward / size, motion);
    bool is_aligned = vh_dot(ship->attitude->forward, motion->facing) > PULSE_ALIGNMENT;
    double pulse = is_aligned && need > least ? need : 0;
    motion->velocity = vh_add_scaled(ship->self->velocity, ship->attitude->forward, pulse);
    motion->slack = VH_ENDLESS;
}

/* Circling stern first, the same pulses slow the ship down. Turning round for that loses less
 * firing time than stopping does, but it presents the other flank. */
static bool should_come_about(const vh_ship *ship, const vh_contact *foe, const vh_broadside *side)
{
    return vh_dot(foe->velocity, side->along) > COME_ABOUT_BUDGETS * circling_budget(ship) &&
           vh_forced_flank(ship) == VH_SIDE_NONE;
}

/* Whether the foe's velocity changes faster than a ship without strafe could match it and still
 * turn back to fire. */
static bool is_turning_hard(const vh_ship *ship, const vh_contact *foe)
{
    vh_vec3 spin = vh_attitude_of(ship->world, foe->entity)->spin;
    double change = vh_length(spin) * vh_length(foe->entity->velocity) * vh_reversal_time(ship);
    return change > COME_ABOUT_BUDGETS * circling_budget(ship);
}

/* Whether an inertial ship can hold on from here with its guns bearing. */
static bool can_engage(const vh_ship *ship, const vh_contact *foe, const vh_broadside *side,
                       bool slides, double tolerance)
{
    const vh_plan *plan = &ship->mind->plan;
    if (foe->range > side->reach)
        return false;
    if (slides) {
        double stopping_distance = foe->closing * fabs(foe->closing) / (2 * ship->handling->strafe);
        return foe->range - stopping_distance <= side->reach &&
               foe->range - stopping_distance >= SLIDE_NEAREST * plan->range;
    }
    double speed = vh_length(foe->velocity);
    if (plan->phase == VH_CLOSING && is_turning_hard(ship, foe))
        return foe->range >= DRIFT_NEAREST * plan->range && foe->range <= plan->range &&
               speed <= COME_ABOUT_BUDGETS * circling_budget(ship);
    if (plan->phase == VH_CLOSING)
        return fabs(side->excess) <= ENTRY_TOLERANCES * tolerance + fabs(plan->juke) &&
               speed <= circling_budget(ship);
    return foe->range >= DRIFT_NEAREST * plan->range &&
           speed <= BREAK_OFF_BUDGETS * circling_budget(ship);
}

static void close_in(const vh_ship *ship, const vh_contact *foe, const vh_broadside *side,
                     vh_motion *motion)
{
    motion->arrives = true;
    motion->velocity = foe->entity->velocity;
    motion->slack = ENTRY_SLACK * circling_budget(ship);
    if (foe->range <= side->reach)
        vh_point_bow(ship, foe, side, side->lean, 0, motion);
}

/* On the present bearing, at the range and altitude of the plan. */
static vh_vec3 place_to_hold(const vh_ship *ship, const vh_contact *foe, const vh_broadside *side)
{
    double altitude = ship->mind->plan.altitude, distance = foe->distance - side->excess;
    vh_vec3 away = vh_cross(vh_right_of(foe->direction), VH_WORLD_UP);
    vh_vec3 place = vh_add_scaled(foe->entity->position, VH_WORLD_UP, altitude);
    return vh_add_scaled(place, away, sqrt(vh_max(0, distance * distance - altitude * altitude)));
}

static void fly_inertial(const vh_ship *ship, const vh_contact *foe, vh_broadside *side,
                         vh_motion *motion)
{
    vh_plan *plan = &ship->mind->plan;
    bool slides = vh_can_circle(ship);
    bool was_closing = plan->phase == VH_CLOSING;
    plan->phase = can_engage(ship, foe, side, slides, motion->tolerance) ? VH_ENGAGED : VH_CLOSING;
    if (plan->phase == VH_CLOSING) {
        /* The juke would keep moving the goal under a ship that is slow to arrive. */
        plan->juke = !slides && is_turning_hard(ship, foe) ? -TURNING_FOE_ROOM * plan->range : 0;
        close_in(ship, foe, side, motion);
        return;
    }
    if (!slides && (was_closing || should_come_about(ship, foe, side))) {
        /* Braking has left the bow anywhere, so the choice of station is open again. */
        plan->way = (int8_t)(was_closing ? 0 : -plan->way);
        vh_choose_station(ship, foe);
        vh_measure_broadside(ship, foe, side);
    }
    (slides ? slide : drift)(ship, foe, side, motion);
}

static void fly(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    const vh_plan *plan = &ship->mind->plan;
    if (plan->phase == VH_HEMMED_IN) {
        vh_hold_range(ship, foe, VH_STANDS_GROUND, motion);
        return;
    }
    vh_consider_roll(ship, foe);
    vh_broadside side;
    vh_measure_broadside(ship, foe, &side);
    motion->goal = place_to_hold(ship, foe, &side);
    motion->tolerance = ship->settings->range_tolerance * plan->range;
    (ship->handling->is_naval ? vh_steam_broadside : fly_inertial)(ship, foe, &side, motion);
    if (plan->has_rolled)
        vh_time_coming_about(ship, foe, motion);
}

static bool has_guns_abeam(const vh_ship *ship)
{
    const uint8_t *guns = ship->mind->arms.flank_guns;
    return guns[VH_SIDE_PORT] || guns[VH_SIDE_STARBOARD];
}

/* A ship with no weapon abeam can still circle, if a turret or a wide arc covers both beams. */
static bool can_fire_abeam(const vh_ship *ship)
{
    const vh_arms *arms = &ship->mind->arms;
    bool can_fire = has_guns_abeam(ship) || !arms->aiming_gun;
    for (uint32_t i = 0; i < ship->mount_count && !can_fire; i++) {
        const vh_hardpoint *gun = &ship->hardpoints[i];
        can_fire = ship->mounts[i].ammo != 0 && !(gun->def.secondary && arms->has_mains) &&
                   -fabs(gun->axis.y) >= gun->arc_cosine;
    }
    return can_fire;
}

static void plan_station(const vh_ship *ship, const vh_contact *foe, double mastery)
{
    vh_plan *plan = &ship->mind->plan;
    const vh_entity *obstacle = vh_obstacle_to_circling(ship, foe);
    if (obstacle) {
        /* It keeps its last station, or takes a first, for when the circle is clear again. */
        if (plan->way == 0)
            vh_choose_station(ship, foe);
        vh_decision_record why = vh_because(VH_REASON_HEMMED_IN, foe->entity->id);
        why.other = obstacle->id;
        vh_decide(ship, VH_TOPIC_FLANK, why);
        plan->phase = VH_HEMMED_IN;
        return;
    }
    if (plan->phase == VH_HEMMED_IN)
        plan->phase = VH_CLOSING;
    vh_choose_station(ship, foe);
    vh_plan_juke(ship, foe->entity, mastery);
}

static bool suits(const vh_ship *ship, const vh_contact *foe)
{
    (void)foe;
    return has_guns_abeam(ship);
}

const vh_style vh_style_broadside = {.activity = VH_ACTIVITY_BROADSIDE,
                                     .suits = suits,
                                     .reason = VH_REASON_GUNS_ABEAM,
                                     .is_possible = can_fire_abeam,
                                     .plan = plan_station,
                                     .fly = fly,
                                     .circles = true};
