/* The inertial model: the main engine pushes along the bow, which the guns want too. */
#include "base/wide_geometry.h"
#include "helm/models.h"

/* How far the ships are from the velocities that they want, and what they have to mend that. */
typedef struct errand {
    vhw_vec3 direction;
    vhw_real error, angle; /* the second is from the bow to the direction */
    vhw_real acceleration, strafe, most_acceleration, seconds_per_radian, response;
    vhw_mask was_burning;
} errand;

/* Whether turning the main engine onto the error, and back, beats leaving it to the strafe. */
VH_INLINE vhw_mask beats_strafe(const vh_helmsman *helms, const errand *task)
{
    double settling[VHW_LANES];
    for (uint32_t lane = 0; lane < VHW_LANES; lane++)
        settling[lane] = vh_settling_time(helms[lane].ship);
    vhw_real turn = task->angle * task->seconds_per_radian +
                    vhw_at(settling) * vhw_min(vhw_of(1), 4 * task->angle) + task->response;
    turn = vhw_pick(task->was_burning, turn / 2, turn);
    vhw_mask can_strafe = task->strafe > 0;
    return (task->most_acceleration > task->strafe) &
           (vhw_divide(can_strafe, task->error, task->strafe) >
            turn + vhw_divide(can_strafe, task->error, task->acceleration + task->strafe));
}

VH_INLINE vhw_mask needs_main_engine(const vh_helmsman *helms, const errand *task)
{
    vhw_mask needs = task->strafe == 0;
    if (vhw_bits(task->strafe > 0))
        needs |= beats_strafe(helms, task);
    return needs & (task->acceleration > 0) & (VHW_GET(helms, turn_rate) > 0);
}

/* A burn, once begun, goes on until little is left, or the bow would swing to and fro. */
VH_INLINE vhw_real bearable_error(const vh_helmsman *helms, const errand *task, vhw_real top_speed)
{
    vhw_real slack = VHW_GET(helms, course->slack);
    vhw_real rest = VHW_GET(helms, ship->settings->rest_speed) * top_speed;
    return vhw_pick(task->was_burning, vhw_max(slack * 0.2, rest * 0.5), vhw_max(slack, rest));
}

/* Thrust that is off the line swings the error further round. The engine waits until the bow will
 * catch up with the error well before the burn is over. */
VH_INLINE vhw_mask is_aligned(const errand *task, double dt)
{
    vhw_real thrust = vhw_min(task->acceleration, task->most_acceleration);
    return (task->angle < 0.6) &
           ((task->angle * task->seconds_per_radian - dt) * thrust <= 0.5 * task->error);
}

VH_INLINE void open_throttles(const vh_helmsman *helms, const errand *task, vhw_vec3 bow,
                              vhw_mask waits)
{
    vhw_real none = vhw_of(0);
    vhw_vec3 demand = vhw_scale(
        task->direction, vhw_min(task->error * (1 / task->response), task->most_acceleration));
    vhw_real push =
        vhw_pick(waits, none, vhw_clamp(vhw_dot(demand, bow), none, task->acceleration));
    vhw_vec3 strafe = vhw_of3(VH_ZERO);
    if (vhw_bits(task->strafe > 0)) {
        vhw_frame frame = vhw_frame_of(bow, VHW_GET3(helms, ship->attitude->up));
        vhw_vec3 rest = vhw_into_frame(&frame, demand);
        rest.x -= push;
        strafe = vhw_pick3((task->strafe > 0) & (task->error > 0), vhw_limit(rest, task->strafe),
                           strafe);
    }
    VHW_PUT(helms, ship->steering->throttle, push / vhw_max(task->acceleration, vhw_of(DBL_MIN)));
    VHW_PUT3(helms, ship->steering->strafe, strafe);
}

VH_INLINE void drive_group(const vh_helmsman *helms)
{
    double dt = helms->ship->dt;
    vhw_vec3 change =
        vhw_sub(VHW_GET3(helms, course->velocity), VHW_GET3(helms, ship->self->velocity));
    vhw_vec3 bow = VHW_GET3(helms, ship->attitude->forward);
    vhw_real error = vhw_length(change), top_speed = VHW_GET(helms, ship->handling->max_speed);
    vhw_mask matters = error > VH_NEGLIGIBLE_SPEED * top_speed;
    errand task = {.direction = vhw_scale(change, vhw_divide(matters, vhw_of(1), error)),
                   .error = vhw_pick(matters, error, vhw_of(0)),
                   .acceleration = VHW_GET(helms, ship->handling->acceleration),
                   .strafe = VHW_GET(helms, ship->handling->strafe),
                   .most_acceleration = VHW_GET(helms, course->most_acceleration),
                   .seconds_per_radian = VHW_GET(helms, ship->handling->seconds_per_radian),
                   .response = vhw_max(VHW_GET(helms, ship->settings->helm_response), vhw_of(dt)),
                   .was_burning = VHW_WHERE(helms, ship->mind->helm.is_burning)};
    task.angle = vhw_rough_angle(vhw_dot(bow, task.direction));
    vhw_mask burns =
        (task.error > bearable_error(helms, &task, top_speed)) & needs_main_engine(helms, &task);
    vhw_vec3 facing = VHW_GET3(helms, course->facing);
    facing = vhw_pick3(burns, task.direction, vhw_pick3(vhw_is_zero(facing), bow, facing));
    open_throttles(helms, &task, bow, burns & vhw_not(is_aligned(&task, dt)));
    VHW_PUT3(helms, ship->steering->forward, facing);
    for (uint32_t lane = 0; lane < VHW_LANES; lane++)
        helms[lane].ship->mind->helm.is_burning = vhw_bits(burns) >> lane & 1;
}

void VH_TWIN(vh_drive_inertial)(vh_helmsman *helms, uint32_t count)
{
    VHW_FILL_UP(helms, count);
    for (uint32_t i = 0; i < count; i += VHW_LANES)
        drive_group(helms + i);
}
