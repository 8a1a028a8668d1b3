/* Plans the turn at a waypoint. A naval ship rounds it on an arc. An inertial one turns its bow and
 * then burns along a parabola, or uses its strafe if that is quicker. */
#include "core/flight/corner.h"

#include "core/flight/thrust.h"

/* The share of the room that a turn is planned to use. The rest is for errors of timing. */
static const double PLANNED_ROOM = 0.4;

/* A turn counts as at least this many radians, to avoid dividing by zero. With the sine of half its
 * angle under the second number, there is no corner. */
static const double LEAST_ANGLE = 1e-3, STRAIGHT_ON = 1e-6;

/* A naval arc's radius is at least this share of the room, or a hairpin would stop the ship. */
static const double TIGHTEST_ARC = 0.5;

/* A corner is taken at no less than this many rest speeds, or this share of the top speed, so that
 * the ship never counts as stopping there. */
static const double LEAST_REST_SPEEDS = 4, LEAST_SPEED = 1e-9;

/* A long burn begins while the bow still has up to this many radians to turn, as the helm
 * allows. */
static const double EARLY_BURN_ANGLE = 0.6;

/* The share of the strafe on which a ship plans to slow down. The rest corrects its drift. */
static const double SLOWING_STRAFE = 0.6;

/* Under forces it plans to have slowed down in this share of the distance, for the same reason. */
static const double SLOWING_SHARE = 0.8;

/* The share of the bow's turning time that counts against the room. The turn begins before the
 * corner, so most of it is over by then. */
static const double LATE_TURN = 0.25;

vh_corner vh_corner_at(vh_vec3 before, vh_vec3 point, vh_vec3 after, double room)
{
    vh_vec3 in = vh_sub(point, before), out = vh_sub(after, point);
    vh_vec3 onward = vh_unit_or(out, vh_unit_or(in, VH_ZERO));
    return (vh_corner){vh_unit_or(in, onward), onward, vh_min(vh_length(in), vh_length(out)), room};
}

static double half_sine(const vh_corner *corner)
{
    return vh_min(1, vh_distance(corner->in, corner->out) / 2);
}

static double thrust_of(const vh_ship *ship)
{
    return ship->settings->braking_share * vh_forward_thrust(ship->handling);
}

/* The mean over a turn of that size, which includes the time to start and stop turning. */
static double seconds_per_radian(const vh_ship *ship, double radians)
{
    radians = vh_max(radians, LEAST_ANGLE);
    return vh_turn_time(ship, radians) / radians;
}

static double naval_speed(const vh_ship *ship, const vh_corner *corner)
{
    double sine = half_sine(corner), cosine = vh_cos_from_sin(sine),
           room = PLANNED_ROOM * corner->room;
    double radius =
        vh_min(vh_ratio(room * cosine, 1 - cosine), vh_ratio(0.5 * corner->leg * cosine, sine));
    double angle = vh_rough_angle(vh_dot(corner->in, corner->out));
    return vh_max(radius, TIGHTEST_ARC * room) / seconds_per_radian(ship, angle);
}

/* The highest speed at which a burn of `thrust`, begun after `delay`, keeps the ship within the
 * room and ends within the leg. `change` is the change of velocity for each unit of speed. A
 * parabola cuts its corner by a quarter of the distance to stop from that change, hence the 4. */
static double burning_speed(const vh_corner *corner, double thrust, double delay)
{
    double change = 2 * half_sine(corner), room = PLANNED_ROOM * corner->room;
    double within_room = vh_ratio(vh_speed_to_stop_in(room, 4 * thrust, LATE_TURN * delay), change);
    /* Along a gentle curve of short legs, the bow is still nearly in place from the last corner. */
    delay *= vh_min(1, vh_ratio(change * corner->leg, corner->room));
    return vh_min(within_room, vh_speed_to_stop_in(vh_max(corner->leg, room),
                                                   vh_ratio(thrust, 2 * change), delay));
}

