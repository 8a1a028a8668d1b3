/* Works out what a snapshot leaves out, and checks the result against the world. */
#include "sim/snapshot/restore.h"

#include "sim/physics/bvh.h"
#include "sim/services/sync.h"
#include "sim/snapshot/draft.h"
#include "sim/state/builds.h"
#include "sim/state/catalogue.h"
#include "sim/state/tallies.h"

static bool agree(sim_draft *draft, bool does_agree, const char *place)
{
    return does_agree ||
           vh_reject(&draft->fault, "it is damaged: the simulator and its world disagree", place);
}

/* Adding the tallies again, in order, rebuilds `tally_order` and finds duplicates. */
static bool restore_tallies(sim_draft *draft)
{
    vh_sim *sim = &draft->sim;
    uint32_t count = sim->tallies.count;
    if (!VH_RESERVE(&sim->allocator, sim->tally_order, count))
        return false;
    sim->tallies.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        vh_sim_stats saved = sim->tallies.at[i];
        uint32_t tally = vhs_tally(sim, saved.faction, saved.ship_class, saved.weapon);
        if (!vh_require(&draft->fault, tally == i, "tallies"))
            return false;
        sim->tallies.at[i] = saved;
    }
    return true;
}

static void restore_body(vh_sim *sim, uint32_t body)
{
    vh_id id = sim->bodies.at[body].id;
    sim_role *role = &sim->roles.at[body];
    sim_record *record = &sim->records.at[body];
    role->flags &= SIM_MOVES;
    if (!id) {
        vhs_drop_body(sim, body, false);
        return;
    }
    record->faction =
        record->tally == SIM_NONE ? SIM_NONE : vh_id_index(sim->tallies.at[record->tally].faction);
    if (vh_id_kind(id) == VH_ID_SHIP) {
        role->flags |= SIM_SHIP;
        sim->factions.at[record->faction].ships++;
    }
}

/* Gives a listed body its flag, which it must not have yet. */
static bool mark_once(vh_sim *sim, uint32_t body, uint32_t flag)
{
    if (body >= sim->bodies.count || !sim->bodies.at[body].id || sim_is(sim, body, flag))
        return false;
    sim->roles.at[body].flags |= flag;
    return true;
}

static bool restore_bodies(sim_draft *draft)
{
    vh_sim *sim = &draft->sim;
    for (uint32_t body = 0; body < sim->bodies.count; body++)
        restore_body(sim, body);
    for (uint32_t i = 0; i < sim->changed.count; i++) {
        if (!vh_require(&draft->fault, mark_once(sim, sim->changed.at[i], SIM_CHANGED), "changed"))
            return false;
    }
    for (uint32_t i = 0; i < sim->docks.count; i++) {
        if (!vh_require(&draft->fault, mark_once(sim, sim->docks.at[i].ship, SIM_DOCKED), "docks"))
            return false;
        sim->records.at[sim->docks.at[i].ship].dock = i;
    }
    return VH_RESERVE(&sim->allocator, sim->changed, sim->bodies.count) &&
           VH_RESERVE(&sim->allocator, sim->bvh.spheres, sim->bodies.count);
}

static bool restore_builds(sim_draft *draft)
{
    vh_sim *sim = &draft->sim;
    for (uint32_t i = 0; i < sim->parts.count; i++) {
        uint32_t ship = sim->parts.at[i].ship;
        sim->spare_parts += ship == SIM_NONE;
        if (ship == SIM_NONE)
            continue;
        if (!VH_EXTEND(&sim->allocator, sim->builds, ship + 1))
            return false;
        sim_build *build = &sim->builds.at[ship];
        build->first = build->count ? build->first : i;
        bool is_next = build->first + build->count == i;
        if (!vh_require(&draft->fault, is_next && ++build->count <= VH_MAX_PARTS, "parts"))
            return false;
    }
    for (uint32_t ship = 0; ship < sim->builds.count; ship++) {
        if (sim->builds.at[ship].count && !vhs_remake_parts(sim, ship))
            return false;
    }
    return VH_RESERVE(&sim->allocator, sim->throttles, sim->parts.count);
}

static bool restore_script(vh_sim *sim)
{
    for (uint32_t i = 0; i < sim->respawns.count; i++) {
        uint32_t original = vh_id_index(sim->respawns.at[i].start.id);
        if (!VH_EXTEND(&sim->allocator, sim->respawn_by_original, original + 1))
            return false;
        sim->respawn_by_original.at[original] = i + 1;
    }
    uint32_t orders = sim->script.orders.count;
    return VH_RESERVE(&sim->allocator, sim->queue,
                      orders < VH_MAX_ORDERS ? orders : VH_MAX_ORDERS) &&
           VH_RESERVE(&sim->allocator, sim->paths, sim->script.waypoints.count);
}

static void count_shots(vh_sim *sim)
{
    for (uint32_t i = 0; i < sim->shots.count; i++) {
        sim->guided_count += sim->shots.at[i].kind == VH_WEAPON_GUIDED;
        sim->interceptor_count += sim->shots.at[i].is_interceptor;
    }
}

static bool match_body(sim_draft *draft, uint32_t body)
{
    vh_sim *sim = &draft->sim;
    vh_id id = sim->bodies.at[body].id;
    if (!agree(draft, vh_world_has(sim->world, id), "bodies"))
        return false;
    sim_body_def body_def = vhs_read_body_def(sim, id);
    /* An object that has come to rest, or been shoved, keeps what it had. */
    if (!sim_is(sim, body, SIM_SHIP))
        body_def.flags =
            (body_def.flags & ~(uint32_t)SIM_MOVES) | (sim->roles.at[body].flags & SIM_MOVES);
    vhs_apply_body_def(sim, body, &body_def);
    uint32_t tally = sim->records.at[body].tally;
    vh_id faction = tally == SIM_NONE ? 0 : sim->tallies.at[tally].faction;
    return agree(draft, faction == body_def.faction, "factions") &&
           agree(draft, vhs_has_worlds_layout(sim, body), "parts");
}

static bool match_world(sim_draft *draft)
{
    vh_sim *sim = &draft->sim;
    uint32_t ships = 0, objects = 0, living = 0;
    if (!vhs_read_catalogue(sim))
        return false;
    for (uint32_t body = 0; body < sim->bodies.count; body++) {
        living += sim->bodies.at[body].id != 0;
        if (sim->bodies.at[body].id && !match_body(draft, body))
            return false;
    }
    vh_world_list(sim->world, VH_ID_SHIP, NULL, 0, &ships);
    vh_world_list(sim->world, VH_ID_OBJECT, NULL, 0, &objects);
    return agree(draft, living == ships + objects, "bodies") && vhs_reserve_battle_arrays(sim);
}

bool vhs_restore(sim_draft *draft)
{
    vh_sim *sim = &draft->sim;
    sim->dt = 1 / sim->def.tick_rate;
    sim->now = sim_elapsed(sim);
    count_shots(sim);
    if (!vhs_fit_boxes(sim) || !restore_tallies(draft) || !restore_bodies(draft) ||
        !restore_builds(draft) || !restore_script(sim) ||
        !VH_EXTEND(&sim->allocator, sim->relations, sim->factions.count * sim->factions.count))
        return false;
    if (sim->revision == vh_world_revision(sim->world))
        return match_world(draft);
    /* The world had changed since the last sync when it was saved, so force one in the next step.
     */
    sim->revision = ~vh_world_revision(sim->world);
    return true;
}
