/* Predicts a ship's places and headings, and cuts the prediction short at its goal. */
#include "core/navigate/trajectory.h"

#include "core/flight/thrust.h"
#include "core/navigate/helm_model.h"

vh_helm_model vh_model_helm(const vh_neighbourhood *nearby)
{
    const vh_ship *ship = nearby->ship;
    double step = nearby->horizon / VH_TRAJECTORY_STEPS, cosine = 0, sine = 0;
    double turn = vh_min(VH_PI, step * (VH_PI / 2) / vh_turn_time(ship, VH_PI / 2));
    if (ship->handling->is_naval || !vh_is_round(ship->self))
        vh_sin_cos(turn, &sine, &cosine);
    return (vh_helm_model){ship, step, turn, cosine, sine, vh_length(ship->self->velocity)};
}

static void put_place(vh_trajectory *path, uint32_t step, vh_vec3 place)
{
    path->x[step] = place.x;
    path->y[step] = place.y;
    path->z[step] = place.z;
}

static vh_vec3 turn_bow(const vh_helm_model *model, vh_vec3 bow, vh_vec3 wanted)
{
    return vh_dot(bow, wanted) >= model->turn_cosine
               ? wanted
               : vh_turn_toward(bow, wanted, model->turn_cosine, model->turn_sine);
}

static void predict_bows(const vh_helm_model *model, vh_trajectory *path)
{
    path->bows[0] = model->ship->attitude->forward;
    for (uint32_t i = 0; i < VH_TRAJECTORY_STEPS; i++)
        path->bows[i + 1] = turn_bow(model, path->bows[i], path->heading);
}

/* How far a pull has moved the ship, as a multiple of itself, if nothing holds it for `lapse`
 * seconds and the speed from that then takes `recovery` seconds to shed. */
static double sag_after(double seconds, double lapse, double recovery)
{
    double falling = vh_min(seconds, lapse), rising = vh_min(seconds - falling, recovery);
    return falling * (falling / 2 + rising * (1 - vh_ratio(rising, 2 * recovery)));
}

/* As for any inertial ship, but with the thrust that it has that way, and the fall while it brings
 * its engine under it. */
static void predict_forced(const vh_helm_model *model, const vh_course *course, vh_trajectory *path)
{
    const vh_ship *ship = model->ship;
    vh_vec3 velocity = ship->self->velocity, change = vh_sub(path->velocity, velocity);
    vh_vec3 bow = ship->attitude->forward, wanted = vh_unit_or(change, bow);
    vh_vec3 pull = vh_sub(ship->forces->pull, ship->forces->curve);
    double error = vh_length(change), lapse = 0, most = course->most_acceleration;
    vh_burn burn = vh_plan_burn(ship, wanted, error, most);
    bool turns = !vh_is_zero(burn.bow) &&
                 (vh_stays_upright(ship) || error > vh_error_to_burn_at(ship, course));
    if (!vh_thrusters_hold(ship, pull)) {
        vh_vec3 up = vh_unit_or(vh_scale(pull, -1), bow);
        double lift = ship->steering->throttle * ship->forces->full->acceleration * vh_dot(bow, up);
        lapse = vh_time_to_face(ship, up) * (1 - vh_clamp(lift / vh_length(pull), 0, 1));
    }
    double recovery = lapse * vh_length(pull) / vh_forward_thrust(ship->handling);
    double gained = 0, displacement = 0;
    for (uint32_t i = 1; i <= VH_TRAJECTORY_STEPS; i++) {
        double seconds = i * model->step, before = gained;
        double lit = turns ? vh_clamp((seconds - burn.delay) / model->step, 0, 1) : 0;
        gained = vh_min(error,
                        gained + vh_min(vh_lerp(burn.idle, burn.thrust, lit), most) * model->step);
        displacement += (before + gained) * (model->step / 2);
        vh_vec3 place = vh_add_scaled(vh_scale(velocity, seconds), wanted, displacement);
        put_place(path, i,
                  vh_add_scaled(place, pull, lapse > 0 ? sag_after(seconds, lapse, recovery) : 0));
    }
    path->heading = turns ? burn.bow : bow;
}

void vh_predict_trajectories(const vh_helm_model *model, const vh_course *course,
                             vh_trajectory *paths, uint32_t count)
{
    const vh_ship *ship = model->ship;
    if (!ship->forces)
        VH_DISPATCH(ship->world->has_avx2, vh_fly_model)(model, course, paths, count);
    for (vh_trajectory *path = paths; path < paths + count; path++) {
        put_place(path, 0, VH_ZERO);
        path->known_steps = VH_TRAJECTORY_STEPS;
        if (ship->forces)
            predict_forced(model, course, path);
        if (!vh_is_round(ship->self))
            predict_bows(model, path);
    }
}

void vh_predict_trajectory(const vh_helm_model *model, const vh_course *course, vh_trajectory *path)
{
    path->velocity = course->velocity;
    vh_predict_trajectories(model, course, path, 1);
}

void vh_coast(const vh_helm_model *model, vh_trajectory *path)
{
    vh_vec3 velocity = model->ship->self->velocity;
    for (uint32_t i = 0; i <= VH_TRAJECTORY_STEPS; i++)
        put_place(path, i, vh_scale(velocity, i * model->step));
    path->heading = model->ship->attitude->forward;
    if (!vh_is_round(model->ship->self))
        predict_bows(model, path);
    path->known_steps = VH_TRAJECTORY_STEPS;
}

void vh_end_trajectory_at_goal(const vh_neighbourhood *nearby, const vh_helm_model *model,
                               vh_trajectory *path)
{
    const vh_ship *ship = nearby->ship;
    const vh_motion *motion = &nearby->intent->motion;
    if (!motion->arrives && !motion->halts)
        return;
    /* A fighting ship that passes through its goal flies straight on, unless a route turns there.
     */
    uint8_t way = ship->mind->routing.way;
    if (motion->exit_speed > 0 && nearby->intent->engagement == VH_ENGAGE_CHASE &&
        way != VH_WAY_ROUTE && way != VH_WAY_TRAIL)
        return;
    vh_vec3 goal_velocity = motion->arrives ? motion->velocity : nearby->intent->foe->velocity;
    vh_vec3 offset = vh_sub(motion->goal, ship->self->position);
    vh_vec3 direction = vh_unit_or(offset, VH_ZERO);
    /* It may be going too fast to stop there. */
    double overrun =
        motion->exit_speed > 0
            ? 0
            : vh_dot(vh_stopping_offset(ship, vh_sub(ship->self->velocity, goal_velocity)),
                     direction);
    double most = vh_max(vh_length(offset), overrun);
    for (uint32_t i = 1; i <= VH_TRAJECTORY_STEPS; i++) {
        double beyond = vh_dot(vh_add_scaled(vh_trajectory_point(path, i), goal_velocity,
                                             -(double)i * model->step),
                               direction) -
                        most;
        if (beyond > 0 && motion->exit_speed > 0) {
            path->known_steps = i - 1;
            return;
        }
        put_place(path, i,
                  vh_add_scaled(vh_trajectory_point(path, i), direction, -vh_max(0, beyond)));
    }
}
