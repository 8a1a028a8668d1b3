/* Steps the naval and the inertial flight model forward, coarsely, to predict a trajectory. */
#include "core/navigate/trajectory.h"

#include "core/flight/thrust.h"

/* These mimic the helm. A burn goes on until the error is this share of the slack, and the main
 * engine lights once the bow is within this many radians of the wanted direction. */
static const double BURN_END_SHARE = 0.2, BURN_ANGLE = 0.15;

vh_helm_model vh_model_helm(const vh_neighbourhood *nearby)
{
    vh_helm_model model = {.ship = nearby->ship, .step = nearby->horizon / VH_TRAJECTORY_STEPS};
    model.turn = vh_min(VH_PI, model.step * (VH_PI / 2) / vh_turn_time(nearby->ship, VH_PI / 2));
    model.speed = vh_length(nearby->ship->self->velocity);
    if (nearby->ship->handling->is_naval || !vh_is_round(nearby->ship->self))
        vh_sin_cos(model.turn, &model.turn_sine, &model.turn_cosine);
    return model;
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

static void predict_bows(const vh_helm_model *model, vh_vec3 wanted, vh_trajectory *path)
{
    path->bows[0] = model->ship->attitude->forward;
    for (uint32_t i = 0; !vh_is_round(model->ship->self) && i < VH_TRAJECTORY_STEPS; i++)
        path->bows[i + 1] = turn_bow(model, path->bows[i], wanted);
}

/* The whole turn lies in one plane, and is worked out there: x is the bow as it is now. */
static void predict_naval(const vh_helm_model *model, const vh_course *course, vh_trajectory *path)
{
    double most = model->ship->handling->acceleration * model->step;
    double speed = model->speed, full = vh_length(course->velocity);
    vh_vec3 ahead = model->ship->attitude->forward, wanted = vh_unit_or(course->velocity, ahead);
    vh_vec3 aside = vh_turn_toward(ahead, wanted, 0, 1);
    double end_x = vh_dot(wanted, ahead), end_y = vh_dot(wanted, aside);
    double bow_x = 1, bow_y = 0, x = 0, y = 0;
    for (uint32_t i = 1; i <= VH_TRAJECTORY_STEPS; i++) {
        bool ends = bow_x * end_x + bow_y * end_y >= model->turn_cosine;
        double next_x = ends ? end_x : bow_x * model->turn_cosine - bow_y * model->turn_sine;
        double next_y = ends ? end_y : bow_y * model->turn_cosine + bow_x * model->turn_sine;
        double mean_x = (bow_x + next_x) / 2, mean_y = (bow_y + next_y) / 2;
        double aim = course->keeps_way ? full : full * vh_max(0, mean_x * end_x + mean_y * end_y);
        aim = vh_max(aim, model->ship->handling->min_speed);
        double gain = vh_clamp(aim - speed, -most, most),
               distance = (speed + gain / 2) * model->step;
        x += mean_x * distance;
        y += mean_y * distance;
        bow_x = next_x;
        bow_y = next_y;
        speed += gain;
        put_place(path, i, vh_add_scaled(vh_scale(ahead, x), aside, y));
    }
    predict_bows(model, wanted, path);
}

/* All thrust is in one direction, so the path is the coasting line plus a distance in that
 * direction. */
static void predict_inertial(const vh_helm_model *model, const vh_course *course,
                             vh_trajectory *path)
{
    const vh_handling *handling = model->ship->handling;
    vh_vec3 velocity = model->ship->self->velocity, change = vh_sub(course->velocity, velocity);
    vh_vec3 bow = model->ship->attitude->forward, wanted = vh_unit_or(change, bow);
    double error = vh_length(change), angle = vh_rough_angle(vh_dot(bow, wanted));
    bool burns = error > course->slack * (model->ship->mind->is_burning ? BURN_END_SHARE : 1);
    /* Minus the number of steps until the engine lights. */
    double lit = 0 - (burns ? vh_ratio(vh_max(0, angle - BURN_ANGLE), model->turn) : VH_ENDLESS);
    double step = model->step, strafe = handling->strafe, acceleration = handling->acceleration;
    double most = course->most_acceleration, seconds = 0, gained = 0, displacement = 0;
    for (uint32_t i = 1; i <= VH_TRAJECTORY_STEPS; i++) {
        double thrust = strafe + acceleration * vh_clamp(lit + i, 0, 1), before = gained;
        gained = vh_min(error, gained + vh_min(thrust, most) * step);
        displacement += (before + gained) * (step / 2);
        seconds += step;
        put_place(path, i, vh_add_scaled(vh_scale(velocity, seconds), wanted, displacement));
    }
    predict_bows(model, burns ? wanted : bow, path);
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
    vh_vec3 velocity = ship->self->velocity, change = vh_sub(course->velocity, velocity);
    vh_vec3 bow = ship->attitude->forward, wanted = vh_unit_or(change, bow);
    vh_vec3 pull = vh_sub(ship->forces->pull, ship->forces->curve);
    double error = vh_length(change), lapse = 0, most = course->most_acceleration;
    vh_burn burn = vh_plan_burn(ship, wanted, error, most);
    bool turns = !vh_is_zero(burn.bow) &&
                 (vh_stays_upright(ship) ||
                  error > course->slack * (ship->mind->is_burning ? BURN_END_SHARE : 1));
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
    predict_bows(model, turns ? burn.bow : bow, path);
}

void vh_predict_trajectory(const vh_helm_model *model, const vh_course *course, vh_trajectory *path)
{
    put_place(path, 0, VH_ZERO);
    path->known_steps = VH_TRAJECTORY_STEPS;
    if (model->ship->forces)
        predict_forced(model, course, path);
    else
        (model->ship->handling->is_naval ? predict_naval : predict_inertial)(model, course, path);
}

void vh_coast(const vh_helm_model *model, vh_trajectory *path)
{
    vh_vec3 velocity = model->ship->self->velocity;
    for (uint32_t i = 0; i <= VH_TRAJECTORY_STEPS; i++)
        put_place(path, i, vh_scale(velocity, i * model->step));
    predict_bows(model, model->ship->attitude->forward, path);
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
