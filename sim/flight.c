/* Controls are held to the class's limits here, whoever gave them. Ships fly several at once. */
#include "flight.h"

#include "voidhelm/maths.h"
#include "wide.h"

/* How often rounding errors are taken out of a ship's axes. */
enum { SIM_SQUARING_TICKS = 4 };

/* A tick's turn is nearly always small enough for a few terms of a series. */
static const double small_turn_squared = 0.02;

/* sin(a) / a and (1 - cos(a)) / a^2. */
typedef struct sim_rotation {
    vhw_real sine, versine;
} sim_rotation;

static sim_rotation mend_large_turns(vhw_real angle_squared, sim_rotation series)
{
    double sines[VHW_LANES], versines[VHW_LANES];
    vhw_store(sines, series.sine);
    vhw_store(versines, series.versine);
    for (uint32_t lane = 0; lane < VHW_LANES; lane++) {
        double x = vhw_lane(angle_squared, lane), angle = sqrt(x), sine = 0, cosine = 0;
        if (x < small_turn_squared)
            continue;
        vh_sin_cos(angle, &sine, &cosine);
        sines[lane] = sine / angle;
        versines[lane] = (1 - cosine) / x;
    }
    return (sim_rotation){vhw_at(sines), vhw_at(versines)};
}

VH_INLINE sim_rotation rotation_by(vhw_real angle_squared)
{
    vhw_real x = angle_squared;
    sim_rotation series = {(1 - x * (1.0 / 6)) + x * x * (1.0 / 120 - x * (1.0 / 5040)),
                           (0.5 - x * (1.0 / 24)) + x * x * (1.0 / 720 - x * (1.0 / 40320))};
    return vhw_bits(x >= small_turn_squared) ? mend_large_turns(x, series) : series;
}

/* One Newton step, which is all that rounding errors need. */
VH_INLINE vhw_vec3 renormalise(vhw_vec3 v)
{
    return vhw_scale(v, 1.5 - 0.5 * vhw_length_squared(v));
}

/* A ship's axes. `left` is cross(up, forward), which is port only for a right-handed host. */
typedef struct sim_frame {
    vhw_vec3 forward, left, up;
} sim_frame;

VH_INLINE vhw_vec3 out_of_frame(const sim_frame *frame, vhw_vec3 v)
{
    return vhw_add_scaled(vhw_add_scaled(vhw_scale(frame->forward, v.x), frame->left, v.y),
                          frame->up, v.z);
}

/* Rodrigues' rotation by `turn`, which is given in the frame itself. Returns the new bow. */
VH_INLINE vhw_vec3 rotate(const vh_sim *sim, const sim_flyer *ships, const sim_frame *frame,
                          vhw_vec3 turn)
{
    sim_rotation by = rotation_by(vhw_length_squared(turn));
    vhw_real x = turn.x, y = turn.y, z = turn.z, sine = by.sine, versine = by.versine;
    vhw_vec3 forward =
        out_of_frame(frame, vhw_vec(1 - versine * (y * y + z * z), versine * x * y + sine * z,
                                    versine * x * z - sine * y));
    vhw_vec3 up =
        out_of_frame(frame, vhw_vec(versine * x * z + sine * y, versine * y * z - sine * x,
                                    1 - versine * (x * x + y * y)));
    if (sim->tick % SIM_SQUARING_TICKS == 0) {
        forward = renormalise(forward);
        up = renormalise(vhw_across(up, forward));
    }
    VHW_PUT3(ships, body->forward, forward);
    VHW_PUT3(ships, body->up, up);
    return forward;
}

VH_INLINE vhw_real within_one(vhw_real control)
{
    return vhw_clamp(control, vhw_of(-1), vhw_of(1));
}

/* As near to the wanted spin as angular inertia lets a hull get in one tick. */
VH_INLINE vhw_vec3 spin_up(const vh_sim *sim, const sim_flyer *ships, const sim_frame *frame,
                           vhw_vec3 wanted)
{
    vhw_real most = VHW_GET(ships, hull->turn_acceleration) * sim->dt, none = vhw_of(0);
    vhw_real roll_rate = VHW_GET(ships, hull->roll_rate);
    vhw_vec3 spin = VHW_GET3(ships, body->spin), turn = vhw_vec(none, wanted.y, wanted.z);
    vhw_vec3 turning = vhw_vec(none, vhw_dot(spin, frame->left), vhw_dot(spin, frame->up));
    turn = vhw_limit(vhw_add(turning, vhw_limit(vhw_sub(turn, turning), most)),
                     VHW_GET(ships, hull->turn_rate));
    vhw_real rolling = vhw_dot(spin, frame->forward);
    turn.x = vhw_clamp(vhw_clamp(wanted.x, rolling - most, rolling + most), -roll_rate, roll_rate);
    return turn;
}

