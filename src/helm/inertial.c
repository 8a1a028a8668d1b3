/* The inertial model: the main engine pushes along the bow, which the guns want too. */
#include "helm/helm.h"

/* Whether turning the main engine onto the error, and back, beats leaving it to the strafe. */
static bool needs_main_engine(const vh_ship *ship, const vh_course *course, vh_vec3 direction,
                              double error)
{
    const vh_handling *handling = ship->handling;
    if (handling->acceleration == 0 || handling->turn_rate == 0)
        return false;
    if (handling->strafe == 0)
        return true;
    if (course->most_acceleration <= handling->strafe)
        return false;
    double turn = vh_time_to_face(ship, direction) + vh_response_time(ship);
    if (ship->mind->helm.is_burning)
        turn /= 2;
    return error / handling->strafe > turn + error / (handling->acceleration + handling->strafe);
}

/* Thrust that is off the line swings the error further round. The engine waits until the bow will
 * catch up with the error well before the burn is over. */
static bool is_aligned(const vh_ship *ship, const vh_course *course, vh_vec3 direction,
                       double error)
{
    const vh_handling *handling = ship->handling;
    double angle = vh_rough_angle(vh_dot(ship->attitude->forward, direction));
    double burn = error / vh_min(handling->acceleration, course->most_acceleration);
    double seconds = 0.5 * burn + ship->dt;
    return angle < 0.6 && angle * handling->seconds_per_radian <= seconds;
}

vh_vec3 vh_drive_inertial(const vh_ship *ship, const vh_course *course)
{
    const vh_handling *handling = ship->handling;
    vh_helm_memory *helm = &ship->mind->helm;
    vh_steering *steering = ship->steering;
    vh_vec3 change = vh_sub(course->velocity, ship->self->velocity), bow = ship->attitude->forward;
    double error = vh_length(change);
    steering->throttle = 0;
    steering->strafe = VH_ZERO;
    if (error <= vh_negligible_speed(ship)) {
        helm->is_burning = false;
        return vh_facing_or_hold(ship, course);
    }

    /* A burn, once begun, goes on until little is left, or the bow would swing to and fro. */
    vh_vec3 direction = vh_scale(change, 1 / error);
    double borne = vh_max(course->slack * (helm->is_burning ? 0.2 : 1),
                          vh_rest_speed(ship) * (helm->is_burning ? 0.5 : 1));
    helm->is_burning = error > borne && needs_main_engine(ship, course, direction, error);

    vh_vec3 demand = vh_scale(
        direction, vh_min(error * (1 / vh_response_time(ship)), course->most_acceleration));
    double push = vh_clamp(vh_dot(demand, bow), 0, handling->acceleration);
    if (helm->is_burning && !is_aligned(ship, course, direction, error))
        push = 0;
    steering->throttle = push / vh_max(handling->acceleration, DBL_MIN);
    if (handling->strafe > 0)
        steering->strafe = vh_limit(vh_add_scaled(demand, bow, -push), handling->strafe);
    return helm->is_burning ? direction : vh_facing_or_hold(ship, course);
}
