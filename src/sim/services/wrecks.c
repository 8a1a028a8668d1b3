/* Adds and clears the wrecks of stations and of ships with cargo. */
#include "sim/services/wrecks.h"

#include "sim/services/docking.h"
#include "sim/state/errors.h"

#include <stdio.h>

/* An empty wreck stays this long, for its looter to be seen leaving. */
static const double empty_seconds = 10;

void vhs_leave_wreck(vh_sim *sim, uint32_t ship)
{
    const vh_body *body = &sim->bodies.at[ship];
    char name[VH_MAX_NAME + 1];
    const char *own = vh_world_name(sim->world, body->id);
    bool is_named = *own && snprintf(name, sizeof name, "%s wreck", own) < (int)sizeof name;
    vh_object_def def;
    vh_object_def_init(&def, sizeof def);
    def.kind = VH_OBJECT_WRECK;
    def.name = is_named ? name : "wreck";
    def.position = body->position;
    def.radius = sim_class_of(sim, ship)->radius;
    def.cargo = sim->records.at[ship].cargo;
    if (!VH_RESERVE(&sim->allocator, sim->wrecks, (uint64_t)sim->wrecks.count + 1)) {
        vhs_run_out_of_memory(sim);
        return;
    }
    sim_wreck wreck = {.until = sim->now + sim->def.wreck_time};
    vh_status status = vh_object_add(sim->world, &def, sizeof def, &wreck.id);
    /* In a world that is full of objects the cargo is lost, and the run goes on. */
    if (status != VH_ERROR_LIMIT && vhs_expect(sim, status))
        sim->wrecks.at[sim->wrecks.count++] = wreck;
}

void vhs_wreck_station(vh_sim *sim, uint32_t station)
{
    vh_id id = sim->bodies.at[station].id;
    for (uint32_t i = sim->docks.count; i-- > 0;) {
        uint32_t ship = sim->docks.at[i].ship;
        if (sim->docks.at[i].host != id)
            continue;
        vhs_expect(sim, vh_ship_set_docked(sim->world, sim->bodies.at[ship].id, 0));
        vhs_release_dock(sim, ship);
    }
    vh_object_def def = {0};
    vh_object_get(sim->world, id, &def, sizeof def);
    def.kind = VH_OBJECT_WRECK;
    def.ports = 1;
    def.faction = def.armament = 0;
    def.hull = 0;
    def.cargo = sim->records.at[station].cargo;
    vhs_expect(sim, vh_object_update(sim->world, id, &def, sizeof def));
}

void vhs_clear_wrecks(vh_sim *sim)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < sim->wrecks.count; i++) {
        sim_wreck wreck = sim->wrecks.at[i];
        uint32_t body = sim_find(sim, wreck.id);
        if (body == SIM_NONE)
            continue;
        if (sim->records.at[body].cargo <= 0 && !sim_is(sim, body, SIM_LOOSE))
            wreck.until = vh_min(wreck.until, sim->now + empty_seconds);
        if (sim_has_reached(sim, wreck.until))
            vhs_expect(sim, vh_object_remove(sim->world, wreck.id));
        else
            sim->wrecks.at[kept++] = wreck;
    }
    sim->wrecks.count = kept;
}
