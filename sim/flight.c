/* The flight models. Controls are held to the class's limits here, whoever gave them. */
#include "geometry.h"
#include "phases.h"

/* Sets sin(a) / a and (1 - cos(a)) / a^2. A tick's turn is nearly always small enough for a few
 * terms of their series. */
static void rotation_factors(double angle_squared, double *sine, double *versine)
{
    double x = angle_squared;
    if (x < 0.02) {
        *sine = 1 - x * (1.0 / 6 - x * (1.0 / 120 - x * (1.0 / 5040)));
        *versine = 0.5 - x * (1.0 / 24 - x * (1.0 / 720 - x * (1.0 / 40320)));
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

static void rotate(vh_body *body, double dt)
{
    vh_vec3 turn = vh_scale(body->spin, dt);
    double angle_squared = vh_length_squared(turn), sine = 0, versine = 0;
    if (angle_squared == 0)
        return;
    rotation_factors(angle_squared, &sine, &versine);
    vh_vec3 swing = vh_cross(turn, body->forward), tilt = vh_cross(turn, body->up);
    vh_vec3 forward =
        vh_add_scaled(vh_add_scaled(body->forward, swing, sine), vh_cross(turn, swing), versine);
    vh_vec3 up = vh_add_scaled(vh_add_scaled(body->up, tilt, sine), vh_cross(turn, tilt), versine);
    body->forward = renormalise(forward);
    body->up = renormalise(vh_across(up, body->forward));
}

/* `left` is cross(up, forward), which is port only for a right-handed host. */
static vh_vec3 next_spin(const vh_sim *sim, const vh_body *body, const sim_class *hull,
                         const sim_controls *controls, vh_vec3 left)
{
    double lift = sim->host.dimensions == 3 ? 1 : 0;
    vh_vec3 stick = vh_limit(vh_vec(controls->yaw * sim->hand, -controls->pitch * lift, 0), 1);
    vh_vec3 turn = vh_scale(stick, hull->turn_rate);
    double roll = vh_clamp(controls->roll, -1, 1) * hull->roll_rate * sim->hand * lift;
    if (hull->turn_acceleration > 0) {
        double most = hull->turn_acceleration * sim->dt;
        double rolling = vh_dot(body->spin, body->forward);
        vh_vec3 turning = vh_vec(vh_dot(body->spin, body->up), vh_dot(body->spin, left), 0);
        turn = vh_limit(vh_add(turning, vh_limit(vh_sub(turn, turning), most)), hull->turn_rate);
        roll = vh_clamp(vh_clamp(roll, rolling - most, rolling + most), -hull->roll_rate,
                        hull->roll_rate);
    }
    return vh_add_scaled(vh_add_scaled(vh_scale(body->up, turn.x), left, turn.y), body->forward,
                         roll);
}

static vh_vec3 thrust_of(const vh_sim *sim, const vh_body *body, const sim_class *hull,
                         const sim_controls *controls, vh_vec3 left)
{
    vh_vec3 thrust =
        vh_scale(body->forward, vh_clamp(controls->throttle, 0, 1) * hull->acceleration);
    if (hull->strafe == 0)
        return thrust;
    vh_vec3 strafe = controls->strafe;
    strafe.z = sim->host.dimensions == 3 ? strafe.z : 0;
    strafe = vh_scale(vh_limit(strafe, 1), hull->strafe);
    thrust = vh_add_scaled(thrust, body->forward, strafe.x);
    return vh_add_scaled(vh_add_scaled(thrust, left, strafe.y * sim->hand), body->up, strafe.z);
}

/* Returns the ship's mean velocity over the tick. */
static vh_vec3 fly(const vh_sim *sim, vh_body *body, const sim_class *hull,
                   const sim_controls *controls)
{
    vh_vec3 left = vh_cross(body->up, body->forward), before;
    body->spin = next_spin(sim, body, hull, controls, left);
    if (hull->flight == VH_FLIGHT_NAVAL) {
        double speed = vh_clamp(vh_dot(body->velocity, body->forward), 0, hull->max_speed);
        double gain = vh_clamp(controls->throttle, -1, 1) * hull->acceleration * sim->dt;
        before = vh_scale(body->forward, speed);
        rotate(body, sim->dt);
        body->velocity = vh_scale(body->forward, vh_clamp(speed + gain, 0, hull->max_speed));
    } else {
        vh_vec3 thrust = thrust_of(sim, body, hull, controls, left);
        before = vh_limit(body->velocity, hull->max_speed);
        body->velocity = vh_limit(vh_add_scaled(before, thrust, sim->dt), hull->max_speed);
        rotate(body, sim->dt);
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
    uint32_t next = first_command_from(sim, begin);
    for (uint32_t index = begin; index < end; index++) {
        if (!sim_is(sim, index, SIM_MOVES))
            continue;
        vh_body *body = &sim->bodies.items[index];
        vh_vec3 velocity = body->velocity;
        if (sim_is(sim, index, SIM_SHIP)) {
            bool is_led = next < sim->commands.count && sim->commands.items[next].ship == body->id;
            velocity = fly(sim, body, sim_class_of(sim, index),
                           is_led ? &sim->commands.items[next++] : player_controls(sim, index));
        }
        sim_sweep *sweep = &sim->sweeps.items[index];
        sweep->start = body->position;
        sweep->step = vh_scale(velocity, sim->dt);
        body->position = sim_within_bounds(vh_add(sweep->start, sweep->step));
    }
}

void sim_move(vh_sim *sim)
{
    if (sim->commands.capacity &&
        !sim_expect(sim, vh_world_read_commands(sim->world, (vh_command *)sim->commands.items,
                                                sim->commands.capacity, sizeof(sim_controls),
                                                &sim->commands.count)))
        sim->commands.count = 0;
    sim_for_chunks(sim, sim->bodies.count, move_bodies);
}
