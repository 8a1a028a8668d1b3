/* The built model: an inertial ship that stays level, and whose turning may push it about. The
 * throttles that give what is decided here are worked out when the host reads them. */
#include "core/helm/built.h"

#include "core/flight/forces.h"
#include "core/world/built.h"

/* A ship whose turning pushes it ignores errors of velocity under this share of its top speed. */
static const double LEAST_SLACK = 0.004;

/* While it only aims, it accepts an error of at least this share of its top speed. The push of a
 * turn may use this share of the error that it accepts. */
static const double AIMING_PUSH = 0.03, PUSH_SHARE = 0.25;

/* It spreads a turn over at least this many response times, since correcting an overshoot pushes it
 * too. */
static const double GENTLE_RESPONSES = 4;

void vh_level_course(const vh_ship *ship, vh_course *course)
{
    course->velocity.z = ship->self->velocity.z;
    course->up = VH_WORLD_UP;
    course->facing = vh_unit_or(vh_vec(course->facing.x, course->facing.y, 0), VH_ZERO);
    if (vh_build_of(ship->world, ship->self)->turn_push > 0)
        course->slack = vh_max(course->slack, LEAST_SLACK * vh_working_speed(ship));
}

/* Brakes with the retro engines, which need no turn. Sideways thrust is left out: it would only
 * swing the error away from the bow that is turning toward it. */
void vh_brake_built(const vh_ship *ship, const vh_course *course)
{
    double astern = vh_dot(vh_sub(ship->self->velocity, course->velocity), ship->attitude->forward);
    double most = vh_min(course->most_acceleration, vh_build_of(ship->world, ship->self)->retro);
    if (astern > vh_rest_speed(ship) && most > ship->handling->strafe)
        ship->steering->strafe.x = -vh_min(astern / vh_response_time(ship), most);
}

/* Without a wheel each turn adds to the error of velocity, so the ship turns gently when that error
 * is small or has to stay so. */
double vh_built_turn_rate(const vh_ship *ship, const vh_course *course)
{
    double push = vh_build_of(ship->world, ship->self)->turn_push, top = ship->handling->max_speed;
    if (push == 0)
        return ship->handling->turn_rate;
    double tolerated =
        ship->mind->is_burning
            ? vh_max(vh_distance(course->velocity, ship->self->velocity), LEAST_SLACK * top)
            : vh_max(course->slack, AIMING_PUSH * top);
    double angle = vh_rough_angle(vh_dot(ship->attitude->forward, ship->steering->forward));
    return vh_min(vh_min(ship->handling->turn_rate, PUSH_SHARE * tolerated / push),
                  angle / (GENTLE_RESPONSES * vh_response_time(ship)));
}

vh_vec3 vh_effect_to_ask(const vh_ship *ship)
{
    const vh_build *build = vh_build_of(ship->world, ship->self);
    const vh_steering *steering = ship->steering;
    vh_vec3 wanted = steering->strafe;
    wanted.x +=
        steering->throttle * (ship->forces ? ship->forces->full : ship->handling)->acceleration;
    wanted.z =
        (steering->spin.z - ship->attitude->spin.z) / ship->dt * build->lever * build->turn_gain;
    const vh_own_flight *own = vh_own_flight_of(ship->world, ship->self);
    if (own) {
        double per_force = vh_ratio(1, vh_force_factor(own, ship->spec));
        wanted = vh_vec(wanted.x * per_force, wanted.y * per_force,
                        wanted.z * vh_ratio(1, own->turn_factor));
    }
    return vh_rotate_by_thrust_axis(build, wanted, 1);
}
