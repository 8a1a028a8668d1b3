/* The style broadside. The ship steers range and altitude, not a point: it holds its bow square to
 * the target, and tilts it only as far as keeps the guns bearing. */
#include "core/combat/broadside.h"
#include "core/combat/style.h"
#include "core/flight/handling.h"

enum { CLOSING, ENGAGED };

typedef struct broadside {
    vh_vec3 along, over; /* with the line of sight, a frame: round the target, and over it */
    double excess;       /* of range */
    double climb;        /* that is still to be made */
    double arc_left;     /* to the station */
    double reach;        /* of the flank's chief weapon */
    double fastest;      /* round the target, before the lead leaves the arc */
    double lean, tilt;   /* the bow's part toward the target: `lean`, give or take `tilt` */
} broadside;

static void measure_guns(const vh_ship *ship, broadside *side)
{
    uint32_t aiming_gun = ship->mind->arms.flank_guns[ship->mind->plan.flank];
    double tilt = vh_radians(ship->settings->broadside_tilt);
    side->reach = ship->mind->arms.reach;
    side->fastest = VH_ENDLESS;
    if (aiming_gun) {
        const vh_hardpoint *hardpoint = &ship->hardpoints[aiming_gun - 1];
        side->reach = vh_weapon_of(ship->world, hardpoint)->def.range;
        side->lean = hardpoint->axis.x;
        const vh_weapon_def *weapon = &vh_weapon_of(ship->world, hardpoint)->def;
        if (weapon->kind == VH_WEAPON_PROJECTILE && weapon->inherits_velocity)
            side->fastest = weapon->speed * 0.3 * vh_radians(hardpoint->def.arc);
        tilt = vh_min(tilt, 0.4 * vh_radians(hardpoint->def.arc));
    }
    side->tilt = tilt * (1 - tilt * tilt / 6); /* near enough its sine */
    /* The fighting range may suit other weapons better than these. */
    side->reach =
        vh_max(side->reach, ship->mind->plan.range * (1 + ship->settings->range_tolerance));
}

static broadside measure(const vh_ship *ship, const vh_contact *foe)
{
    const vh_plan *plan = &ship->mind->plan;
    vh_vec3 right = vh_right_of(foe->direction);
    broadside side = {.along = vh_scale(right, plan->way),
                      .over = vh_cross(right, foe->direction),
                      .excess = foe->range - plan->range - plan->juke,
                      .climb = foe->entity->position.z + plan->altitude - ship->self->position.z};
    vh_vec3 station = ship->settings->sample_bearing ? plan->direction : side.along;
    side.arc_left = vh_max(0, vh_dot(station, side.along)) * foe->distance;
    measure_guns(ship, &side);
    return side;
}

/* `inward` and `upward` are the bow's parts toward the target and over it. */
static void point_bow(const vh_ship *ship, const vh_contact *foe, const broadside *side,
                      double inward, double upward, vh_motion *motion)
{
    double across = vh_other_leg(inward);
    vh_vec3 square = vh_add_scaled(vh_scale(side->along, vh_other_leg(upward)), side->over, upward);
    motion->facing = vh_add_scaled(vh_scale(foe->direction, inward), square, across);
    motion->up =
        vh_scale(vh_cross(square, foe->direction), ship->mind->plan.flank == VH_SIDE_PORT ? 1 : -1);
}

static double within_arc(const broadside *side, double inward)
{
    return vh_clamp(inward, vh_max(side->lean - side->tilt, -0.95),
                    vh_min(side->lean + side->tilt, 0.95));
}

