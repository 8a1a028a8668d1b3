/* Arrival steering: turns a goal into the velocity to have now, so that the ship stops at the goal
 * or passes through it at its exit speed. */
#include "core/flight/arrival.h"

#include "core/flight/corner.h"
#include "core/flight/thrust.h"

/* A ship aims for this share of its tolerance. The rest absorbs errors, and keeps it from switching
 * between settled and not. */
static const double AIMED_TOLERANCE = 0.5;

/* A naval ship plans its turn toward the goal on this share of its turn rate, so that it can
 * tighten it. */
static const double NAVAL_TURN_SHARE = 0.4;

/* A ship is circling if, while its bow turns by the first angle, the line to the goal swings by the
 * second. Both are in radians. */
static const double CIRCLING_ANGLE = 0.5, CIRCLING_SWING = 0.25;

/* Braking starts at this share of the safe speed, to be in time, and once begun lasts down to this
 * one. */
static const double BRAKE_FROM = 0.98, BRAKE_UNTIL = 0.5;

/* The burn can correct a sideways miss of this share of its own length. */
static const double CORRECTABLE_MISS = 0.1;

/* A burn fights sideways drift this much harder than speed, on top of the same effort: four times
 * in all. With under three times, the distance would run out before the miss does. */
static const double DRIFT_GAIN = 3;

/* An error of velocity needs no correction if it would miss by under this share of the
 * tolerance. */
static const double HARMLESS_MISS = 0.25;

/* The most slack, as a share of the wanted speed. More could keep a ship from setting off. */
static const double ARRIVAL_SLACK = 0.25, PASSING_SLACK = 0.1;

/* On the way through a goal, the sideways correction is at most this share of the change of speed,
 * and this share of a harmless drift is left alone. */
static const double MOST_SIDEWAYS = 0.75, IGNORED_DRIFT = 0.5;

/* A burn is short if it takes less time than a turn by this angle. */
static const double SHORT_BURN = VH_PI / 4;

/* The goal as the ship sees it, in the goal's own frame of motion. */
typedef struct approach {
    vh_vec3 offset, direction, velocity;
    double distance, closing;
} approach;

/* Whether the ship would come to rest near enough to the goal if it began to stop now. */
static bool will_stop_at_goal(const vh_ship *ship, const vh_motion *motion, const approach *way)
{
    double allowed = motion->tolerance * (ship->mind->has_settled ? 1 : AIMED_TOLERANCE);
    /* A cheap early exit: for most of a journey the goal is further off than the longest stop. */
    double speed = vh_length(way->velocity);
    double seconds = vh_longest_stop(ship, speed, 1) + vh_response_time(ship);
    if (way->distance > speed * seconds + allowed && !ship->forces)
        return false;
    vh_vec3 miss = vh_sub(way->offset, vh_stopping_offset(ship, way->velocity));
    return vh_length_squared(miss) <= allowed * allowed;
}

/* Closes on a moving goal as fast as `speed` and the cruising speed allow. */
static vh_vec3 closing_velocity(const vh_motion *motion, vh_vec3 direction, double speed)
{
    double along = vh_dot(motion->velocity, direction);
    double spare =
        along * along + motion->cruise * motion->cruise - vh_length_squared(motion->velocity);
    if (spare <= 0)
        return vh_limit(vh_add_scaled(motion->velocity, direction, speed), motion->cruise);
    speed = vh_clamp(sqrt(spare) - along, 0, speed);
    return vh_limit(vh_add_scaled(motion->velocity, direction, speed), motion->cruise);
}

/* The highest speed at which a naval ship's turning circle passes inside the goal, or within `miss`
 * of it. Any faster and the ship would orbit the goal. */
static double speed_to_turn_inside(const vh_ship *ship, const approach *way, double miss)
{
    double ahead = vh_dot(ship->attitude->forward, way->direction);
    double abeam = ahead > 0 ? vh_cos_from_sin(ahead) : 1;
    return vh_ratio(NAVAL_TURN_SHARE * ship->handling->turn_rate * way->distance,
                    vh_max(0, abeam - miss / way->distance));
}

/* The line to the goal swings faster than the bow can well follow, so thrust meant to close on the
 * goal would only feed the circle. */
static bool is_circling(const vh_ship *ship, const approach *way)
{
    double drift = vh_length(vh_across(way->velocity, way->direction));
    return ship->handling->turn_rate > 0 && drift > fabs(way->closing) &&
           drift * vh_turn_time(ship, CIRCLING_ANGLE) > CIRCLING_SWING * way->distance;
}

/* An inertial ship cannot correct a sideways drift while it turns round, so it starts to brake only
 * once the drift is small enough to correct during the burn. */
static bool should_brake(const vh_ship *ship, const vh_motion *motion, const approach *way,
                         double safe_speed)
{
    if (way->closing < safe_speed * (ship->mind->is_braking ? BRAKE_UNTIL : BRAKE_FROM))
        return false;
    if (ship->mind->is_braking)
        return true;
    const vh_handling *handling = ship->handling;
    double burn = way->closing * way->closing / (2 * vh_forward_thrust(handling));
    double drift = vh_length(vh_across(way->velocity, way->direction));
    return drift * way->distance <=
           way->closing * (AIMED_TOLERANCE * motion->tolerance + CORRECTABLE_MISS * burn);
}

