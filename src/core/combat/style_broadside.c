/* The style broadside: circle the target with a flank's guns bearing. The ship steers range and
 * altitude, not a point. It holds its bow square to the target, and tilts it in or out only as far
 * as keeps the target within the guns' arc. */
#include "core/combat/broadside_roll.h"
#include "core/combat/broadside_station.h"
#include "core/combat/hold_range.h"
#include "core/combat/style.h"
#include "core/flight/handling.h"

/* A ship is hemmed in when an obstacle lies across its circle. */
enum { CLOSING, ENGAGED, HEMMED_IN };

/* Shares of a gun's whole arc that may go to the lead that circling causes, and to tilting the
 * bow. */
static const double ARC_FOR_LEAD = 0.3, ARC_FOR_TILT = 0.4;

/* The bow never points straight at or away from the target, where it would have no flank to
 * show. */
static const double MOST_INWARD = 0.95;

/* Circling may use this share of the turn rate. The rest is for corrections. */
static const double CIRCLING_TURN = 0.5;

/* A naval ship spreads a correction over a further this many radians of its circle, so as not to
 * weave. */
static const double NAVAL_EASING = 0.1;

/* It corrects only by moving, so it keeps this many times the speed that the correction needs. To
 * close the range it counts on at least this much tilt, and it climbs no more steeply than this
 * sine. */
static const double NAVAL_HEADWAY = 2, LEAST_TILT = 0.3, MOST_UPWARD = 0.6;

/* It counts on this share of its tilt to follow a foe. If that is too little, it gains room for
 * this many reversals of fire, but no more than this share of its range. */
static const double TILT_SHARE = 0.5, ENGAGED_TURNS = 2, MOST_ROOM = 0.5;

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

/* Where the ship stands in its manoeuvre, measured anew in each tick. */
typedef struct broadside {
    vh_vec3 along, over; /* unit vectors round the target and over it */
    double excess;       /* how far it is beyond the planned range */
    double climb;        /* the altitude that it has still to gain */
    double arc_left;     /* the distance round the circle to the station */
    double reach;        /* of the aiming gun on the presented flank */
    double fastest;      /* the circling speed at which the lead would leave the arc */
    double lean, tilt;   /* the bow's component toward the target is `lean` +/- `tilt` */
} broadside;