/* A naval ship steams round the target toward its station, no faster than it can turn. */
static void steam(const vh_ship *ship, const vh_contact *foe, const broadside *side,
                  vh_motion *motion)
{
    const vh_handling *handling = ship->handling;
    double circling = vh_min(motion->cruise, 0.5 * handling->turn_rate * foe->distance);
    circling = vh_min(circling, side->fastest + vh_length(foe->entity->velocity));
    /* An error closes over the time that it takes to tilt the bow and bring it back. */
    double seconds = vh_turn_time(ship, 1) + vh_ratio(0.1 * foe->distance, circling);
    double inward = vh_dot(foe->entity->velocity, foe->direction) + side->excess / seconds;
    double upward = vh_dot(foe->entity->velocity, side->over) + side->climb / seconds;
    double speed = vh_max(vh_min(circling, vh_approach_speed(ship, side->arc_left)),
                          vh_min(circling, 2 * (fabs(inward) + fabs(upward))));
    speed = vh_min(motion->cruise, vh_max(speed, inward / vh_max(side->tilt, 0.3)));
    inward = vh_clamp(vh_ratio(fabs(inward), speed), 0, 1) * (inward < 0 ? -1 : 1);
    upward = vh_clamp(vh_ratio(fabs(upward), speed), 0, 0.6) * (upward < 0 ? -1 : 1);
    if (foe->range <= side->reach)
        inward = within_arc(side, inward);
    /* Guns that face well forward bear only on a course that spirals in. */
    if (side->lean > side->tilt && side->excess < 0)
        speed = vh_min(speed, vh_max(0, vh_dot(foe->entity->velocity, foe->direction)));
    point_bow(ship, foe, side, inward, upward, motion);
    motion->velocity = vh_scale(motion->facing, speed);
}

static double signed_approach(double distance, double thrust, double delay)
{
    return (distance < 0 ? -1 : 1) * vh_speed_to_stop_in(fabs(distance), thrust, delay);
}

/* With thrust to the side a ship slides to its station, its guns bearing all the way. */
static void slide(const vh_ship *ship, const vh_contact *foe, const broadside *side,
                  vh_motion *motion)
{
    double thrust = 0.4 * ship->handling->strafe, delay = 4 * vh_response_time(ship);
    double circling =
        vh_min(0.5 * ship->handling->turn_rate * foe->distance, sqrt(thrust * foe->distance));
    circling = vh_min(
        circling, vh_min(0.7 * motion->cruise, vh_speed_to_stop_in(side->arc_left, thrust, delay)));
    circling = vh_min(circling, side->fastest);
    vh_vec3 velocity = vh_add_scaled(foe->entity->velocity, side->along, circling);
    velocity =
        vh_add_scaled(velocity, foe->direction, signed_approach(side->excess, thrust, delay));
    motion->velocity =
        vh_add_scaled(velocity, side->over, signed_approach(side->climb, thrust, delay));
    motion->slack = VH_ENDLESS;
    point_bow(ship, foe, side, side->lean, 0, motion);
}

/* Each pulse of a tilted engine also pushes the ship round the target, and the faster it circles,
 * the more pulses it needs to hold the range. From this speed on, that runs away in the time of
 * about ten half turns. */
static double circling_budget(const vh_ship *ship)
{
    return ship->mind->plan.range / (16 * (1 + vh_turn_time(ship, VH_PI)));
}

/* Without strafe a ship keeps its place, and drifts on small pulses. It jukes while its budget
 * lasts, and after that only holds the range. */
static void drift(const vh_ship *ship, const vh_contact *foe, const broadside *side,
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
    double need = sqrt(inward * inward + upward * upward), least = 0.3 * speed;
    double size = vh_max(need, least);
    point_bow(ship, foe, side, within_arc(side, side->lean + side->tilt * inward / size),
              0.7 * upward / size, motion);
    bool is_laid = vh_dot(ship->attitude->forward, motion->facing) > 0.998;
    double pulse = is_laid && need > least ? need : 0;
    motion->velocity = vh_add_scaled(ship->self->velocity, ship->attitude->forward, pulse);
    motion->slack = VH_ENDLESS;
}

/* Stern first, the same pulses slow the circling down. Coming about for that costs less fire than
 * stopping, but it changes flanks. */
