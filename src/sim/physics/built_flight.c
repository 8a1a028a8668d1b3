/* The flight of built ships: a level, rigid body that only its engines and wheels push. */
#include "sim/physics/built_flight.h"

#include "sim/physics/forces.h"
#include "sim/physics/own_handling.h"
#include "sim/state/builds.h"
#include "sim/state/errors.h"

static void open_throttle(vh_sim *sim, uint32_t ship, const vh_throttle *throttle)
{
    static const vh_vec3 facings[] = {{1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, -1, 0}};
    sim_build *build = &sim->builds.at[ship];
    if (throttle->part >= build->count)
        return;
    const sim_part *part = &sim_parts_of(sim, ship)[throttle->part];
    vh_vec3 force =
        vh_scale(facings[part->place.facing / 90], part->thrust * vh_clamp(throttle->thrust, 0, 1));
    build->force = vh_add(build->force, force);
    build->torque += vh_cross(sim_part_middle(sim, build, part), force).z +
                     part->torque * vh_clamp(throttle->torque, -1, 1);
}

static double spin_to_port(const vh_sim *sim, const vh_body *body)
{
    return vh_dot(body->spin, sim->up) * sim->handedness;
}

/* The stick asks for shares of the ship's best acceleration and of its rate of turn. */
static void follow_stick(vh_sim *sim, uint32_t ship, const sim_controls *stick)
{
    const sim_class *ship_class = sim_class_of(sim, ship);
    vh_vec3 wanted = vh_vec(stick->throttle + stick->strafe.x, stick->strafe.y, 0);
    wanted = vh_scale(vh_limit(wanted, 1), sim->builds.at[ship].acceleration);
    double spin =
        vh_clamp(stick->yaw, -1, 1) * ship_class->turn_rate * vhs_factors_now(sim, ship).turn_rate;
    double most =
        ship_class->turn_acceleration > 0 ? ship_class->turn_acceleration : VH_MAX_MAGNITUDE;
    double turn = (spin - spin_to_port(sim, &sim->bodies.at[ship])) / sim->dt;
    uint32_t count = sim->builds.at[ship].count;
    if (!vhs_expect(sim, vh_layout_steer(sim->world, vhs_layout_of(sim, ship), count,
                                         sizeof(vh_placement), &wanted, vh_clamp(turn, -most, most),
                                         sim->throttles.at, sizeof(vh_throttle))))
        return;
    for (uint32_t i = 0; i < count; i++)
        open_throttle(sim, ship, &sim->throttles.at[i]);
}

void vhs_open_throttles(vh_sim *sim)
{
    if (sim->parts.count == sim->spare_parts)
        return;
    for (uint32_t ship = 0; ship < sim->builds.count; ship++) {
        sim->builds.at[ship].force = vh_vec(0, 0, 0);
        sim->builds.at[ship].torque = 0;
        if (sim_is(sim, ship, SIM_BUILT) && ship < sim->player_controls.count &&
            sim->player_controls.at[ship].ship == sim->bodies.at[ship].id &&
            !sim_is_disabled(sim, ship))
            follow_stick(sim, ship, &sim->player_controls.at[ship]);
    }
    uint32_t count = 0;
    if (!vhs_expect(sim,
                    vh_world_read_throttles(sim->world, sim->throttles.at, sim->throttles.capacity,
                                            sizeof(vh_throttle), &count)))
        return;
    for (uint32_t i = 0; i < count; i++)
        open_throttle(sim, vh_id_index(sim->throttles.at[i].ship), &sim->throttles.at[i]);
}

vh_vec3 vhs_fly_built(const vh_sim *sim, uint32_t ship, vh_body *body)
{
    const sim_build *build = &sim->builds.at[ship];
    vh_handling_factors factors = vhs_factors_now(sim, ship);
    double max_speed = vh_min(sim_class_of(sim, ship)->max_speed * factors.max_speed, SIM_FASTEST);
    /* Its engines push only in the plane, so it could never undo a climb or a roll: keep it level.
     */
    body->up = sim->up;
    body->forward = vh_unit_or(vh_across(body->forward, sim->up), vh_vec(1, 0, 0));
    vh_vec3 before = vh_limit(vh_across(body->velocity, sim->up), max_speed);
    vh_vec3 force = sim_out_of_ship(sim, body, vh_scale(build->force, factors.acceleration));
    const sim_class *ship_class = sim_class_of(sim, ship);
    if (sim->has_gravity || ship_class->has_forces) {
        vh_vec3 net = vhs_add_forces(sim, ship_class, body, vh_scale(force, 1 / build->mass));
        force = vh_scale(vh_across(net, sim->up), build->mass);
    }
    body->velocity = vh_limit(vh_add_scaled(before, force, sim->dt / build->mass), max_speed);

    double spin =
        spin_to_port(sim, body) + build->torque * factors.turn_rate / build->inertia * sim->dt;
    spin = vh_clamp(spin, -VH_MAX_MAGNITUDE, VH_MAX_MAGNITUDE);
    vh_vec3 bow = {0, 0, 0};
    vh_sin_cos(spin * sim->dt, &bow.y, &bow.x);
    body->forward = sim_out_of_ship(sim, body, bow);
    body->spin = vh_scale(sim->up, spin * sim->handedness);
    return vh_scale(vh_add(before, body->velocity), 0.5);
}
