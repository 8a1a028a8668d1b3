/* The inertial model: the main engine pushes along the bow, so a ship has to choose between turning
 * to burn and turning to aim. This is a SIMD kernel. */
#include "core/helm/inertial.h"

#include "core/base/simd_geometry.h"

/* A burn, once begun, lasts until the error is down to these shares of the slack and of the rest
 * speed. Otherwise the bow would swing to and fro. */
static const double BURN_END_SLACK = 0.2, BURN_END_REST = 0.5;

/* The engine lights only with the bow within this many radians of the error, and only if the bow
 * will be on it by this share of the burn. */
static const double WIDEST_BURN = 0.6, ALIGNED_BY = 0.5;

/* How far the ships are from the velocities that they want, and their means to correct that. */
typedef struct correction {
    vhd_vec3 direction;
    vhd_real error, angle; /* the second is from the bow to the direction */
    vhd_real acceleration, strafe, most_acceleration, seconds_per_radian, response;
    vhd_mask was_burning;
} correction;

/* Whether turning the main engine onto the error, and back, beats leaving it to the strafe. */
VH_INLINE vhd_mask beats_strafe(const vh_helm_input *helms, const correction *burn)
{
    double settling[VHD_LANES];
    for (uint32_t lane = 0; lane < VHD_LANES; lane++)
        settling[lane] = vh_settling_time(helms[lane].ship);
    vhd_real turn = burn->angle * burn->seconds_per_radian +
                    vhd_at(settling) * vhd_min(vhd_of(1), burn->angle / VH_SMALL_TURN) +
                    burn->response;
    turn = vhd_pick(burn->was_burning, turn / 2, turn);
    vhd_mask can_strafe = burn->strafe > 0;
    return (burn->most_acceleration > burn->strafe) &
           (vhd_divide(can_strafe, burn->error, burn->strafe) >
            turn + vhd_divide(can_strafe, burn->error, burn->acceleration + burn->strafe));
}

VH_INLINE vhd_mask needs_main_engine(const vh_helm_input *helms, const correction *burn)
{
    vhd_mask needs = burn->strafe == 0;
    if (vhd_bits(burn->strafe > 0))
        needs |= beats_strafe(helms, burn);
    return needs & (burn->acceleration > 0) & (VHD_GET(helms, turn_rate) > 0);
}

/* The error of velocity up to which the main engine stays off. */
VH_INLINE vhd_real tolerated_error(const vh_helm_input *helms, const correction *burn,
                                   vhd_real top_speed)
{
    vhd_real slack = VHD_GET(helms, course->slack);
    vhd_real rest = VHD_GET(helms, ship->settings->rest_speed) * top_speed;
    return vhd_pick(burn->was_burning, vhd_max(slack * BURN_END_SLACK, rest * BURN_END_REST),
                    vhd_max(slack, rest));
}

/* Whether the engine may light. Thrust that is off the line would swing the error further round. */
VH_INLINE vhd_mask is_aligned(const correction *burn, vhd_real dt)
{
    vhd_real thrust = vhd_min(burn->acceleration, burn->most_acceleration);
    return (burn->angle < WIDEST_BURN) &
           ((burn->angle * burn->seconds_per_radian - dt) * thrust <= ALIGNED_BY * burn->error);
}

VH_INLINE void open_throttles(const vh_helm_input *helms, const correction *burn, vhd_vec3 bow,
                              vhd_mask waits)
{
    vhd_real none = vhd_of(0);
    vhd_vec3 demand = vhd_scale(
        burn->direction, vhd_min(burn->error * (1 / burn->response), burn->most_acceleration));
    vhd_real push =
        vhd_pick(waits, none, vhd_clamp(vhd_dot(demand, bow), none, burn->acceleration));
    vhd_vec3 strafe = vhd_of3(VH_ZERO);
    if (vhd_bits(burn->strafe > 0)) {
        vhd_frame frame = vhd_frame_of(bow, VHD_GET3(helms, ship->attitude->up));
        vhd_vec3 rest = vhd_into_frame(&frame, demand);
        rest.x -= push;
        strafe = vhd_pick3((burn->strafe > 0) & (burn->error > 0), vhd_limit(rest, burn->strafe),
                           strafe);
    }
    VHD_PUT(helms, ship->steering->throttle, push / vhd_max(burn->acceleration, vhd_of(DBL_MIN)));
    VHD_PUT3(helms, ship->steering->strafe, strafe);
}

VH_INLINE void drive_group(const vh_helm_input *helms)
{
    vhd_real dt = VHD_GET(helms, ship->dt);
    vhd_vec3 change =
        vhd_sub(VHD_GET3(helms, course->velocity), VHD_GET3(helms, ship->self->velocity));
    vhd_vec3 bow = VHD_GET3(helms, ship->attitude->forward);
    double speeds[VHD_LANES];
    for (uint32_t lane = 0; lane < VHD_LANES; lane++)
        speeds[lane] = vh_working_speed(helms[lane].ship);
    vhd_real error = vhd_length(change), top_speed = vhd_at(speeds);
    vhd_mask matters = error > VH_NEGLIGIBLE_SPEED * top_speed;
    correction burn = {.direction = vhd_scale(change, vhd_divide(matters, vhd_of(1), error)),
                       .error = vhd_pick(matters, error, vhd_of(0)),
                       .acceleration = VHD_GET(helms, ship->handling->acceleration),
                       .strafe = VHD_GET(helms, ship->handling->strafe),
                       .most_acceleration = VHD_GET(helms, course->most_acceleration),
                       .seconds_per_radian = VHD_GET(helms, ship->handling->seconds_per_radian),
                       .response = vhd_max(VHD_GET(helms, ship->settings->helm_response), dt),
                       .was_burning = VHD_WHERE(helms, ship->mind->is_burning)};
    burn.angle = vhd_rough_angle(vhd_dot(bow, burn.direction));
    vhd_mask burns =
        (burn.error > tolerated_error(helms, &burn, top_speed)) & needs_main_engine(helms, &burn);
    vhd_vec3 facing = VHD_GET3(helms, course->facing);
    facing = vhd_pick3(burns, burn.direction, vhd_pick3(vhd_is_zero(facing), bow, facing));
    open_throttles(helms, &burn, bow, burns & vhd_not(is_aligned(&burn, dt)));
    VHD_PUT3(helms, ship->steering->forward, facing);
    for (uint32_t lane = 0; lane < VHD_LANES; lane++)
        helms[lane].ship->mind->is_burning = vhd_bits(burns) >> lane & 1;
}

void VH_KERNEL(vh_drive_inertial)(vh_helm_input *helms, uint32_t count)
{
    VHD_FILL_UP(helms, count);
    for (uint32_t i = 0; i < count; i += VHD_LANES)
        drive_group(helms + i);
}