static bool should_come_about(const vh_ship *ship, const vh_contact *foe, const broadside *side)
{
    return vh_dot(foe->velocity, side->along) > 4 * circling_budget(ship) &&
           vh_forced_flank(ship) == VH_SIDE_NONE;
}

/* Whether an inertial ship can hold on from here with its guns bearing. */
static bool can_engage(const vh_ship *ship, const vh_contact *foe, const broadside *side,
                       bool slides, double tolerance)
{
    const vh_plan *plan = &ship->mind->plan;
    if (foe->range > side->reach)
        return false;
    if (slides) {
        double run = foe->closing * fabs(foe->closing) / (2 * ship->handling->strafe);
        return foe->range - run <= side->reach && foe->range - run >= 0.4 * plan->range;
    }
    double speed = vh_length(foe->velocity);
    if (plan->phase == CLOSING)
        return fabs(side->excess) <= 2 * tolerance + fabs(plan->juke) &&
               speed <= circling_budget(ship);
    return foe->range >= 0.5 * plan->range && speed <= 8 * circling_budget(ship);
}

static void close_in(const vh_ship *ship, const vh_contact *foe, const broadside *side,
                     vh_motion *motion)
{
    motion->arrives = true;
    motion->velocity = foe->entity->velocity;
    motion->slack = 0.5 * circling_budget(ship);
    if (foe->range <= side->reach)
        point_bow(ship, foe, side, side->lean, 0, motion);
}

/* On the present bearing, at the range and altitude of the plan. */
static vh_vec3 place_to_hold(const vh_ship *ship, const vh_contact *foe, const broadside *side)
{
    double altitude = ship->mind->plan.altitude, distance = foe->distance - side->excess;
    vh_vec3 away = vh_cross(vh_right_of(foe->direction), VH_SKYWARD);
    vh_vec3 place = vh_add_scaled(foe->entity->position, VH_SKYWARD, altitude);
    return vh_add_scaled(place, away, sqrt(vh_max(0, distance * distance - altitude * altitude)));
}

static void fly(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    vh_consider_roll(ship, foe);
    vh_plan *plan = &ship->mind->plan;
    broadside side = measure(ship, foe);
    motion->goal = place_to_hold(ship, foe, &side);
    motion->tolerance = ship->settings->range_tolerance * plan->range;
    if (ship->handling->is_naval) {
        steam(ship, foe, &side, motion);
        return;
    }
    bool slides = vh_can_circle(ship);
    bool was_closing = plan->phase == CLOSING;
    plan->phase = can_engage(ship, foe, &side, slides, motion->tolerance) ? ENGAGED : CLOSING;
    if (plan->phase == CLOSING) {
        /* The juke would keep moving the goal under a ship that is slow to arrive. */
        plan->juke = 0;
        close_in(ship, foe, &side, motion);
        return;
    }
    if (!slides && (was_closing || should_come_about(ship, foe, &side))) {
        /* Braking has left the bow anywhere, so the choice of station is open again. */
        plan->way = (int8_t)(was_closing ? 0 : -plan->way);
        vh_choose_station(ship, foe);
        side = measure(ship, foe);
    }
    (slides ? slide : drift)(ship, foe, &side, motion);
}

static bool has_guns_abeam(const vh_ship *ship)
{
    const uint8_t *guns = ship->mind->arms.flank_guns;
    return guns[VH_SIDE_PORT] || guns[VH_SIDE_STARBOARD];
}

static void plan_station(const vh_ship *ship, const vh_contact *foe, double mastery)
{
    vh_choose_station(ship, foe);
    vh_plan_juke(ship, foe->entity, mastery);
}

const vh_style vh_style_broadside = {.activity = VH_ACTIVITY_BROADSIDE,
                                     .suits = has_guns_abeam,
                                     .reason = VH_REASON_GUNS_ABEAM,
                                     .plan = plan_station,
                                     .fly = fly,
                                     .circles = true};
