/* The inertial model: the main engine pushes along the bow, which the guns want too. */
#include "core/base/simd_geometry.h"
#include "core/helm/models.h"

/* How far the ships are from the velocities that they want, and what they have to mend that. */
typedef struct errand {
    vhd_vec3 direction;
    vhd_real error, angle; /* the second is from the bow to the direction */
    vhd_real acceleration, strafe, most_acceleration, seconds_per_radian, response;
    vhd_mask was_burning;
} errand;

/* Whether turning the main engine onto the error, and back, beats leaving it to the strafe. */
VH_INLINE vhd_mask beats_strafe(const vh_helmsman *helms, const errand *task)
{
    double settling[VHD_LANES];
    for (uint32_t lane = 0; lane < VHD_LANES; lane++)
        settling[lane] = vh_settling_time(helms[lane].ship);
    vhd_real turn = task->angle * task->seconds_per_radian +
                    vhd_at(settling) * vhd_min(vhd_of(1), 4 * task->angle) + task->response;
    turn = vhd_pick(task->was_burning, turn / 2, turn);
    vhd_mask can_strafe = task->strafe > 0;
    return (task->most_acceleration > task->strafe) &
           (vhd_divide(can_strafe, task->error, task->strafe) >
            turn + vhd_divide(can_strafe, task->error, task->acceleration + task->strafe));
}

VH_INLINE vhd_mask needs_main_engine(const vh_helmsman *helms, const errand *task)
{
    vhd_mask needs = task->strafe == 0;
    if (vhd_bits(task->strafe > 0))
        needs |= beats_strafe(helms, task);
    return needs & (task->acceleration > 0) & (VHD_GET(helms, turn_rate) > 0);
}

/* A burn, once begun, goes on until little is left, or the bow would swing to and fro. */
VH_INLINE vhd_real bearable_error(const vh_helmsman *helms, const errand *task, vhd_real top_speed)
{
    vhd_real slack = VHD_GET(helms, course->slack);
    vhd_real rest = VHD_GET(helms, ship->settings->rest_speed) * top_speed;
    return vhd_pick(task->was_burning, vhd_max(slack * 0.2, rest * 0.5), vhd_max(slack, rest));
}

/* Thrust that is off the line swings the error further round. The engine waits until the bow will
 * catch up with the error well before the burn is over. */
VH_INLINE vhd_mask is_aligned(const errand *task, double dt)
{
    vhd_real thrust = vhd_min(task->acceleration, task->most_acceleration);
    return (task->angle < 0.6) &
           ((task->angle * task->seconds_per_radian - dt) * thrust <= 0.5 * task->error);
}

VH_INLINE void open_throttles(const vh_helmsman *helms, const errand *task, vhd_vec3 bow,
                              vhd_mask waits)
{
    vhd_real none = vhd_of(0);
    vhd_vec3 demand = vhd_scale(
        task->direction, vhd_min(task->error * (1 / task->response), task->most_acceleration));
    vhd_real push =
        vhd_pick(waits, none, vhd_clamp(vhd_dot(demand, bow), none, task->acceleration));
    vhd_vec3 strafe = vhd_of3(VH_ZERO);
    if (vhd_bits(task->strafe > 0)) {
        vhd_frame frame = vhd_frame_of(bow, VHD_GET3(helms, ship->attitude->up));
        vhd_vec3 rest = vhd_into_frame(&frame, demand);
        rest.x -= push;
        strafe = vhd_pick3((task->strafe > 0) & (task->error > 0), vhd_limit(rest, task->strafe),
                           strafe);
    }
    VHD_PUT(helms, ship->steering->throttle, push / vhd_max(task->acceleration, vhd_of(DBL_MIN)));
    VHD_PUT3(helms, ship->steering->strafe, strafe);
}

VH_INLINE void drive_group(const vh_helmsman *helms)
{
    double dt = helms->ship->dt;
    vhd_vec3 change =
        vhd_sub(VHD_GET3(helms, course->velocity), VHD_GET3(helms, ship->self->velocity));
    vhd_vec3 bow = VHD_GET3(helms, ship->attitude->forward);
    vhd_real error = vhd_length(change), top_speed = VHD_GET(helms, ship->handling->max_speed);
    vhd_mask matters = error > VH_NEGLIGIBLE_SPEED * top_speed;
    errand task = {.direction = vhd_scale(change, vhd_divide(matters, vhd_of(1), error)),
                   .error = vhd_pick(matters, error, vhd_of(0)),
                   .acceleration = VHD_GET(helms, ship->handling->acceleration),
                   .strafe = VHD_GET(helms, ship->handling->strafe),
                   .most_acceleration = VHD_GET(helms, course->most_acceleration),
                   .seconds_per_radian = VHD_GET(helms, ship->handling->seconds_per_radian),
                   .response = vhd_max(VHD_GET(helms, ship->settings->helm_response), vhd_of(dt)),
                   .was_burning = VHD_WHERE(helms, ship->mind->helm.is_burning)};
    task.angle = vhd_rough_angle(vhd_dot(bow, task.direction));
    vhd_mask burns =
        (task.error > bearable_error(helms, &task, top_speed)) & needs_main_engine(helms, &task);
    vhd_vec3 facing = VHD_GET3(helms, course->facing);
    facing = vhd_pick3(burns, task.direction, vhd_pick3(vhd_is_zero(facing), bow, facing));
    open_throttles(helms, &task, bow, burns & vhd_not(is_aligned(&task, dt)));
    VHD_PUT3(helms, ship->steering->forward, facing);
    for (uint32_t lane = 0; lane < VHD_LANES; lane++)
        helms[lane].ship->mind->helm.is_burning = vhd_bits(burns) >> lane & 1;
}

void VH_KERNEL(vh_drive_inertial)(vh_helmsman *helms, uint32_t count)
{
    VHD_FILL_UP(helms, count);
    for (uint32_t i = 0; i < count; i += VHD_LANES)
        drive_group(helms + i);
}
