/* Moves every body through the tick, each by its own flight model. */
#include "sim/physics/movement.h"

#include "shared/simd.h"
#include "sim/physics/built_flight.h"
#include "sim/physics/flight.h"
#include "sim/physics/loose_parts.h"
#include "sim/state/errors.h"
#include "sim/state/parallel.h"

static uint32_t first_command_from(const vh_sim *sim, uint32_t body)
{
    uint32_t low = 0, high = sim->commands.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (vh_id_index(sim->commands.at[middle].ship) < body)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static const sim_controls *controls_of_player(const vh_sim *sim, uint32_t ship)
{
    static const sim_controls hands_off = {0};
    bool is_held = ship < sim->player_controls.count &&
                   sim->player_controls.at[ship].ship == sim->bodies.at[ship].id;
    return is_held ? &sim->player_controls.at[ship] : &hands_off;
}

static void sweep_on(vh_sim *sim, uint32_t index, vh_vec3 velocity)
{
    sim_sweep *sweep = &sim->sweeps.at[index];
    vh_body *body = &sim->bodies.at[index];
    sweep->start = body->position;
    sweep->step = vh_scale(velocity, sim->dt);
    body->position = sim_within_bounds(vh_add(sweep->start, sweep->step));
}

/* All but the ships that fly by their controls. */
static void move_other(vh_sim *sim, uint32_t index)
{
    vh_body *body = &sim->bodies.at[index];
    if (sim_is(sim, index, SIM_LOOSE))
        body->velocity = vhs_slow_scrap(sim, body->velocity);
    bool flies = sim_is(sim, index, SIM_SHIP) && !sim_is(sim, index, SIM_DOCKED);
    sweep_on(sim, index, flies ? vhs_fly_built(sim, index, body) : body->velocity);
}

static void claim_body(const vh_sim *sim, uint32_t index)
{
    VH_CLAIM(&sim->sweeps.at[index].start.z);
    VH_CLAIM(&sim->bodies.at[index].position);
    VH_CLAIM(&sim->bodies.at[index].up.z);
}

static void move_bodies(vh_sim *sim, uint32_t begin, uint32_t end)
{
    sim_flyer flyers[SIM_FLIGHT_BATCH];
    uint32_t next = first_command_from(sim, begin), count = 0;
    for (uint32_t index = begin; index < end; index++) {
        if (!sim_is(sim, index, SIM_MOVES))
            continue;
        if (index + SIM_FLIGHT_BATCH < end)
            claim_body(sim, index + SIM_FLIGHT_BATCH);
        vh_body *body = &sim->bodies.at[index];
        bool is_led = next < sim->commands.count && sim->commands.at[next].ship == body->id;
        next += is_led;
        if (!sim_is(sim, index, SIM_SHIP) || sim_is(sim, index, SIM_DOCKED | SIM_BUILT)) {
            move_other(sim, index);
            continue;
        }
        flyers[count++] =
            (sim_flyer){body, &sim->sweeps.at[index], sim_class_of(sim, index),
                        is_led ? &sim->commands.at[next - 1] : controls_of_player(sim, index)};
        if (count == SIM_FLIGHT_BATCH) {
            VH_DISPATCH(sim->has_avx2, vhs_fly)(sim, flyers, count);
            count = 0;
        }
    }
    VH_DISPATCH(sim->has_avx2, vhs_fly)(sim, flyers, count);
}

void vhs_move(vh_sim *sim)
{
    if (sim->commands.capacity &&
        !vhs_expect(sim, vh_world_read_commands(sim->world, (vh_command *)sim->commands.at,
                                                sim->commands.capacity, sizeof(sim_controls),
                                                &sim->commands.count)))
        sim->commands.count = 0;
    vhs_open_throttles(sim);
    vhs_for_chunks(sim, sim->bodies.count, move_bodies);
}
