/* Steps the naval and the inertial flight model forward, coarsely, with one trajectory in each SIMD
 * lane. Each step waits for the last, so four trajectories take little longer than one. */
#include "core/navigate/helm_model.h"

#include "core/base/simd_geometry.h"

/* The main engine lights once the bow is within this many radians of the wanted direction. */
static const double BURN_ANGLE = 0.15;

typedef struct path_job {
    vh_trajectory *path;
} path_job;

typedef struct plane_point {
    double x[VHD_LANES], y[VHD_LANES];
} plane_point;

/* Each trajectory lies in one plane, and is worked out there. The axes need not be square. */
typedef struct plane_paths {
    vh_vec3 x_axis; /* which all of them share */
    vhd_vec3 y_axis, heading;
    plane_point places[VH_TRAJECTORY_STEPS];
} plane_paths;

VH_INLINE vhd_vec3 direction_or(vhd_vec3 v, vhd_mask has_length, vh_vec3 fallback)
{
    return vhd_pick3(has_length, vhd_scale(v, vhd_divide(has_length, vhd_of(1), vhd_length(v))),
                     vhd_of3(fallback));
}

/* The unit vector square to `ahead`, on the side of `wanted`. */
VH_INLINE vhd_vec3 side_toward(vh_vec3 ahead, vhd_vec3 wanted)
{
    vhd_vec3 side = vhd_across(wanted, vhd_of3(ahead));
    vhd_mask is_off = vhd_length_squared(side) > VH_PARALLEL;
    return direction_or(side, is_off, vhd_bits(vhd_not(is_off)) ? vh_right_of(ahead) : ahead);
}

/* The plane is that of the turn, and x is the bow as it is now. */
VH_INLINE void fly_naval(const vh_helm_model *model, const vh_course *course, vhd_vec3 velocity,
                         plane_paths *paths)
{
    const vh_handling *handling = model->ship->handling;
    const vh_vec3 ahead = model->ship->attitude->forward;
    const double cosine = model->turn_cosine, sine = model->turn_sine, step = model->step;
    vhd_vec3 wanted =
        direction_or(velocity, vhd_length_squared(velocity) > VH_LEAST_DIVISOR, ahead);
    vhd_vec3 aside = side_toward(ahead, wanted);
    vhd_real end_x = vhd_dot(wanted, vhd_of3(ahead)), end_y = vhd_dot(wanted, aside);
    vhd_real most = vhd_of(handling->acceleration * step), least = vhd_of(handling->min_speed);
    vhd_real speed = vhd_of(model->speed), full = vhd_length(velocity);
    vhd_real bow_x = vhd_of(1), bow_y = vhd_of(0), x = vhd_of(0), y = vhd_of(0);
    for (plane_point *place = paths->places; place < paths->places + VH_TRAJECTORY_STEPS; place++) {
        vhd_mask ends = bow_x * end_x + bow_y * end_y >= cosine;
        vhd_real next_x = vhd_pick(ends, end_x, bow_x * cosine - bow_y * sine);
        vhd_real next_y = vhd_pick(ends, end_y, bow_y * cosine + bow_x * sine);
        vhd_real mean_x = (bow_x + next_x) / 2, mean_y = (bow_y + next_y) / 2;
        vhd_real aim =
            course->keeps_way ? full : full * vhd_max(vhd_of(0), mean_x * end_x + mean_y * end_y);
        vhd_real gain = vhd_clamp(vhd_max(aim, least) - speed, -most, most);
        vhd_real distance = (speed + gain / 2) * step;
        x += mean_x * distance;
        y += mean_y * distance;
        bow_x = next_x;
        bow_y = next_y;
        speed += gain;
        vhd_store(place->x, x);
        vhd_store(place->y, y);
    }
    paths->x_axis = ahead;
    paths->y_axis = aside;
    paths->heading = wanted;
}

/* All thrust is in one direction. So x counts the seconds along the coasting line, and y is the
 * distance in that direction. */