/* A steady burn that ends at the goal. */
static void brake(const vh_ship *ship, const vh_motion *motion, const approach *way,
                  vh_course *course)
{
    vh_vec3 drift = vh_across(way->velocity, way->direction);
    double distance = way->distance;
    /* An upright ship eases off as it tilts back, so it aims to stop that much sooner. */
    if (ship->forces && vh_stays_upright(ship))
        distance = vh_max(distance / 2, distance - way->closing * vh_tilting_time(ship) / 2);
    course->velocity = vh_add_scaled(motion->velocity, drift, -DRIFT_GAIN);
    course->most_acceleration = vh_ratio(
        way->closing * vh_length(vh_add_scaled(way->velocity, drift, DRIFT_GAIN)), 2 * distance);
    course->slack = 0;
}

static void close_in(const vh_ship *ship, const vh_motion *motion, const approach *way,
                     vh_course *course)
{
    double speed = ship->forces ? vh_speed_to_brake_in(ship, way->direction, way->distance, 0)
                                : vh_approach_speed(ship, way->distance);
    bool is_naval = ship->handling->is_naval;
    /* Drag fades with the speed, so it cannot give a steady burn. */
    bool burns = !is_naval && !(ship->forces && vh_brakes_by_drag(ship));
    ship->mind->is_braking = burns && should_brake(ship, motion, way, speed);
    if (ship->mind->is_braking) {
        brake(ship, motion, way, course);
        return;
    }
    if (is_naval)
        speed = vh_min(speed, speed_to_turn_inside(ship, way, 0));
    else if (is_circling(ship, way))
        speed = 0;
    course->velocity = closing_velocity(motion, way->direction, speed);

    speed = vh_min(speed, motion->cruise);
    double harmless =
        vh_min(HARMLESS_MISS * motion->tolerance / way->distance, ARRIVAL_SLACK) * speed;
    course->slack = is_naval ? vh_min(motion->slack, ARRIVAL_SLACK * speed)
                             : vh_clamp(motion->slack, harmless, ARRIVAL_SLACK * speed);
    if (vh_is_zero(course->facing))
        course->facing = vh_unit_or(course->velocity, way->direction);
}

/* What an inertial ship wants sideways while it gains or loses speed. A long burn gives more of its
 * thrust to the drift, which would otherwise last as long as it does. A short one leaves a harmless
 * drift alone, so that the bow need not swing off the line on which the next burn will be. */
static vh_vec3 drift_correction(const vh_ship *ship, vh_vec3 drift, double error, double harmless)
{
    double burn = error / vh_forward_thrust(ship->handling);
    double weight = DRIFT_GAIN * vh_clamp(vh_ratio(burn, vh_turn_time(ship, SHORT_BURN)) - 1, 0, 1);
    vh_vec3 tolerated = vh_limit(drift, harmless);
    return vh_sub(tolerated,
                  vh_limit(vh_scale(vh_sub(drift, tolerated), weight), MOST_SIDEWAYS * error));
}

/* Through the goal, at no more than the exit speed. */
static void pass_through(const vh_ship *ship, const vh_motion *motion, const approach *way,
                         vh_course *course)
{
    double speed = vh_speed_to_slow_in(ship, way->distance, motion->exit_speed);
    bool is_naval = ship->handling->is_naval;
    vh_vec3 drift = vh_across(way->velocity, way->direction);
    if (is_naval)
        speed = vh_min(speed, speed_to_turn_inside(ship, way, AIMED_TOLERANCE * motion->tolerance));
    else if (is_circling(ship, way))
        speed = 0;
    course->velocity = closing_velocity(motion, way->direction, speed);
    speed = vh_min(speed, motion->cruise);
    double harmless =
        vh_min(HARMLESS_MISS * motion->tolerance / way->distance, PASSING_SLACK) * speed;
    course->slack = vh_clamp(motion->slack, is_naval ? 0 : harmless, PASSING_SLACK * speed);
    if (vh_is_zero(course->facing))
        course->facing = vh_unit_or(course->velocity, way->direction);
    if (!is_naval) {
        double error = vh_dot(vh_sub(course->velocity, ship->self->velocity), way->direction);
        course->velocity = vh_add(
            course->velocity, drift_correction(ship, drift, fabs(error), IGNORED_DRIFT * harmless));
    }
}

static void arrive(const vh_ship *ship, const vh_motion *motion, vh_course *course)
{
    vh_mind *mind = ship->mind;
    approach way = {.offset = vh_sub(motion->goal, ship->self->position),
                    .velocity = vh_sub(ship->self->velocity, motion->velocity)};
    way.distance = vh_length(way.offset);
    bool passes = motion->exit_speed > 0;
    mind->has_settled = way.distance == 0 || (!passes && will_stop_at_goal(ship, motion, &way));
    if (mind->has_settled)
        return;
    way.direction = vh_scale(way.offset, 1 / way.distance);
    way.closing = vh_dot(way.velocity, way.direction);
    mind->is_braking &= !passes;
    (passes ? pass_through : close_in)(ship, motion, &way, course);
}

/* The course is written in place, since copying a struct that has just been filled stalls. */
void vh_set_course(const vh_ship *ship, const vh_motion *motion, vh_course *course)
{
    course->velocity = vh_limit(motion->velocity, motion->cruise);
    course->most_acceleration = VH_ENDLESS;
    course->facing = motion->facing;
    course->up = motion->up;
    course->slack = motion->slack;
    course->keeps_way = motion->keeps_way;
    if (motion->arrives && ship->handling->can_move)
        arrive(ship, motion, course);
    else
        ship->mind->is_braking = ship->mind->has_settled = false;
}
