/* The flight models. Controls are held to the class's limits here, whoever gave them. */
#include "builds.h"
#include "geometry.h"

/* How often rounding errors are taken out of a ship's axes. */
enum { SIM_SQUARING_TICKS = 4 };

/* Sets sin(a) / a and (1 - cos(a)) / a^2. A tick's turn is nearly always small enough for a few
 * terms of their series. */
static inline void rotation_factors(double angle_squared, double *sine, double *versine)
{
    double x = angle_squared;
    if (x < 0.02) {
        *sine = (1 - x * (1.0 / 6)) + x * x * (1.0 / 120 - x * (1.0 / 5040));
        *versine = (0.5 - x * (1.0 / 24)) + x * x * (1.0 / 720 - x * (1.0 / 40320));
        return;
    }
    double angle = sqrt(x), cosine = 0;
    vh_sin_cos(angle, sine, &cosine);
    *sine /= angle;
    *versine = (1 - cosine) / x;
}

/* One Newton step, which is all that rounding errors need. */
static vh_vec3 renormalise(vh_vec3 v)
{
    return vh_scale(v, 1.5 - 0.5 * vh_length_squared(v));
}

/* A ship's axes. `left` is cross(up, forward), which is port only for a right-handed host. */
typedef struct sim_frame {
    vh_vec3 forward, left, up;
} sim_frame;

static inline vh_vec3 out_of_frame(const sim_frame *frame, vh_vec3 v)
{
    return vh_add_scaled(vh_add_scaled(vh_scale(frame->forward, v.x), frame->left, v.y), frame->up,
                         v.z);
}

/* Rodrigues' rotation by `turn`, which is given in the frame itself. */
static inline void rotate(const sim_frame *frame, vh_vec3 turn, vh_body *body)
{
    double x = turn.x, y = turn.y, z = turn.z, sine = 0, versine = 0;
    rotation_factors(vh_length_squared(turn), &sine, &versine);
    body->forward =
        out_of_frame(frame, vh_vec(1 - versine * (y * y + z * z), versine * x * y + sine * z,
                                   versine * x * z - sine * y));
    body->up = out_of_frame(frame, vh_vec(versine * x * z + sine * y, versine * y * z - sine * x,
                                          1 - versine * (x * x + y * y)));
}

/* In the ship's frame: x rolls, y pitches and z yaws. */
static inline vh_vec3 next_spin(const vh_sim *sim, const sim_frame *frame, vh_vec3 spin,
                                const sim_class *hull, const sim_controls *controls)
{
    double lift = sim->host.dimensions == 3 ? 1 : 0;
    vh_vec3 stick = vh_vec(0, -controls->pitch * lift, controls->yaw * sim->hand);
    /* A stick held hard over is 1 long but for rounding, which should not cost a root. */
    if (vh_length_squared(stick) > 1 + 1e-9)
        stick = vh_limit(stick, 1);
    vh_vec3 turn = vh_scale(stick, hull->turn_rate);
    double roll = vh_clamp(controls->roll, -1, 1) * hull->roll_rate * sim->hand * lift;
    if (hull->turn_acceleration > 0) {
        double most = hull->turn_acceleration * sim->dt, rolling = vh_dot(spin, frame->forward);
        vh_vec3 turning = vh_vec(0, vh_dot(spin, frame->left), vh_dot(spin, frame->up));
        turn = vh_limit(vh_add(turning, vh_limit(vh_sub(turn, turning), most)), hull->turn_rate);
        roll = vh_clamp(vh_clamp(roll, rolling - most, rolling + most), -hull->roll_rate,
                        hull->roll_rate);
    }
    return vh_vec(roll, turn.y, turn.z);
}

static inline vh_vec3 thrust_of(const vh_sim *sim, const sim_frame *frame, const sim_class *hull,
                                const sim_controls *controls)
{
    vh_vec3 thrust =
        vh_scale(frame->forward, vh_clamp(controls->throttle, 0, 1) * hull->acceleration);
    if (hull->strafe == 0)
        return thrust;
    vh_vec3 strafe = vh_vec(controls->strafe.x, controls->strafe.y * sim->hand,
                            sim->host.dimensions == 3 ? controls->strafe.z : 0);
    return vh_add_scaled(thrust, out_of_frame(frame, vh_limit(strafe, 1)), hull->strafe);
}