/* In the ship's frame: x rolls, y pitches and z yaws. */
VH_INLINE vhw_vec3 next_spin(const vh_sim *sim, const sim_flyer *ships, const sim_frame *frame)
{
    double lift = sim->host.dimensions == 3 ? 1 : 0;
    vhw_vec3 stick = vhw_vec(vhw_of(0), -VHW_GET(ships, controls->pitch) * lift,
                             VHW_GET(ships, controls->yaw) * sim->hand);
    vhw_vec3 spin = vhw_scale(vhw_trim(stick, vhw_of(1), 1e-9), VHW_GET(ships, hull->turn_rate));
    spin.x = within_one(VHW_GET(ships, controls->roll)) * VHW_GET(ships, hull->roll_rate) *
             sim->hand * lift;
    vhw_mask has_inertia = VHW_GET(ships, hull->turn_acceleration) > 0;
    return vhw_bits(has_inertia) ? vhw_pick3(has_inertia, spin_up(sim, ships, frame, spin), spin)
                                 : spin;
}

VH_INLINE vhw_vec3 add_strafe(const vh_sim *sim, const sim_flyer *ships, const sim_frame *frame,
                              vhw_vec3 thrust)
{
    vhw_real most = VHW_GET(ships, hull->strafe);
    if (!vhw_bits(most > 0))
        return thrust;
    vhw_vec3 strafe = VHW_GET3(ships, controls->strafe);
    strafe.y *= sim->hand;
    strafe.z = sim->host.dimensions == 3 ? strafe.z : vhw_of(0);
    strafe = out_of_frame(frame, vhw_limit(strafe, vhw_of(1)));
    return vhw_pick3(most > 0, vhw_add_scaled(thrust, strafe, most), thrust);
}

/* Returns the mean velocity over the tick. */
VH_INLINE vhw_vec3 accelerate(const vh_sim *sim, const sim_flyer *ships, const sim_frame *frame,
                              vhw_vec3 new_bow)
{
    vhw_real top = VHW_GET(ships, hull->max_speed), push = VHW_GET(ships, hull->acceleration);
    vhw_real throttle = within_one(VHW_GET(ships, controls->throttle)), none = vhw_of(0);
    vhw_vec3 given = VHW_GET3(ships, body->velocity), before = vhw_trim(given, top, 1e-9);
    vhw_vec3 thrust = vhw_scale(frame->forward, vhw_max(throttle, none) * push);
    thrust = add_strafe(sim, ships, frame, thrust);
    vhw_vec3 after = vhw_limit(vhw_add_scaled(before, thrust, vhw_of(sim->dt)), top);
    vhw_mask is_naval = VHW_WHERE(ships, hull->flight == VH_FLIGHT_NAVAL);
    vhw_real speed = vhw_clamp(vhw_dot(given, frame->forward), none, top);
    vhw_real new_speed = vhw_clamp(speed + throttle * push * sim->dt, none, top);
    before = vhw_pick3(is_naval, vhw_scale(frame->forward, speed), before);
    after = vhw_pick3(is_naval, vhw_scale(new_bow, new_speed), after);
    VHW_PUT3(ships, body->velocity, after);
    return vhw_scale(vhw_add(before, after), vhw_of(0.5));
}

VH_INLINE void fly_group(const vh_sim *sim, const sim_flyer *ships)
{
    vhw_vec3 forward = VHW_GET3(ships, body->forward), up = VHW_GET3(ships, body->up);
    sim_frame frame = {forward, vhw_cross(up, forward), up};
    vhw_real dt = vhw_of(sim->dt), most = vhw_of(VH_MAX_MAGNITUDE);
    vhw_vec3 spin = next_spin(sim, ships, &frame);
    VHW_PUT3(ships, body->spin, out_of_frame(&frame, spin));
    vhw_vec3 new_bow = rotate(sim, ships, &frame, vhw_scale(spin, dt));
    vhw_vec3 step = vhw_scale(accelerate(sim, ships, &frame, new_bow), dt);
    vhw_vec3 start = VHW_GET3(ships, body->position), end = vhw_add(start, step);
    VHW_PUT3(ships, sweep->start, start);
    VHW_PUT3(ships, sweep->step, step);
    VHW_PUT3(ships, body->position,
             vhw_vec(vhw_clamp(end.x, -most, most), vhw_clamp(end.y, -most, most),
                     vhw_clamp(end.z, -most, most)));
}

void VH_TWIN(vhs_fly)(const vh_sim *sim, sim_flyer *flyers, uint32_t count)
{
    VHW_FILL_UP(flyers, count);
    for (uint32_t i = 0; i < count; i += VHW_LANES)
        fly_group(sim, flyers + i);
}