double vh_corner_speed(const vh_ship *ship, const vh_corner *corner)
{
    const vh_handling *handling = ship->handling;
    double speed;
    if (half_sine(corner) < STRAIGHT_ON) {
        speed = handling->max_speed;
    } else if (handling->is_naval) {
        speed = naval_speed(ship, corner);
    } else {
        double turning = vh_turn_time(ship, VH_PI * (0.5 + 0.5 * half_sine(corner)));
        speed = burning_speed(corner, thrust_of(ship), turning);
        if (handling->strafe > 0)
            speed = vh_max(speed, burning_speed(corner, handling->strafe, vh_response_time(ship)));
    }
    return vh_clamp(
        speed, vh_max(LEAST_REST_SPEEDS * vh_rest_speed(ship), LEAST_SPEED * handling->max_speed),
        handling->max_speed);
}

double vh_corner_lead(const vh_ship *ship, const vh_corner *corner, double speed)
{
    const vh_handling *handling = ship->handling;
    double sine = half_sine(corner), cosine = vh_cos_from_sin(sine);
    if (handling->is_naval) {
        double angle = vh_rough_angle(vh_dot(corner->in, corner->out));
        double lead = speed * seconds_per_radian(ship, angle) * vh_ratio(sine, cosine);
        return vh_min(lead, vh_ratio(PLANNED_ROOM * corner->room * (1 + cosine), sine)) +
               speed * ship->dt;
    }
    vh_vec3 push = vh_unit_or(vh_sub(corner->out, corner->in), ship->attitude->forward);
    if (ship->forces) {
        vh_burn burn = vh_plan_burn(ship, push, 2 * speed * sine, VH_ENDLESS);
        double late = burn.delay * (1 - vh_min(1, vh_ratio(burn.idle, burn.thrust)));
        return speed * (late + vh_ratio(speed * sine, burn.thrust) + ship->dt);
    }
    double turning = vh_time_to_face(ship, push),
           half_burn = vh_ratio(speed * sine, thrust_of(ship));

    double seconds =
        turning + half_burn -
        0.5 * vh_min(vh_min(turning, half_burn), EARLY_BURN_ANGLE * handling->seconds_per_radian);
    return speed * (vh_min(seconds, vh_ratio(speed * sine, handling->strafe)) + ship->dt);
}

/* A steady change of velocity that takes a time t cuts the corner by change * t / 8. */
double vh_room_to_turn(const vh_ship *ship, double radians, double speed)
{
    const vh_handling *handling = ship->handling;
    double change = radians * speed;
    if (handling->is_naval)
        return change * vh_turn_time(ship, radians) / 8 / PLANNED_ROOM;
    double turning =
        LATE_TURN * vh_turn_time(ship, VH_PI / 2) + vh_ratio(change, 8 * thrust_of(ship));
    return change * vh_min(turning, vh_ratio(change, 8 * handling->strafe)) / PLANNED_ROOM;
}

double vh_speed_to_slow_in(const vh_ship *ship, double distance, double exit_speed)
{
    if (ship->forces)
        return vh_max(exit_speed,
                      vh_speed_to_brake_in(ship, vh_direction_of_flight(ship),
                                           SLOWING_SHARE * vh_max(distance, 0), exit_speed));
    const vh_handling *handling = ship->handling;
    double response = vh_response_time(ship), thrust = thrust_of(ship);
    double delay =
        handling->is_naval ? VH_THRUST_DELAY * response : vh_turn_time(ship, VH_PI) + response;
    double squared = exit_speed * exit_speed;
    distance = vh_max(distance, 0);
    double speed = vh_speed_to_stop_in(distance + vh_ratio(squared, 2 * thrust), thrust, delay);
    if (handling->strafe > 0) {

        double strafe = SLOWING_STRAFE * handling->strafe;
        speed = vh_max(speed, vh_speed_to_stop_in(distance + vh_ratio(squared, 2 * strafe), strafe,
                                                  VH_THRUST_DELAY * response));
    }
    return vh_max(speed, exit_speed);
}
