#include "navigate/dodge_path.h"

/* What a step costs for coming within the margin, and for touching. */
static const double GRAZE = 1, STRIKE = 16;

vh_helm_model vh_model_helm(const vh_look *look)
{
    vh_helm_model model = {.ship = look->ship, .step = look->horizon / VH_PATH_STEPS};
    model.turn = vh_min(VH_PI, model.step * (VH_PI / 2) / vh_turn_time(look->ship, VH_PI / 2));
    double speed = vh_length(look->ship->self->velocity) + look->ship->handling->max_speed;
    model.longest = speed * look->horizon;
    if (look->ship->handling->is_naval || look->ship->self->half_length > 0)
        vh_sin_cos(model.turn, &model.turn_sine, &model.turn_cosine);
    return model;
}

static vh_vec3 swing(const vh_helm_model *model, vh_vec3 bow, vh_vec3 wanted)
{
    return vh_dot(bow, wanted) >= model->turn_cosine
               ? wanted
               : vh_turn_toward(bow, wanted, model->turn_cosine, model->turn_sine);
}

/* The whole turn lies in one plane, and is worked out there: x is the bow as it is now. */
static void foresee_naval(const vh_helm_model *model, const vh_course *course, vh_path *path)
{
    double most = model->ship->handling->acceleration * model->step;
    double speed = vh_length(model->ship->self->velocity), full = vh_length(course->velocity);
    vh_vec3 ahead = path->bows[0], wanted = vh_unit_or(course->velocity, ahead);
    vh_vec3 aside = vh_turn_toward(ahead, wanted, 0, 1);
    double end_x = vh_dot(wanted, ahead), end_y = vh_dot(wanted, aside);
    double bow_x = 1, bow_y = 0, x = 0, y = 0;
    for (uint32_t i = 1; i <= VH_PATH_STEPS; i++) {
        bool ends = bow_x * end_x + bow_y * end_y >= model->turn_cosine;
        double next_x = ends ? end_x : bow_x * model->turn_cosine - bow_y * model->turn_sine;
        double next_y = ends ? end_y : bow_y * model->turn_cosine + bow_x * model->turn_sine;
        double mean_x = (bow_x + next_x) / 2, mean_y = (bow_y + next_y) / 2;
        double aim = course->keeps_way ? full : full * vh_max(0, mean_x * end_x + mean_y * end_y);
        double gain = vh_clamp(aim - speed, -most, most), run = (speed + gain / 2) * model->step;
        x += mean_x * run;
        y += mean_y * run;
        bow_x = next_x;
        bow_y = next_y;
        speed += gain;
        path->places[i] = vh_add_scaled(vh_scale(ahead, x), aside, y);
        path->bows[i] = model->ship->self->half_length > 0
                            ? vh_add_scaled(vh_scale(ahead, bow_x), aside, bow_y)
                            : ahead;
    }
}

static void foresee_inertial(const vh_helm_model *model, const vh_course *course, vh_path *path)
{
    const vh_handling *handling = model->ship->handling;
    vh_vec3 velocity = model->ship->self->velocity, change = vh_sub(course->velocity, velocity);
    vh_vec3 wanted = vh_unit_or(change, path->bows[0]);
    double error = vh_length(change), angle = vh_rough_angle(vh_dot(path->bows[0], wanted));
    bool burns = error > course->slack * (model->ship->mind->helm.is_burning ? 0.2 : 1);
    /* In steps, until the engine lights. */
    double wait = burns ? vh_ratio(vh_max(0, angle - 0.15), model->turn) : VH_ENDLESS;
    for (uint32_t i = 0; i < VH_PATH_STEPS; i++) {
        double thrust = handling->strafe + handling->acceleration * vh_clamp(i + 1 - wait, 0, 1);
        double gain = vh_min(error, vh_min(thrust, course->most_acceleration) * model->step);
        path->places[i + 1] =
            vh_add_scaled(path->places[i], vh_add_scaled(velocity, wanted, gain / 2), model->step);
        bool swings = burns && model->ship->self->half_length > 0;
        path->bows[i + 1] = swings ? swing(model, path->bows[i], wanted) : path->bows[i];
        velocity = vh_add_scaled(velocity, wanted, gain);
        error -= gain;
    }
}

