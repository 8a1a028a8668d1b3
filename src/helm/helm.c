/* Turning and rolling, which every flight model does alike. */
#include "helm/helm.h"

static const double NEGLIGIBLE_ANGLE = 1e-9;
static const double LONGEST_LAG = 4;

/* A host with angular inertia gives only part of the spin that was asked for. The helm takes that
 * as a lag: quick to believe, since overshooting is the worse fault, and slow to forget. */
static void learn_lag(const vh_ship *ship)
{
    vh_helm_memory *helm = &ship->mind->helm;
    vh_vec3 asked = vh_sub(ship->steering->spin, helm->last_spin);
    vh_vec3 given = vh_sub(ship->attitude->spin, helm->last_spin);
    double squared = vh_length_squared(asked), telling = 0.05 * ship->handling->turn_rate;
    helm->last_spin = ship->attitude->spin;
    if (squared <= telling * telling || !(ship->self->flags & VH_HAS_THOUGHT))
        return;
    double share = vh_dot(given, asked) / squared, step = ship->world->previous_dt;
    double lag = share > 0.9 ? 0 : vh_min(vh_ratio(step, vh_max(share, 0)) - step, LONGEST_LAG);
    double memory = lag > helm->turn_lag ? 0.2 : 1 + 2 * helm->turn_lag;
    helm->turn_lag += (lag - helm->turn_lag) * vh_min(1, step / memory);
    if (helm->turn_lag < 1e-6)
        helm->turn_lag = 0;
}

/* The rate that closes an angle as fast as it can be stopped again. */
static double closing_rate(const vh_ship *ship, double angle, double most)
{
    double response = vh_max(vh_response_time(ship), ship->mind->helm.turn_lag / 2);
    double braking = ship->settings->braking_share * ship->handling->turn_acceleration;
    if (ship->handling->turn_acceleration < VH_ENDLESS)
        return vh_min(most, vh_speed_to_stop_in(angle, braking, response));
    return vh_min(most, angle * (1 / response));
}

/* An angle of 0 to a half turn from its sine and cosine, both times `length`, with no branch. It is
 * exact when small, a twentieth short at a right angle, and up to an eighth over beyond that. */
static double angle_of(double sine, double cosine, double length)
{
    return vh_max(3 * sine / (2 * length + cosine), 1.5 - (VH_PI - 1.5) * cosine / length);
}

static vh_vec3 swing_toward(const vh_ship *ship, vh_vec3 facing, double most)
{
    const vh_attitude *attitude = ship->attitude;
    vh_vec3 axis = vh_cross(attitude->forward, facing);
    double cosine = vh_dot(attitude->forward, facing), lag = ship->mind->helm.turn_lag;
    double sine = vh_length(axis), angle = angle_of(sine, cosine, 1);
    if (sine < 1e-6 && cosine < 0) {
        axis = attitude->up;
        sine = 1;
    }
    if (lag > 0) {
        axis = vh_add_scaled(vh_scale(axis, vh_ratio(angle, sine)),
                             vh_across(attitude->spin, attitude->forward), -lag);
        sine = angle = vh_length(axis);
    }
    if (angle < NEGLIGIBLE_ANGLE)
        return VH_ZERO;
    return vh_scale(axis, closing_rate(ship, angle, most) * (1 / sine));
}

static double roll_toward(const vh_ship *ship, vh_vec3 up)
{
    const vh_attitude *attitude = ship->attitude;
    double above = vh_dot(up, attitude->up), aside = -vh_dot(up, vh_port_of(attitude));
    double squared = above * above + aside * aside;
    /* With the bow near the wanted up, any roll is as good as another. */
    if (squared < 0.04)
        return 0;
    double angle = copysign(angle_of(fabs(aside), above, sqrt(squared)), aside + 0);
    angle -= ship->mind->helm.turn_lag * vh_dot(attitude->spin, attitude->forward);
    if (fabs(angle) < NEGLIGIBLE_ANGLE)
        return 0;
    return copysign(closing_rate(ship, fabs(angle), ship->handling->roll_rate), angle) + 0;
}

void vh_throttle_up(const vh_ship *ship, const vh_course *course)
{
    vh_steering *steering = ship->steering;
    if (ship->settings->learn_turn_lag && !(ship->self->flags & VH_HOST_STEERS))
        learn_lag(ship);
    else
        ship->mind->helm.turn_lag = 0;
    steering->velocity = course->velocity;
    if (ship->self->flags & VH_IS_BUILT)
        steering->forward = vh_drive_built(ship, course);
    else if (ship->handling->is_naval)
        steering->forward = vh_drive_naval(ship, course);
    else
        steering->forward = vh_drive_inertial(ship, course);
}

void vh_steer(const vh_ship *ship, const vh_course *course)
{
    vh_steering *steering = ship->steering;
    const vh_attitude *attitude = ship->attitude;
    const vh_handling *handling = ship->handling;
    bool is_built = ship->self->flags & VH_IS_BUILT;
    bool is_flat = is_built || ship->world->def.dimensions == 2;
    steering->up = is_flat || vh_is_zero(course->up) ? VH_SKYWARD : course->up;
    vh_vec3 spin = swing_toward(ship, steering->forward,
                                is_built ? vh_built_turn_rate(ship, course) : handling->turn_rate);
    if (!is_flat)
        spin = vh_add_scaled(spin, attitude->forward, roll_toward(ship, steering->up));
    if (handling->turn_acceleration < VH_ENDLESS)
        spin = vh_add(attitude->spin, vh_limit(vh_sub(spin, attitude->spin),
                                               handling->turn_acceleration * ship->dt));
    steering->spin = spin;
    if (is_built)
        steering->effect = vh_effect_to_ask(ship);
}
