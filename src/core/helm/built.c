/* The built model: an inertial ship that stays level, and whose turning may push it about. The
 * throttles that give what is decided here are worked out when the host reads them. */
#include "core/world/built.h"
#include "core/helm/models.h"

/* Of its top speed: the error that a ship whose turning pushes it never tries to mend. */
static const double COARSEST = 0.004;

void vh_level_course(const vh_ship *ship, vh_course *course)
{
    course->velocity.z = ship->self->velocity.z;
    course->up = VH_SKYWARD;
    course->facing = vh_unit_or(vh_vec(course->facing.x, course->facing.y, 0), VH_ZERO);
    if (vh_build_of(ship->world, ship->self)->turn_push > 0)
        course->slack = vh_max(course->slack, COARSEST * ship->handling->max_speed);
}

/* Engines that point astern need no turn. Any others that it might add would only swing the error
 * round, away from the bow that is turning after it. */
void vh_brake_built(const vh_ship *ship, const vh_course *course)
{
    double astern = vh_dot(vh_sub(ship->self->velocity, course->velocity), ship->attitude->forward);
    double most = vh_min(course->most_acceleration, vh_build_of(ship->world, ship->self)->retro);
    if (astern > vh_rest_speed(ship) && most > ship->handling->strafe)
        ship->steering->strafe.x = -vh_min(astern / vh_response_time(ship), most);
}

/* Each turn of a ship without a wheel adds to its error of velocity, so it must be gentle when that
 * is small or has to stay so. The same goes for every correction of an overshoot. */
double vh_built_turn_rate(const vh_ship *ship, const vh_course *course)
{
    double push = vh_build_of(ship->world, ship->self)->turn_push, top = ship->handling->max_speed;
    if (push == 0)
        return ship->handling->turn_rate;
    double borne = ship->mind->helm.is_burning
                       ? vh_max(vh_distance(course->velocity, ship->self->velocity), COARSEST * top)
                       : vh_max(course->slack, 0.03 * top);
    double angle = vh_rough_angle(vh_dot(ship->attitude->forward, ship->steering->forward));
    return vh_min(vh_min(ship->handling->turn_rate, 0.25 * borne / push),
                  angle / (4 * vh_response_time(ship)));
}

vh_vec3 vh_effect_to_ask(const vh_ship *ship)
{
    const vh_build *build = vh_build_of(ship->world, ship->self);
    const vh_steering *steering = ship->steering;
    vh_vec3 wanted = steering->strafe;
    wanted.x += steering->throttle * ship->handling->acceleration;
    wanted.z =
        (steering->spin.z - ship->attitude->spin.z) / ship->dt * build->lever * build->turn_gain;
    return vh_skew(build, wanted, 1);
}