static void put_roughly(vh_path *path)
{
    for (uint32_t i = 0; i <= VH_PATH_STEPS; i++) {
        path->rough[0][i] = (float)path->places[i].x;
        path->rough[1][i] = (float)path->places[i].y;
        path->rough[2][i] = (float)path->places[i].z;
    }
}

void vh_foresee(const vh_helm_model *model, const vh_course *course, vh_path *path)
{
    path->places[0] = VH_ZERO;
    path->bows[0] = model->ship->attitude->forward;
    path->step = model->step;
    path->length = model->longest;
    path->known_steps = VH_PATH_STEPS;
    (model->ship->handling->is_naval ? foresee_naval : foresee_inertial)(model, course, path);
    put_roughly(path);
}

void vh_coast(const vh_helm_model *model, vh_path *path)
{
    for (uint32_t i = 0; i <= VH_PATH_STEPS; i++) {
        path->places[i] = vh_scale(model->ship->self->velocity, i * model->step);
        path->bows[i] = model->ship->attitude->forward;
    }
    path->step = model->step;
    path->length = model->longest;
    path->known_steps = VH_PATH_STEPS;
    put_roughly(path);
}

void vh_end_path_at_goal(const vh_look *look, vh_path *path)
{
    const vh_ship *ship = look->ship;
    const vh_motion *motion = &look->intent->motion;
    if (!motion->arrives && !motion->halts)
        return;
    vh_vec3 carried = motion->arrives ? motion->velocity : look->intent->foe->velocity;
    vh_vec3 offset = vh_sub(motion->goal, ship->self->position);
    vh_vec3 way = vh_unit_or(offset, VH_ZERO);
    /* It may be going too fast to stop there. */
    double overrun =
        motion->exit_speed > 0
            ? 0
            : vh_dot(vh_stopping_run(ship, vh_sub(ship->self->velocity, carried)), way);
    double most = vh_max(vh_length(offset), overrun);
    for (uint32_t i = 1; i <= VH_PATH_STEPS; i++) {
        double beyond =
            vh_dot(vh_add_scaled(path->places[i], carried, -(double)i * path->step), way) - most;
        if (beyond > 0 && motion->exit_speed > 0) {
            path->known_steps = i - 1;
            return;
        }
        path->places[i] = vh_add_scaled(path->places[i], way, -vh_max(0, beyond));
    }
    put_roughly(path);
}

static double squared_miss(vh_vec3 start, vh_vec3 span)
{
    return vh_length_squared(vh_add_scaled(start, span, vh_nearest_time(start, span, 1)));
}

/* The same for two spines. They are nearest at an end of one, unless they cross. */
static double squared_miss_of_spines(vh_vec3 start, vh_vec3 span, vh_vec3 own, vh_vec3 other)
{
    vh_vec3 end = vh_add(start, span);
    double least = vh_length_squared(
        vh_between_segments(vh_scale(own, 2), vh_sub(vh_add(end, own), other), vh_scale(other, 2)));
    for (int side = -1; side <= 1; side += 2) {
        vh_vec3 theirs = vh_between_segments(vh_scale(own, 2),
                                             vh_add_scaled(vh_add(start, own), other, side), span);
        vh_vec3 ours = vh_between_segments(vh_scale(other, 2),
                                           vh_add_scaled(vh_add(start, other), own, side), span);
        least = vh_min(least, vh_min(vh_length_squared(theirs), vh_length_squared(ours)));
    }
    return least;
}

/* The outer half of the margin is cheap, so that a narrow gap can be passed; the rest is not. */
static double cost_of_gap(const vh_neighbour *neighbour, double gap)
{
    double depth = vh_max(0, 1 - gap / neighbour->margin), squared = depth * depth;
    if (gap < 0)
        return (GRAZE + STRIKE) * (1 - 2 * gap / neighbour->contact);
    return squared * (GRAZE + STRIKE * squared * squared);
}

