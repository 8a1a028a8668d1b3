/* Moves every body through the tick, each by its own flight model. */
#include "sim/physics/movement.h"

#include "shared/simd.h"
#include "sim/physics/built_flight.h"
#include "sim/physics/flight.h"
#include "sim/physics/loose_parts.h"
#include "sim/physics/own_handling.h"
#include "sim/state/errors.h"
#include "sim/state/parallel.h"

static const sim_controls *controls_of_player(const vh_sim *sim, uint32_t ship)
{
    static const sim_controls hands_off = {0};
    bool is_held = ship < sim->player_controls.count &&
                   sim->player_controls.at[ship].ship == sim->bodies.at[ship].id &&
                   !sim_is_disabled(sim, ship);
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

static void claim_bodies_ahead(const vh_sim *sim, uint32_t index)
{
    enum { PREFETCH_DISTANCE = 2 * SIM_FLIGHT_BATCH };
    vh_claim_ahead(&sim->sweeps.at[index], sizeof(sim_sweep), PREFETCH_DISTANCE);
    vh_claim_ahead(&sim->bodies.at[index], sizeof(vh_body), PREFETCH_DISTANCE);
}

static void move_bodies(vh_sim *sim, uint32_t begin, uint32_t end)
{
    sim_flyer flyers[SIM_FLIGHT_BATCH];
    sim_class own_classes[SIM_FLIGHT_BATCH];
    sim_controls commands[SIM_CHUNK];
    uint32_t command_count = 0, next = 0, count = 0, has_forces = sim->has_gravity;
    vh_world_read_command_range(sim->world, begin, end, (vh_command *)commands, SIM_CHUNK,
                                sizeof *commands, &command_count);
    bool *all_move = &sim->summaries.at[begin / SIM_CHUNK].all_move;
    *all_move = true;
    for (uint32_t index = begin; index < end; index++) {
        if (!sim_is(sim, index, SIM_MOVES)) {
            *all_move = false;
            continue;
        }
        claim_bodies_ahead(sim, index);
        vh_body *body = &sim->bodies.at[index];
        bool is_led = next < command_count && commands[next].ship == body->id;
        next += is_led;
        if (!sim_is(sim, index, SIM_SHIP) || sim_is(sim, index, SIM_DOCKED | SIM_BUILT)) {
            move_other(sim, index);
            continue;
        }
        const sim_class *ship_class = sim_class_of(sim, index);
        if (sim_is(sim, index, SIM_OWN_HANDLING)) {
            own_classes[count] = vhs_scaled_class(sim, index, vhs_factors_now(sim, index));
            ship_class = &own_classes[count];
        }
        has_forces |= ship_class->has_forces;
        flyers[count++] =
            (sim_flyer){body, &sim->sweeps.at[index], ship_class,
                        is_led ? &commands[next - 1] : controls_of_player(sim, index)};
        if (count == SIM_FLIGHT_BATCH) {
            VH_DISPATCH(sim->has_avx2, vhs_fly)(sim, flyers, count, has_forces);
            count = 0;
        }
    }
    VH_DISPATCH(sim->has_avx2, vhs_fly)(sim, flyers, count, has_forces);
}

void vhs_move(vh_sim *sim)
{
    vhs_open_throttles(sim);
    vh_switch has_gravity = 0;
    vhs_expect(sim, vh_world_has_gravity(sim->world, &has_gravity));
    sim->has_gravity = has_gravity;
    vhs_for_chunks(sim, sim->bodies.count, move_bodies);
}
