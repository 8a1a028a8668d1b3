/* The inertial and naval flight models, for several ships at once. */
#include "sim/physics/flight.h"

#include "shared/simd.h"
#include "shared/simd_double.h"
#include "sim/physics/forces.h"

/* A ship's axes are made orthonormal again once in this many ticks. */
enum { SIM_RENORMALISE_TICKS = 4 };

/* A tick's turn is nearly always small enough for a few terms of a series. */
static const double small_turn_squared = 0.02;

/* A vector that passes its limit by less than this is left alone, which saves a square root. */
static const double limit_tolerance = 1e-9;

/* sin(a) / a and (1 - cos(a)) / a^2. */
typedef struct sim_rotation {
    vhd_real sine, versine;
} sim_rotation;

static sim_rotation correct_large_turns(vhd_real angle_squared, sim_rotation series)
{
    double sines[VHD_LANES], versines[VHD_LANES];
    vhd_store(sines, series.sine);
    vhd_store(versines, series.versine);
    for (uint32_t lane = 0; lane < VHD_LANES; lane++) {
        double x = vhd_lane(angle_squared, lane), angle = sqrt(x), sine = 0, cosine = 0;
        if (x < small_turn_squared)
            continue;
        vh_sin_cos(angle, &sine, &cosine);
        sines[lane] = sine / angle;
        versines[lane] = (1 - cosine) / x;
    }
    return (sim_rotation){vhd_at(sines), vhd_at(versines)};
}

VH_INLINE sim_rotation rotation_by(vhd_real angle_squared)
{
    vhd_real x = angle_squared;
    sim_rotation series = {(1 - x * (1.0 / 6)) + x * x * (1.0 / 120 - x * (1.0 / 5040)),
                           (0.5 - x * (1.0 / 24)) + x * x * (1.0 / 720 - x * (1.0 / 40320))};
    return vhd_bits(x >= small_turn_squared) ? correct_large_turns(x, series) : series;
}

/* One Newton step, which is all that rounding errors need. */
VH_INLINE vhd_vec3 renormalise(vhd_vec3 v)
{
    return vhd_scale(v, 1.5 - 0.5 * vhd_length_squared(v));
}

/* A ship's axes. `left` is cross(up, forward), which is port only for a right-handed host. */
typedef struct sim_frame {
    vhd_vec3 forward, left, up;
} sim_frame;

VH_INLINE vhd_vec3 out_of_frame(const sim_frame *frame, vhd_vec3 v)
{
    return vhd_add_scaled(vhd_add_scaled(vhd_scale(frame->forward, v.x), frame->left, v.y),
                          frame->up, v.z);
}

/* Rodrigues' rotation by `turn`, which is given in the frame itself. Returns the new bow. */
VH_INLINE vhd_vec3 rotate(const vh_sim *sim, const sim_flyer *ships, const sim_frame *frame,
                          vhd_vec3 turn)
{
    sim_rotation by = rotation_by(vhd_length_squared(turn));
    vhd_real x = turn.x, y = turn.y, z = turn.z, sine = by.sine, versine = by.versine;
    vhd_vec3 forward =
        out_of_frame(frame, vhd_vec(1 - versine * (y * y + z * z), versine * x * y + sine * z,
                                    versine * x * z - sine * y));
    vhd_vec3 up =
        out_of_frame(frame, vhd_vec(versine * x * z + sine * y, versine * y * z - sine * x,
                                    1 - versine * (x * x + y * y)));
    if (sim->tick % SIM_RENORMALISE_TICKS == 0) {
        forward = renormalise(forward);
        up = renormalise(vhd_across(up, forward));
    }
    VHD_PUT3(ships, body->forward, forward);
    VHD_PUT3(ships, body->up, up);
    return forward;
}

VH_INLINE vhd_real within_one(vhd_real control)
{
    return vhd_clamp(control, vhd_of(-1), vhd_of(1));
}

/* As near to the wanted spin as angular inertia lets a hull get in one tick. */
VH_INLINE vhd_vec3 spin_up(const vh_sim *sim, const sim_flyer *ships, const sim_frame *frame,
                           vhd_vec3 wanted)
{
    vhd_real most = VHD_GET(ships, ship_class->turn_acceleration) * sim->dt, none = vhd_of(0);
    vhd_real roll_rate = VHD_GET(ships, ship_class->roll_rate);
    vhd_vec3 spin = VHD_GET3(ships, body->spin), turn = vhd_vec(none, wanted.y, wanted.z);
    vhd_vec3 turning = vhd_vec(none, vhd_dot(spin, frame->left), vhd_dot(spin, frame->up));
    turn = vhd_limit(vhd_add(turning, vhd_limit(vhd_sub(turn, turning), most)),
                     VHD_GET(ships, ship_class->turn_rate));
    vhd_real rolling = vhd_dot(spin, frame->forward);
    turn.x = vhd_clamp(vhd_clamp(wanted.x, rolling - most, rolling + most), -roll_rate, roll_rate);
    return turn;
}

