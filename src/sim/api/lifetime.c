/* The calls that make, change and destroy a simulator. */
#include "shared/schema_arrays.h"
#include "shared/simd.h"
#include "shared/sized.h"
#include "sim/services/docking.h"
#include "sim/services/sync.h"
#include "sim/snapshot/schema.h"
#include "sim/state/errors.h"
#include "sim/state/outcome.h"
#include "sim/state/rules.h"

void vh_sim_def_init(vh_sim_def *def, uint32_t size)
{
    vh_sim fresh = {0};
    vh_apply_defaults(&vhs_sim_schema, &fresh);
    vh_copy_out(def, size, &fresh.def, sizeof fresh.def);
}

static vh_status set_rules(vh_sim *sim, const char *call, const vh_sim_def *given, uint32_t size)
{
    vh_sim_def def;
    vh_sim_def_init(&def, sizeof def);
    if (given && !vhs_is_size(size))
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, call, "size is not that of a vh_sim_def");
    if (given)
        vh_copy_in(&def, sizeof def, given, size);
    const char *fault = vhs_check_rules(sim, &def);
    if (fault)
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, call, fault);
    vh_status status = vhs_sync_world(sim, call);
    if (status)
        return status;
    uint32_t target = sim_find(sim, def.until_target);
    bool is_same_goal = def.until == sim->def.until && def.until_target == sim->def.until_target;
    if (vhs_awaits_target(&def) && !is_same_goal) {
        if (target == SIM_NONE)
            return vhs_refuse(sim, VH_ERROR_ID, call, "until_target names no ship or object");
        if (def.until == VH_UNTIL_GATED && !sim_is(sim, target, SIM_SHIP))
            return vhs_refuse(sim, VH_ERROR_ID, call,
                              "until_target is an object, and only ships gate");
        uint32_t faction = sim->records.at[target].faction;
        sim->outcome.target_faction = faction == SIM_NONE ? 0 : sim->factions.at[faction].id;
        sim->outcome.killer_faction = sim->outcome.target_gate = 0;
        sim->outcome.target_is_gone = false;
    }
    if (def.collisions != sim->def.collisions || def.tick_rate != sim->def.tick_rate)
        sim->bvh.is_stale = true;
    sim->def = def;
    sim->dt = 1 / def.tick_rate;
    sim->outcome.kind = VH_SIM_RUNNING;
    sim->outcome.winner = 0;
    sim->outcome.recount = true;
    vhs_update_outcome(sim);
    return VH_OK;
}

/* Moves a simulator that was begun on the stack to memory of its own. */
static vh_status finish_making(vh_sim *made, const vh_sim_def *def, uint32_t size, vh_sim **sim)
{
    const char *call = "vh_sim_create";
    if (!sim)
        return vhs_refuse(made, VH_ERROR_ARGUMENT, call, "sim is null");
    vh_status status = set_rules(made, call, def, size);
    if (status)
        return status;
    *sim = vh_reallocate(&made->allocator, NULL, 0, sizeof *made);
    if (!*sim)
        return vhs_refuse_memory(made, call);
    **sim = *made;
    return VH_OK;
}

vh_status vh_sim_create(vh_world *world, const vh_sim_def *def, uint32_t size, vh_sim **sim)
{
    vh_sim made = {.world = world, .outcome.last_damage = -1};
    if (sim)
        *sim = NULL;
    if (!world)
        return VH_ERROR_ARGUMENT;
    made.has_avx2 = vh_detect_avx2();
    made.revision = ~vh_world_revision(world);
    vhs_read_host(&made);
    vh_world_get_first_origin(world, &made.first_origin);
    /* The world logs a refusal, below, so the simulator must not log it as well. */
    made.host.log = NULL;
    vh_status status = finish_making(&made, def, size, sim);
    if (status) {
        vh_world_report_error(world, made.error);
        vh_free_arrays(&vhs_sim_schema, &made.allocator, &made);
        return status;
    }
    vhs_read_host(*sim);
    return VH_OK;
}

void vh_sim_destroy(vh_sim *sim)
{
    if (!sim)
        return;
    vh_allocator allocator = sim->allocator;
    vh_free_arrays(&vhs_sim_schema, &allocator, sim);
    vh_release(&allocator, sim, 1, sizeof *sim);
}

vh_status vh_sim_get(vh_sim *sim, vh_sim_def *def, uint32_t size)
{
    if (!sim)
        return VH_ERROR_ARGUMENT;
    if (!def || !vhs_is_size(size))
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, __func__, "def is null, or size is not its");
    vh_copy_out(def, size, &sim->def, sizeof sim->def);
    return VH_OK;
}

vh_status vh_sim_update(vh_sim *sim, const vh_sim_def *def, uint32_t size)
{
    if (!sim)
        return VH_ERROR_ARGUMENT;
    if (!def)
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, __func__, "def is null");
    return set_rules(sim, __func__, def, size);
}

vh_world *vh_sim_world(const vh_sim *sim)
{
    return sim ? sim->world : NULL;
}

const char *vh_sim_error(const vh_sim *sim)
{
    return sim ? sim->error : "the simulator is null";
}

vh_status vh_sim_refresh(vh_sim *sim, vh_id id)
{
    vh_status status = sim ? vhs_sync_world(sim, __func__) : VH_ERROR_ARGUMENT;
    if (status)
        return status;
    uint32_t index = sim_find(sim, id);
    if (index == SIM_NONE)
        return vhs_refuse(sim, VH_ERROR_ID, __func__, "id names no ship or object");
    vh_body before = sim->bodies.at[index];
    if (!vhs_sync_body(sim, id))
        return vhs_refuse_memory(sim, __func__);
    const vh_body *after = &sim->bodies.at[index];
    if (vh_distance(before.position, after->position) > 0 ||
        vh_distance(before.velocity, after->velocity) > 0)
        sim->bvh.is_stale = true;
    if (sim_is(sim, index, SIM_DOCKED) && vh_distance(before.position, after->position) > 0) {
        vhs_release_dock(sim, index);
        vhs_sync_dock(sim, index, true);
    }
    return VH_OK;
}