static inline vh_quad3 rough_places(const vh_path *path, uint32_t first)
{
    return (vh_quad3){vh_quad_at(path->rough[0] + first), vh_quad_at(path->rough[1] + first),
                      vh_quad_at(path->rough[2] + first)};
}

/* A bit for each step in which the centres may come within `reach`. Most have none, so all are
 * first tried together in single precision, with room for its rounding. */
static uint32_t steps_within(const vh_path *path, const vh_neighbour *neighbour, double reach)
{
    static const float MOMENTS[VH_PATH_STEPS] = {0, -1, -2, -3, -4, -5, -6, -7};
    vh_vec3 at = neighbour->offset, by = vh_scale(neighbour->velocity, path->step);
    vh_quad3 offset = vh_quad3_of(at.x, at.y, at.z), drift = vh_quad3_of(by.x, by.y, by.z);
    double size =
        fabs(at.x) + fabs(at.y) + fabs(at.z) + 16 * (fabs(by.x) + fabs(by.y) + fabs(by.z));
    float wide = (float)(reach + 1e-5 * (reach + size + path->length) + 1e-14);
    uint32_t found = 0;
    for (uint32_t i = 0; i < VH_PATH_STEPS; i += VH_LANES) {
        vh_quad3 from = rough_places(path, i);
        vh_quad3 start = vh_quad3_sub(vh_quad3_less(offset, drift, vh_quad_at(MOMENTS + i)), from);
        vh_quad3 back = vh_quad3_sub(vh_quad3_sub(rough_places(path, i + 1), from), drift);
        vh_quad share = vh_quad_div(vh_quad3_dot(start, back),
                                    vh_quad_max(vh_quad3_dot(back, back), vh_quad_of(1e-30F)));
        share = vh_quad_min(vh_quad_max(share, vh_quad_of(0)), vh_quad_of(1));
        vh_quad3 miss = vh_quad3_less(start, back, share);
        found |= vh_quad_at_most(vh_quad3_dot(miss, miss), vh_quad_of(wide * wide)) << i;
    }
    return found;
}

vh_risk vh_risk_of(const vh_look *look, const vh_path *path, const vh_neighbour *neighbour)
{
    const vh_ship *ship = look->ship;
    const vh_entity *other = neighbour->entity;
    vh_risk risk = {0, 0};
    double spines = ship->self->half_length + other->half_length;
    /* A ship that is already too near need only not get any nearer. */
    double near =
        neighbour->contact + vh_min(neighbour->margin, neighbour->gap - 0.01 * neighbour->margin);
    uint32_t close = near > 0 ? steps_within(path, neighbour, near + spines) : 0;
    if (!close)
        return risk;
    double borne = cost_of_gap(neighbour, neighbour->gap);
    uint32_t steps = other->flags & VH_IS_SHIP ? VH_PATH_STEPS : path->known_steps;
    /* What drifts may have come up to the corner since the route was planned. */
    steps += steps < VH_PATH_STEPS && !vh_is_zero(neighbour->velocity);
    vh_vec3 drift = vh_scale(neighbour->velocity, path->step);
    for (close &= (1U << steps) - 1; close; close &= close - 1) {
        uint32_t i = vh_lowest_bit(close);
        vh_vec3 start = vh_sub(vh_add_scaled(neighbour->offset, drift, i), path->places[i]);
        vh_vec3 span = vh_sub(drift, vh_sub(path->places[i + 1], path->places[i]));
        double squared =
            spines == 0
                ? squared_miss(start, span)
                : squared_miss_of_spines(start, span,
                                         vh_scale(path->bows[i + 1], ship->self->half_length),
                                         vh_half_spine(ship->world, other));
        if (squared >= near * near)
            continue;
        /* Later steps count for less, since there is still time to mend them. */
        double weight = 1 - (i + 0.5) / (VH_PATH_STEPS + 0.5);
        risk.seconds = risk.cost > 0 ? risk.seconds : (i + 0.5) * path->step;
        risk.cost += weight * (cost_of_gap(neighbour, sqrt(squared) - neighbour->contact) - borne);
    }
    return risk;
}