/* In the ship's frame: x rolls, y pitches and z yaws. */
VH_INLINE vhd_vec3 next_spin(const vh_sim *sim, const sim_flyer *ships, const sim_frame *frame)
{
    double lift = sim->host.dimensions == 3 ? 1 : 0;
    vhd_vec3 stick = vhd_vec(vhd_of(0), -VHD_GET(ships, controls->pitch) * lift,
                             VHD_GET(ships, controls->yaw) * sim->handedness);
    vhd_vec3 spin = vhd_scale(vhd_limit_if_over(stick, vhd_of(1), limit_tolerance),
                              VHD_GET(ships, ship_class->turn_rate));
    spin.x = within_one(VHD_GET(ships, controls->roll)) * VHD_GET(ships, ship_class->roll_rate) *
             sim->handedness * lift;
    vhd_mask has_inertia = VHD_GET(ships, ship_class->turn_acceleration) > 0;
    return vhd_bits(has_inertia) ? vhd_pick3(has_inertia, spin_up(sim, ships, frame, spin), spin)
                                 : spin;
}

VH_INLINE vhd_vec3 add_strafe(const vh_sim *sim, const sim_flyer *ships, const sim_frame *frame,
                              vhd_vec3 thrust)
{
    vhd_real most = VHD_GET(ships, ship_class->strafe);
    if (!vhd_bits(most > 0))
        return thrust;
    vhd_vec3 strafe = VHD_GET3(ships, controls->strafe);
    strafe.y *= sim->handedness;
    strafe.z = sim->host.dimensions == 3 ? strafe.z : vhd_of(0);
    strafe = out_of_frame(frame, vhd_limit(strafe, vhd_of(1)));
    return vhd_pick3(most > 0, vhd_add_scaled(thrust, strafe, most), thrust);
}

/* Replaces each ship's thrust with its whole acceleration. */
static vhd_vec3 with_forces(const vh_sim *sim, const sim_flyer *ships)
{
    double x[VHD_LANES], y[VHD_LANES], z[VHD_LANES];
    for (uint32_t lane = 0; lane < VHD_LANES; lane++) {
        const sim_flyer *ship = &ships[lane];
        vh_vec3 net =
            vhs_add_forces(sim, ship->ship_class, ship->body,
                           vhs_thrust_of(sim, ship->ship_class, ship->body, ship->controls));
        x[lane] = net.x;
        y[lane] = net.y;
        z[lane] = net.z;
    }
    return vhd_vec(vhd_at(x), vhd_at(y), vhd_at(z));
}

/* Returns the mean velocity over the tick. */
VH_INLINE vhd_vec3 accelerate(const vh_sim *sim, const sim_flyer *ships, const sim_frame *frame,
                              vhd_vec3 new_bow, const vhd_vec3 *forced)
{
    vhd_real top = vhd_min(VHD_GET(ships, ship_class->max_speed), vhd_of(SIM_FASTEST)),
             push = VHD_GET(ships, ship_class->acceleration);
    vhd_real throttle = within_one(VHD_GET(ships, controls->throttle)), none = vhd_of(0);
    vhd_vec3 given = VHD_GET3(ships, body->velocity),
             before = vhd_limit_if_over(given, top, limit_tolerance);
    vhd_vec3 thrust = vhd_scale(frame->forward, vhd_max(throttle, none) * push);
    thrust = forced ? *forced : add_strafe(sim, ships, frame, thrust);
    vhd_vec3 after = vhd_limit(vhd_add_scaled(before, thrust, vhd_of(sim->dt)), top);
    vhd_mask is_naval = VHD_WHERE(ships, ship_class->flight == VH_FLIGHT_NAVAL);
    vhd_real least = VHD_GET(ships, ship_class->min_speed);
    vhd_real speed = vhd_clamp(vhd_dot(given, frame->forward), least, top);
    vhd_real new_speed = vhd_clamp(speed + throttle * push * sim->dt, least, top);
    before = vhd_pick3(is_naval, vhd_scale(frame->forward, speed), before);
    after = vhd_pick3(is_naval, vhd_scale(new_bow, new_speed), after);
    VHD_PUT3(ships, body->velocity, after);
    return vhd_scale(vhd_add(before, after), vhd_of(0.5));
}

VH_INLINE void fly_group(const vh_sim *sim, const sim_flyer *ships, bool has_forces)
{
    vhd_vec3 forced = has_forces ? with_forces(sim, ships) : vhd_of3(vh_vec(0, 0, 0));
    vhd_vec3 forward = VHD_GET3(ships, body->forward), up = VHD_GET3(ships, body->up);
    sim_frame frame = {forward, vhd_cross(up, forward), up};
    vhd_real dt = vhd_of(sim->dt), most = vhd_of(VH_MAX_MAGNITUDE);
    vhd_vec3 spin = next_spin(sim, ships, &frame);
    VHD_PUT3(ships, body->spin, out_of_frame(&frame, spin));
    vhd_vec3 new_bow = rotate(sim, ships, &frame, vhd_scale(spin, dt));
    vhd_vec3 step =
        vhd_scale(accelerate(sim, ships, &frame, new_bow, has_forces ? &forced : NULL), dt);
    vhd_vec3 start = VHD_GET3(ships, body->position), end = vhd_add(start, step);
    VHD_PUT3(ships, sweep->start, start);
    VHD_PUT3(ships, sweep->step, step);
    VHD_PUT3(ships, body->position,
             vhd_vec(vhd_clamp(end.x, -most, most), vhd_clamp(end.y, -most, most),
                     vhd_clamp(end.z, -most, most)));
}

void VH_KERNEL(vhs_fly)(const vh_sim *sim, sim_flyer *flyers, uint32_t count, bool has_forces)
{
    VHD_FILL_UP(flyers, count);
    for (uint32_t i = 0; i < count; i += VHD_LANES)
        fly_group(sim, flyers + i, has_forces);
}