VH_INLINE void fly_inertial(const vh_helm_model *model, const vh_course *course, vhd_vec3 velocity,
                            plane_paths *paths)
{
    const vh_ship *ship = model->ship;
    const vh_vec3 bow = ship->attitude->forward;
    const double strafe = ship->handling->strafe, acceleration = ship->handling->acceleration;
    const double step = model->step;
    vhd_vec3 change = vhd_sub(velocity, vhd_of3(ship->self->velocity));
    vhd_vec3 wanted = direction_or(change, vhd_length_squared(change) > VH_LEAST_DIVISOR, bow);
    vhd_real error = vhd_length(change), angle = vhd_rough_angle(vhd_dot(vhd_of3(bow), wanted));
    vhd_mask burns = error > vh_error_to_burn_at(ship, course);
    vhd_real turning = vhd_ratio(vhd_max(vhd_of(0), angle - BURN_ANGLE), vhd_of(model->turn));
    vhd_real unlit_steps = vhd_pick(burns, turning, vhd_of(VH_ENDLESS));
    vhd_real most = vhd_of(course->most_acceleration), one = vhd_of(1), steps = vhd_of(0);
    vhd_real seconds = vhd_of(0), gained = vhd_of(0), displacement = vhd_of(0);
    for (plane_point *place = paths->places; place < paths->places + VH_TRAJECTORY_STEPS; place++) {
        steps += one;
        vhd_real thrust = strafe + acceleration * vhd_clamp(steps - unlit_steps, vhd_of(0), one);
        vhd_real before = gained;
        gained = vhd_min(error, gained + vhd_min(thrust, most) * step);
        displacement += (before + gained) * (step / 2);
        seconds += step;
        vhd_store(place->x, seconds);
        vhd_store(place->y, displacement);
    }
    paths->x_axis = ship->self->velocity;
    paths->y_axis = wanted;
    paths->heading = vhd_pick3(burns, wanted, vhd_of3(bow));
}

VH_INLINE vh_vec3 vector_in_lane(const vhd_vec3 *v, uint32_t lane)
{
    return vh_vec(vhd_lane(v->x, lane), vhd_lane(v->y, lane), vhd_lane(v->z, lane));
}

/* Takes one trajectory out of its plane. Here each lane holds a step. */
VH_INLINE void put_in_space(const plane_paths *paths, uint32_t lane, vh_trajectory *path)
{
    vhd_vec3 x_axis = vhd_of3(paths->x_axis);
    vhd_vec3 y_axis = vhd_of3(vector_in_lane(&paths->y_axis, lane));
    for (uint32_t i = 0; i < VH_TRAJECTORY_STEPS; i += VHD_LANES) {
        vhd_vec3 place = vhd_add_scaled(vhd_scale(x_axis, VHD_GET(paths->places + i, x[lane])),
                                        y_axis, VHD_GET(paths->places + i, y[lane]));
        vhd_store(path->x + i + 1, place.x);
        vhd_store(path->y + i + 1, place.y);
        vhd_store(path->z + i + 1, place.z);
    }
    path->heading = vector_in_lane(&paths->heading, lane);
}

void VH_KERNEL(vh_fly_model)(const vh_helm_model *model, const vh_course *course,
                             vh_trajectory *paths, uint32_t count)
{
    for (uint32_t first = 0; first < count; first += VHD_LANES) {
        path_job group[VHD_LANES];
        for (uint32_t lane = 0; lane < VHD_LANES; lane++)
            group[lane].path = &paths[first + lane < count ? first + lane : first];
        vhd_vec3 velocity =
            vhd_vec(VHD_GET(group, path->velocity.x), VHD_GET(group, path->velocity.y),
                    VHD_GET(group, path->velocity.z));
        plane_paths flown;
        if (model->ship->handling->is_naval)
            fly_naval(model, course, velocity, &flown);
        else
            fly_inertial(model, course, velocity, &flown);
        for (uint32_t lane = 0; lane < VHD_LANES && first + lane < count; lane++)
            put_in_space(&flown, lane, &paths[first + lane]);
    }
}