static void measure_guns(const vh_ship *ship, broadside *side)
{
    uint32_t aiming_gun = ship->mind->arms.flank_guns[ship->mind->plan.flank];
    double tilt = vh_radians(ship->settings->broadside_tilt);
    side->fastest = VH_ENDLESS;
    if (aiming_gun) {
        const vh_hardpoint *hardpoint = &ship->hardpoints[aiming_gun - 1];
        side->lean = hardpoint->axis.x;
        const vh_weapon_def *weapon = &vh_weapon_of(ship->world, hardpoint)->def;
        if (weapon->kind == VH_WEAPON_PROJECTILE && weapon->inherits_velocity)
            side->fastest = weapon->speed * ARC_FOR_LEAD * vh_radians(hardpoint->def.arc);
        tilt = vh_min(tilt, ARC_FOR_TILT * vh_radians(hardpoint->def.arc));
    }
    side->tilt = tilt * (1 - tilt * tilt / 6); /* near enough its sine */
    /* The fighting range may suit other weapons better than these. */
    side->reach = vh_max(vh_broadside_reach(ship),
                         ship->mind->plan.range * (1 + ship->settings->range_tolerance));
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

/* `inward` and `upward` are the bow's components toward the target and over it. */
static void point_bow(const vh_ship *ship, const vh_contact *foe, const broadside *side,
                      double inward, double upward, vh_motion *motion)
{
    double across = vh_cos_from_sin(inward);
    vh_vec3 square =
        vh_add_scaled(vh_scale(side->along, vh_cos_from_sin(upward)), side->over, upward);
    motion->facing = vh_add_scaled(vh_scale(foe->direction, inward), square, across);
    motion->up =
        vh_scale(vh_cross(square, foe->direction), ship->mind->plan.flank == VH_SIDE_PORT ? 1 : -1);
}

static double within_arc(const broadside *side, double inward)
{
    return vh_clamp(inward, vh_max(side->lean - side->tilt, -MOST_INWARD),
                    vh_min(side->lean + side->tilt, MOST_INWARD));
}

/* How far inside its reach a naval ship must come before it shows its flank. With its guns on it
 * can follow a receding foe only by its tilt, so it first gains room for the turn and a spell of
 * fire. Otherwise it would trail the foe at the edge of its reach, and never bear. */
static double room_to_engage(const vh_ship *ship, const vh_contact *foe, const broadside *side,
                             double speed)
{
    double receding = vh_dot(foe->entity->velocity, foe->direction);
    double escaping = receding - (side->lean + side->tilt) * speed * TILT_SHARE;
    return vh_clamp(escaping * ENGAGED_TURNS * vh_reversal_time(ship), 0,
                    MOST_ROOM * ship->mind->plan.range);
}

/* A naval ship steams round the target toward its station, no faster than it can turn. */
static void steam(const vh_ship *ship, const vh_contact *foe, const broadside *side,
                  vh_motion *motion)
{
    const vh_handling *handling = ship->handling;
    double circling = vh_min(motion->cruise, CIRCLING_TURN * handling->turn_rate * foe->distance);
    circling = vh_min(circling, side->fastest + vh_length(foe->entity->velocity));
    /* An error closes over the time that it takes to tilt the bow and bring it back. */
    double seconds = vh_turn_time(ship, 1) + vh_ratio(NAVAL_EASING * foe->distance, circling);
    vh_plan *plan = &ship->mind->plan;
    double room = plan->phase == ENGAGED ? 0 : room_to_engage(ship, foe, side, motion->cruise);
    plan->phase = foe->range + room <= side->reach ? ENGAGED : CLOSING;
    double inward = vh_dot(foe->entity->velocity, foe->direction) + (side->excess + room) / seconds;
    double upward = vh_dot(foe->entity->velocity, side->over) + side->climb / seconds;
    double speed = vh_max(vh_min(circling, vh_approach_speed(ship, side->arc_left)),
                          vh_min(circling, NAVAL_HEADWAY * (fabs(inward) + fabs(upward))));
    speed = vh_min(motion->cruise, vh_max(speed, inward / vh_max(side->tilt, LEAST_TILT)));
    inward = vh_clamp(vh_ratio(fabs(inward), speed), 0, 1) * (inward < 0 ? -1 : 1);
    upward = vh_clamp(vh_ratio(fabs(upward), speed), 0, MOST_UPWARD) * (upward < 0 ? -1 : 1);
    if (plan->phase == ENGAGED)
        inward = within_arc(side, inward);
    /* Guns that face well forward bear only on a course that spirals in. */
    if (side->lean > side->tilt && side->excess + room < 0)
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
    double thrust = SLIDE_THRUST * ship->handling->strafe,
           delay = SLIDE_DELAY * vh_response_time(ship);
    double circling = vh_min(CIRCLING_TURN * ship->handling->turn_rate * foe->distance,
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
    point_bow(ship, foe, side, side->lean, 0, motion);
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
    double need = sqrt(inward * inward + upward * upward), least = LEAST_PULSE * speed;
    double size = vh_max(need, least);
    point_bow(ship, foe, side, within_arc(side, side->lean + side->tilt * inward / size),
              DRIFT_UPWARD * upward / size, motion);
    bool is_aligned = vh_dot(ship->attitude->forward, motion->facing) > PULSE_ALIGNMENT;
    double pulse = is_aligned && need > least ? need : 0;
    motion->velocity = vh_add_scaled(ship->self->velocity, ship->attitude->forward, pulse);
    motion->slack = VH_ENDLESS;
}

/* Circling stern first, the same pulses slow the ship down. Turning round for that loses less
 * firing time than stopping does, but it presents the other flank. */
static bool should_come_about(const vh_ship *ship, const vh_contact *foe, const broadside *side)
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
static bool can_engage(const vh_ship *ship, const vh_contact *foe, const broadside *side,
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
    if (plan->phase == CLOSING && is_turning_hard(ship, foe))
        return foe->range >= DRIFT_NEAREST * plan->range && foe->range <= plan->range &&
               speed <= COME_ABOUT_BUDGETS * circling_budget(ship);
    if (plan->phase == CLOSING)
        return fabs(side->excess) <= ENTRY_TOLERANCES * tolerance + fabs(plan->juke) &&
               speed <= circling_budget(ship);
    return foe->range >= DRIFT_NEAREST * plan->range &&
           speed <= BREAK_OFF_BUDGETS * circling_budget(ship);
}

static void close_in(const vh_ship *ship, const vh_contact *foe, const broadside *side,
                     vh_motion *motion)
{
    motion->arrives = true;
    motion->velocity = foe->entity->velocity;
    motion->slack = ENTRY_SLACK * circling_budget(ship);
    if (foe->range <= side->reach)
        point_bow(ship, foe, side, side->lean, 0, motion);
}

/* On the present bearing, at the range and altitude of the plan. */
static vh_vec3 place_to_hold(const vh_ship *ship, const vh_contact *foe, const broadside *side)
{
    double altitude = ship->mind->plan.altitude, distance = foe->distance - side->excess;
    vh_vec3 away = vh_cross(vh_right_of(foe->direction), VH_WORLD_UP);
    vh_vec3 place = vh_add_scaled(foe->entity->position, VH_WORLD_UP, altitude);
    return vh_add_scaled(place, away, sqrt(vh_max(0, distance * distance - altitude * altitude)));
}

static void fly(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    vh_plan *plan = &ship->mind->plan;
    if (plan->phase == HEMMED_IN) {
        vh_hold_range(ship, foe, VH_STANDS_GROUND, motion);
        return;
    }
    vh_consider_roll(ship, foe);
    broadside side = measure(ship, foe);
    motion->goal = place_to_hold(ship, foe, &side);
    motion->tolerance = ship->settings->range_tolerance * plan->range;
    if (ship->handling->is_naval) {
        if (plan->phase == CLOSING && room_to_engage(ship, foe, &side, motion->cruise) > 0 &&
            vh_take_foes_way(ship, foe))
            side = measure(ship, foe);
        steam(ship, foe, &side, motion);
        return;
    }
    bool slides = vh_can_circle(ship);
    bool was_closing = plan->phase == CLOSING;
    plan->phase = can_engage(ship, foe, &side, slides, motion->tolerance) ? ENGAGED : CLOSING;
    if (plan->phase == CLOSING) {
        /* The juke would keep moving the goal under a ship that is slow to arrive. */
        plan->juke = !slides && is_turning_hard(ship, foe) ? -TURNING_FOE_ROOM * plan->range : 0;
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
    vh_plan *plan = &ship->mind->plan;
    const vh_entity *obstacle = vh_obstacle_to_circling(ship, foe);
    if (obstacle) {
        /* It keeps its last station, or takes a first, for when the circle is clear again. */
        if (plan->way == 0)
            vh_choose_station(ship, foe);
        vh_decision_record why = vh_because(VH_REASON_HEMMED_IN, foe->entity->id);
        why.other = obstacle->id;
        vh_decide(ship, VH_TOPIC_FLANK, why);
        plan->phase = HEMMED_IN;
        return;
    }
    if (plan->phase == HEMMED_IN)
        plan->phase = CLOSING;
    vh_choose_station(ship, foe);
    vh_plan_juke(ship, foe->entity, mastery);
}

const vh_style vh_style_broadside = {.activity = VH_ACTIVITY_BROADSIDE,
                                     .suits = has_guns_abeam,
                                     .reason = VH_REASON_GUNS_ABEAM,
                                     .plan = plan_station,
                                     .fly = fly,
                                     .circles = true};
