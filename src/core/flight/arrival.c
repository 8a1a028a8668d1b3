#include "core/flight/arrival.h"

#include "core/flight/corner.h"

/* The goal as the ship sees it, in the goal's own frame of motion. */
typedef struct approach {
    vh_vec3 offset, direction, velocity;
    double distance, closing;
} approach;

/* Aiming for half the tolerance leaves the other half for errors, and keeps this from flapping. */
static bool will_stop_at_goal(const vh_ship *ship, const vh_motion *motion, const approach *way)
{
    double allowed = motion->tolerance * (ship->mind->helm.has_settled ? 1 : 0.5);
    /* Most of a journey is further off than the longest stop, which is quicker to work out. */
    double speed = vh_length(way->velocity);
    double seconds = vh_longest_stop(ship, speed, 1) + vh_response_time(ship);
    if (way->distance > speed * seconds + allowed)
        return false;
    vh_vec3 miss = vh_sub(way->offset, vh_stopping_run(ship, way->velocity));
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

/* The circle on which a naval ship turns must pass inside the goal, or within `miss` of it, or it
 * would orbit it. */
static double speed_to_turn_inside(const vh_ship *ship, const approach *way, double miss)
{
    double ahead = vh_dot(ship->attitude->forward, way->direction);
    double abeam = ahead > 0 ? vh_other_leg(ahead) : 1;
    return vh_ratio(0.4 * ship->handling->turn_rate * way->distance,
                    vh_max(0, abeam - miss / way->distance));
}

/* The line to the goal swings faster than the bow can well follow, so thrust meant to close on the
 * goal would only feed the circle. */
static bool is_circling(const vh_ship *ship, const approach *way)
{
    double drift = vh_length(vh_across(way->velocity, way->direction));
    return ship->handling->turn_rate > 0 && drift > fabs(way->closing) &&
           drift * vh_turn_time(ship, 0.5) > 0.25 * way->distance;
}

/* An inertial ship cannot mend a sideways drift while it turns round, so it brakes only once the
 * drift is small enough to mend during the burn. Begun, braking lasts while there is way on. */
static bool should_brake(const vh_ship *ship, const vh_motion *motion, const approach *way,
                         double safe_speed)
{
    if (way->closing < safe_speed * (ship->mind->helm.is_braking ? 0.5 : 0.98))
        return false;
    if (ship->mind->helm.is_braking)
        return true;
    const vh_handling *handling = ship->handling;
    double burn = way->closing * way->closing / (2 * vh_forward_thrust(handling));
    double drift = vh_length(vh_across(way->velocity, way->direction));
    return drift * way->distance <= way->closing * (0.5 * motion->tolerance + 0.1 * burn);
}

/* A steady burn that ends at the goal. Sideways drift is fought four times as hard as speed, since
 * anything under three times lets the miss outlive the distance. */
static void brake(const vh_motion *motion, const approach *way, vh_course *course)
{
    vh_vec3 drift = vh_across(way->velocity, way->direction);
    course->velocity = vh_add_scaled(motion->velocity, drift, -3);
    course->most_acceleration = vh_ratio(
        way->closing * vh_length(vh_add_scaled(way->velocity, drift, 3)), 2 * way->distance);
    course->slack = 0;
}

static void close_in(const vh_ship *ship, const vh_motion *motion, const approach *way,
                     vh_course *course)
{
    double speed = vh_approach_speed(ship, way->distance);
    bool is_naval = ship->handling->is_naval;
    ship->mind->helm.is_braking = !is_naval && should_brake(ship, motion, way, speed);
    if (ship->mind->helm.is_braking) {
        brake(motion, way, course);
        return;
    }
    if (is_naval)
        speed = vh_min(speed, speed_to_turn_inside(ship, way, 0));
    else if (is_circling(ship, way))
        speed = 0;
    course->velocity = closing_velocity(motion, way->direction, speed);
    /* Slack must not keep a ship from setting off; nor need it mend an error that will not miss. */
    speed = vh_min(speed, motion->cruise);
    double harmless = vh_min(0.25 * motion->tolerance / way->distance, 0.25) * speed;
    course->slack = is_naval ? vh_min(motion->slack, 0.25 * speed)
                             : vh_clamp(motion->slack, harmless, 0.25 * speed);
    if (vh_is_zero(course->facing))
        course->facing = vh_unit_or(course->velocity, way->direction);
}

/* What an inertial ship wants sideways while it gains or loses speed. A long burn gives more of its
 * thrust to the drift, which would otherwise last as long as it does. A short one leaves a harmless
 * drift alone, so that the bow need not swing off the line on which the next burn will be. */
static vh_vec3 answer_to_drift(const vh_ship *ship, vh_vec3 drift, double error, double harmless)
{
    double burn = error / vh_forward_thrust(ship->handling);
    double weight = 3 * vh_clamp(vh_ratio(burn, vh_turn_time(ship, VH_PI / 4)) - 1, 0, 1);
    vh_vec3 borne = vh_limit(drift, harmless);
    return vh_sub(borne, vh_limit(vh_scale(vh_sub(drift, borne), weight), 0.75 * error));
}

/* Through the goal, at no more than the exit speed. */
static void pass_through(const vh_ship *ship, const vh_motion *motion, const approach *way,
                         vh_course *course)
{
    double speed = vh_speed_to_slow_in(ship, way->distance, motion->exit_speed);
    bool is_naval = ship->handling->is_naval;
    vh_vec3 drift = vh_across(way->velocity, way->direction);
    if (is_naval)
        speed = vh_min(speed, speed_to_turn_inside(ship, way, 0.5 * motion->tolerance));
    else if (is_circling(ship, way))
        speed = 0;
    course->velocity = closing_velocity(motion, way->direction, speed);
    speed = vh_min(speed, motion->cruise);
    double harmless = vh_min(0.25 * motion->tolerance / way->distance, 0.1) * speed;
    course->slack = vh_clamp(motion->slack, is_naval ? 0 : harmless, 0.1 * speed);
    if (vh_is_zero(course->facing))
        course->facing = vh_unit_or(course->velocity, way->direction);
    if (!is_naval) {
        double error = vh_dot(vh_sub(course->velocity, ship->self->velocity), way->direction);
        course->velocity =
            vh_add(course->velocity, answer_to_drift(ship, drift, fabs(error), 0.5 * harmless));
    }
}

vh_course vh_course_for(const vh_ship *ship, const vh_motion *motion)
{
    vh_helm_memory *helm = &ship->mind->helm;
    vh_course course = {.velocity = vh_limit(motion->velocity, motion->cruise),
                        .most_acceleration = VH_ENDLESS,
                        .facing = motion->facing,
                        .up = motion->up,
                        .slack = motion->slack,
                        .keeps_way = motion->keeps_way};
    if (!motion->arrives || !ship->handling->can_move) {
        helm->is_braking = helm->has_settled = false;
        return course;
    }
    approach way = {.offset = vh_sub(motion->goal, ship->self->position),
                    .velocity = vh_sub(ship->self->velocity, motion->velocity)};
    way.distance = vh_length(way.offset);
    bool passes = motion->exit_speed > 0;
    helm->has_settled = way.distance == 0 || (!passes && will_stop_at_goal(ship, motion, &way));
    if (helm->has_settled)
        return course;
    way.direction = vh_scale(way.offset, 1 / way.distance);
    way.closing = vh_dot(way.velocity, way.direction);
    helm->is_braking &= !passes;
    (passes ? pass_through : close_in)(ship, motion, &way, &course);
    return course;
}