/* Returns the ship's mean velocity over the tick. */
static vh_vec3 fly(const vh_sim *sim, vh_body *body, const sim_class *hull,
                   const sim_controls *controls)
{
    sim_frame frame = {body->forward, vh_cross(body->up, body->forward), body->up};
    vh_vec3 spin = next_spin(sim, &frame, body->spin, hull, controls), before = body->velocity;
    body->spin = out_of_frame(&frame, spin);
    rotate(&frame, vh_scale(spin, sim->dt), body);
    if (sim->tick % SIM_SQUARING_TICKS == 0) {
        body->forward = renormalise(body->forward);
        body->up = renormalise(vh_across(body->up, body->forward));
    }
    if (hull->flight == VH_FLIGHT_NAVAL) {
        double speed = vh_clamp(vh_dot(before, frame.forward), 0, hull->max_speed);
        double gain = vh_clamp(controls->throttle, -1, 1) * hull->acceleration * sim->dt;
        before = vh_scale(frame.forward, speed);
        body->velocity = vh_scale(body->forward, vh_clamp(speed + gain, 0, hull->max_speed));
    } else {
        if (vh_length_squared(before) > hull->max_speed * hull->max_speed * (1 + 1e-9))
            before = vh_limit(before, hull->max_speed);
        vh_vec3 thrust = thrust_of(sim, &frame, hull, controls);
        body->velocity = vh_limit(vh_add_scaled(before, thrust, sim->dt), hull->max_speed);
    }
    return vh_scale(vh_add(before, body->velocity), 0.5);
}

static uint32_t first_command_from(const vh_sim *sim, uint32_t body)
{
    uint32_t low = 0, high = sim->commands.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (vh_id_index(sim->commands.items[middle].ship) < body)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static const sim_controls *player_controls(const vh_sim *sim, uint32_t ship)
{
    static const sim_controls hands_off = {0};
    bool is_held =
        ship < sim->helms.count && sim->helms.items[ship].ship == sim->bodies.items[ship].id;
    return is_held ? &sim->helms.items[ship] : &hands_off;
}

static void move_bodies(vh_sim *sim, uint32_t begin, uint32_t end)
{
    enum { AHEAD = 6 };
    uint32_t next = first_command_from(sim, begin);
    for (uint32_t index = begin; index < end; index++) {
        if (!sim_is(sim, index, SIM_MOVES))
            continue;
        if (index + AHEAD < end) {
            SIM_CLAIM(&sim->sweeps.items[index + AHEAD].start.z);
            SIM_CLAIM(&sim->bodies.items[index + AHEAD].position);
            SIM_CLAIM(&sim->bodies.items[index + AHEAD].up.z);
        }
        vh_body *body = &sim->bodies.items[index];
        vh_vec3 velocity = body->velocity;
        if (sim_is(sim, index, SIM_SHIP)) {
            bool is_led = next < sim->commands.count && sim->commands.items[next].ship == body->id;
            const sim_controls *controls =
                is_led ? &sim->commands.items[next++] : player_controls(sim, index);
            if (!sim_is(sim, index, SIM_DOCKED | SIM_BUILT))
                velocity = fly(sim, body, sim_class_of(sim, index), controls);
            else if (!sim_is(sim, index, SIM_DOCKED))
                velocity = vhs_fly_built(sim, index, body);
        } else if (sim_is(sim, index, SIM_LOOSE)) {
            velocity = body->velocity = vhs_slow_scrap(sim, velocity);
        }
        sim_sweep *sweep = &sim->sweeps.items[index];
        sweep->start = body->position;
        sweep->step = vh_scale(velocity, sim->dt);
        body->position = sim_within_bounds(vh_add(sweep->start, sweep->step));
    }
}

void vhs_move(vh_sim *sim)
{
    if (sim->commands.capacity &&
        !vhs_expect(sim, vh_world_read_commands(sim->world, (vh_command *)sim->commands.items,
                                                sim->commands.capacity, sizeof(sim_controls),
                                                &sim->commands.count)))
        sim->commands.count = 0;
    vhs_open_throttles(sim);
    vhs_for_chunks(sim, sim->bodies.count, move_bodies);
}
