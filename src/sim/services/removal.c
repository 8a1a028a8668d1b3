/* Ends a tick's damage: removes the dead, adds their remains, and sends changed conditions to the
 * world. */
#include "sim/services/removal.h"

#include "sim/physics/damage.h"
#include "sim/services/requests.h"
#include "sim/services/respawn.h"
#include "sim/services/scrap.h"
#include "sim/services/sync.h"
#include "sim/services/wrecks.h"
#include "sim/state/errors.h"
#include "sim/state/events.h"

/* Conditions go to the world in batches that fit on the stack. */
enum { SIM_CONDITION_BATCH = 128 };

static bool is_station(const vh_sim *sim, uint32_t body)
{
    return sim->records.at[body].object_kind == VH_OBJECT_STATION;
}

/* Adds scrap, a wreck and a replacement, as due. Returns whether the world will need a sync. */
static bool add_remains(vh_sim *sim, uint32_t body)
{
    const sim_record *record = &sim->records.at[body];
    bool is_destroyed = sim_is(sim, body, SIM_SHIP) && sim_is(sim, body, SIM_IN_PLAY) &&
                        !sim_is(sim, body, SIM_JUMPING);
    bool spills = is_destroyed && record->cargo > 0, is_built = sim_is(sim, body, SIM_BUILT);
    if (is_destroyed && is_built)
        vhs_scatter_parts(sim, body);
    if (spills)
        vhs_leave_wreck(sim, body);
    if (record->respawn)
        vhs_add_replacement(sim, body);
    return spills || is_built || record->respawn || is_station(sim, body);
}

static void remove_dead(vh_sim *sim, const sim_death *death)
{
    const vh_body *body = &sim->bodies.at[death->body];
    vh_id id = body->id;
    bool is_ship = sim_is(sim, death->body, SIM_SHIP),
         jumps = sim_is(sim, death->body, SIM_JUMPING);
    vh_sim_event *event =
        vhs_emit(sim, VH_SIM_REPORT_BODIES, jumps ? VH_SIM_EVENT_GATED : VH_SIM_EVENT_DESTROYED,
                 death->body);
    if (event) {
        event->other = death->by;
        event->amount =
            is_ship ? sim_class_of(sim, death->body)->radius : sim->sweeps.at[death->body].radius;
    }
    if (id == sim->def.until_target && death->faction != SIM_NONE)
        sim->outcome.killer_faction = sim->factions.at[death->faction].id;
    if (id == sim->def.until_target && jumps)
        sim->outcome.target_gate = death->by;
    if (id == sim->def.until_target)
        sim->outcome.target_is_gone = true;
    if (is_station(sim, death->body)) {
        vhs_wreck_station(sim, death->body);
        return;
    }
    vhs_drop_body(sim, death->body, !jumps);
    vhs_expect(sim, is_ship ? vh_ship_remove(sim->world, id) : vh_object_remove(sim->world, id));
}

static void publish_conditions(vh_sim *sim)
{
    vh_condition batch[SIM_CONDITION_BATCH];
    uint32_t filled = 0, kept = 0;
    for (uint32_t i = 0; i < sim->changed.count; i++) {
        uint32_t body = sim->changed.at[i];
        const sim_record *record = &sim->records.at[body];
        if (sim_is(sim, body, SIM_CHANGED))
            batch[filled++] = (vh_condition){sim->bodies.at[body].id, record->hull, record->shield,
                                             record->cargo};
        if (vhs_is_recharging(sim, body))
            sim->changed.at[kept++] = body;
        else
            sim->roles.at[body].flags &= ~(uint32_t)SIM_CHANGED;
        if (filled == SIM_CONDITION_BATCH || (filled && i + 1 == sim->changed.count)) {
            vhs_expect(sim, vh_world_set_conditions(sim->world, batch, filled, sizeof *batch));
            filled = 0;
        }
    }
    sim->changed.count = kept;
}

void vhs_settle_damage(vh_sim *sim)
{
    /* Add before removing: a new body in a freed slot would erase a name that events still need. */
    bool needs_sync = vhs_break_ships(sim);
    for (uint32_t i = 0; i < sim->dying.count; i++)
        needs_sync |= add_remains(sim, sim->dying.at[i].body);
    needs_sync |= vhs_fit_parts(sim);
    for (uint32_t i = 0; i < sim->dying.count; i++)
        remove_dead(sim, &sim->dying.at[i]);
    sim->dying.count = 0;
    publish_conditions(sim);
    if (!needs_sync)
        sim->revision = vh_world_revision(sim->world);
    else if (vhs_sync_world(sim, __func__))
        vhs_run_out_of_memory(sim);
    /* Whoever was docked with the dead is now free. */
    vhs_read_world_events(sim);
}
