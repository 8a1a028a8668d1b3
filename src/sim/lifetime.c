/* Making, changing and destroying a simulator. */
#include "phases.h"
#include "shared/simd.h"
#include "tables.h"

#include <stdlib.h>

static const vh_sim_def default_def = {
    .tick_rate = 60,
    .duration = 600,
    .stalemate = 120,
    .collision_damage = 0.5,
    .until = VH_UNTIL_VICTORY,
    .collisions = 1,
    .report = VH_SIM_REPORT_ALL,
    .max_events = 1U << 20,
    .repair_rate = 0.05,
    .rearm_time = 5,
    .wreck_time = 600,
};

void vh_sim_def_init(vh_sim_def *def, uint32_t size)
{
    if (def)
        vhs_copy_out(def, 0, size, &default_def, sizeof default_def);
}

const char *vhs_fault_of_rules(const vh_sim *sim, const vh_sim_def *def)
{
    if (!vhs_is_number(def->tick_rate, 1, 10000))
        return "tick_rate must be from 1 to 10,000";
    if (sim->tick && def->tick_rate != sim->def.tick_rate)
        return "tick_rate cannot change after the first step";
    if (!vhs_is_number(def->duration, -VH_MAX_MAGNITUDE, VH_MAX_MAGNITUDE))
        return "duration must be at most 1e12, or negative for no end";
    if (!vhs_is_number(def->stalemate, 0, VH_MAX_MAGNITUDE))
        return "stalemate must be from 0 to 1e12";
    if (!vhs_is_number(def->collision_damage, 0, VH_MAX_MAGNITUDE))
        return "collision_damage must be from 0 to 1e12";
    if (!vhs_is_number(def->repair_rate, 0, VH_MAX_MAGNITUDE) ||
        !vhs_is_number(def->rearm_time, 0, VH_MAX_MAGNITUDE) ||
        !vhs_is_number(def->wreck_time, 0, VH_MAX_MAGNITUDE))
        return "repair_rate, rearm_time and wreck_time must be from 0 to 1e12";
    if (def->until > VH_UNTIL_GATED)
        return "until is not one of VH_UNTIL_*";
    if (def->report > VH_SIM_REPORT_ALL)
        return "report has flags that are not VH_SIM_REPORT_*";
    return def->max_events ? NULL : "max_events must be at least 1";
}

static vh_status set_rules(vh_sim *sim, const char *call, const vh_sim_def *given, uint32_t size)
{
    vh_sim_def def = default_def;
    if (given && !vhs_is_size(size))
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, call, "size is not that of a vh_sim_def");
    if (given)
        vhs_copy_in(&def, sizeof def, given, size);
    const char *fault = vhs_fault_of_rules(sim, &def);
    if (fault)
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, call, fault);
    vh_status status = vhs_follow_world(sim, call);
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
        uint32_t faction = sim->records.items[target].faction;
        sim->verdict.target_faction = faction == SIM_NONE ? 0 : sim->factions.items[faction].id;
        sim->verdict.killer_faction = sim->verdict.target_gate = 0;
        sim->verdict.target_has_fallen = false;
    }
    if (def.collisions != sim->def.collisions || def.tick_rate != sim->def.tick_rate)
        sim->tree.is_stale = true;
    sim->def = def;
    sim->dt = 1 / def.tick_rate;
    sim->verdict.outcome = VH_SIM_RUNNING;
    sim->verdict.winner = 0;
    sim->verdict.recount = true;
    vhs_judge(sim);
    return VH_OK;
}

void vhs_free_arrays(vh_sim *sim)
{
    for (uint32_t i = 0; vhs_table(i); i++) {
        sim_any_array array = sim_array_of(sim, vhs_table(i));
        vhs_release(sim, array.items, (uint64_t)array.capacity * vhs_table(i)->item_size);
    }
}

void vhs_read_host(vh_sim *sim)
{
    vh_world_get(sim->world, &sim->host, sizeof sim->host);
    sim->up = sim->host.up_axis == VH_UP_Y ? vh_vec(0, 1, 0) : vh_vec(0, 0, 1);
    sim->hand = sim->host.handedness == VH_LEFT_HANDED ? -1 : 1;
}

vh_status vh_sim_create(vh_world *world, const vh_sim_def *def, uint32_t size, vh_sim **sim)
{
    /* It is made on the stack, where it can already log a refusal. */
    vh_sim made = {.world = world, .verdict.last_damage = -1};
    if (sim)
        *sim = NULL;
    if (!world)
        return VH_ERROR_ARGUMENT;
    made.has_avx2 = vh_detect_avx2();
    vhs_read_host(&made);
    if (!sim)
        return vhs_refuse(&made, VH_ERROR_ARGUMENT, __func__, "sim is null");
    made.revision = ~vh_world_revision(world);
    vh_status status = set_rules(&made, __func__, def, size);
    if (!status) {
        *sim = made.host.allocate ? made.host.allocate(made.host.context, NULL, 0, sizeof made)
                                  : malloc(sizeof made);
        if (*sim) {
            **sim = made;
            return VH_OK;
        }
        status = vhs_refuse_memory(&made, __func__);
    }
    vhs_free_arrays(&made);
    return status;
}

void vh_sim_destroy(vh_sim *sim)
{
    if (!sim)
        return;
    vhs_free_arrays(sim);
    vhs_release(sim, sim, sizeof *sim);
}

vh_status vh_sim_get(vh_sim *sim, vh_sim_def *def, uint32_t size)
{
    if (!sim)
        return VH_ERROR_ARGUMENT;
    if (!def || !vhs_is_size(size))
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, __func__, "def is null, or size is not its");
    vhs_copy_out(def, 0, size, &sim->def, sizeof sim->def);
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
