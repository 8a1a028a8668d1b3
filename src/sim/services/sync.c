/* Keeps the simulator's ships and objects in step with the world's. */
#include "sim/services/sync.h"

#include "shared/box.h"
#include "sim/physics/neighbours.h"
#include "sim/services/docking.h"
#include "sim/state/builds.h"
#include "sim/state/catalogue.h"
#include "sim/state/condition.h"
#include "sim/state/errors.h"
#include "sim/state/events.h"
#include "sim/state/outcome.h"
#include "sim/state/rules.h"
#include "sim/state/tallies.h"

/* Room reserved in advance, so that the ticks of a usual battle do not allocate. */
enum { SIM_SPARE_SHOTS = 64, SIM_SHIPS_PER_DEATH = 16, SIM_SPARE_DEATHS = 16 };

/* Keeps the random streams of weapon spread apart from the world's, which have the same seed. */
static const uint64_t shooter_streams = 0x73686f6f74657273;

static bool make_room(vh_sim *sim, uint32_t count)
{
    /* `bodies` comes last: its count is the one by which the others are indexed. */
    return VH_RESERVE(&sim->allocator, sim->changed, count) &&
           VH_RESERVE(&sim->allocator, sim->bvh.spheres, count) &&
           VH_EXTEND(&sim->allocator, sim->roles, count) &&
           VH_EXTEND(&sim->allocator, sim->sweeps, count) &&
           VH_EXTEND(&sim->allocator, sim->records, count) &&
           VH_EXTEND(&sim->allocator, sim->neighbours, count) &&
           VH_EXTEND(&sim->allocator, sim->bodies, count);
}

/* Room for every command and trigger, and for the shots and losses of a usual battle. */
bool vhs_reserve_battle_arrays(vh_sim *sim)
{
    uint32_t ships = 0, hardpoints = 0;
    for (uint32_t body = 0; body < sim->bodies.count; body++) {
        ships += sim_is(sim, body, SIM_SHIP);
        if (sim->roles.at[body].flags && sim->roles.at[body].ship_class != SIM_NONE)
            hardpoints += sim_class_of(sim, body)->hardpoint_count;
    }
    return VH_RESERVE(&sim->allocator, sim->triggers, hardpoints) &&
           VH_RESERVE(&sim->allocator, sim->summaries, sim->bodies.count / SIM_CHUNK + 1) &&
           VH_RESERVE(&sim->allocator, sim->shots, ships + SIM_SPARE_SHOTS) &&
           VH_RESERVE(&sim->allocator, sim->dying, ships / SIM_SHIPS_PER_DEATH + SIM_SPARE_DEATHS);
}

/* Reads the body and its condition from the world. The host's axes may not be normalised. */
static void read_state(vh_sim *sim, vh_id id)
{
    uint32_t index = vh_id_index(id);
    vh_body *body = &sim->bodies.at[index];
    vh_world_get_body(sim->world, id, body, sizeof *body);
    body->forward = vh_unit_or(body->forward, vh_vec(1, 0, 0));
    body->up = vh_unit_or(vh_across(body->up, body->forward), sim->up);
    sim->sweeps.at[index].start = body->position;
    sim->sweeps.at[index].step = vh_vec(0, 0, 0);

    vh_condition condition = {0};
    vh_world_get_condition(sim->world, id, &condition, sizeof condition);
    sim_record *record = &sim->records.at[index];
    record->hull = condition.hull;
    record->shield = condition.shield;
    record->cargo = condition.cargo;
    if (sim_is(sim, index, SIM_SHIP) && record->shield < sim_class_of(sim, index)->shield)
        vhs_mark_changed(sim, index);
}

static void count_ship(vh_sim *sim, const sim_record *record)
{
    sim->tallies.at[record->tally].ships++;
    sim->tallies.at[record->tally].survivors++;
    sim->factions.at[record->faction].ships++;
}

static void uncount_ship(vh_sim *sim, const sim_record *record)
{
    sim->tallies.at[record->tally].survivors--;
    sim->factions.at[record->faction].ships--;
}

/* The tally of a faction and a class. The first time it is seen, its weapons get theirs. */
static uint32_t tally_for(vh_sim *sim, vh_id faction, vh_id ship_class)
{
    uint32_t known = sim->tallies.count, tally = vhs_tally(sim, faction, ship_class, 0);
    if (tally != known || !ship_class)
        return tally;
    for (uint32_t i = 0; i < sim->classes.at[vh_id_index(ship_class)].hardpoint_count; i++) {
        vh_hardpoint_def def = {0};
        vh_class_get_hardpoint(sim->world, ship_class, i, &def, sizeof def);
        if (vhs_tally(sim, faction, 0, def.weapon) == SIM_NONE)
            return SIM_NONE;
    }
    return tally;
}

static bool has_changed_handling(const vh_sim *sim, vh_id ship)
{
    vh_handling_factors factors = {0};
    vh_world_get_handling(sim->world, ship, &factors, sizeof factors);
    return factors.max_speed != 1 || factors.acceleration != 1 || factors.strafe != 1 ||
           factors.turn_rate != 1;
}

static sim_body_def read_ship_def(const vh_sim *sim, vh_id id)
{
    vh_ship_def def = {0};
    vh_ship_get(sim->world, id, &def, sizeof def);
    const sim_class *ship_class = &sim->classes.at[vh_id_index(def.ship_class)];
    sim_body_def body_def = {.flags = SIM_SHIP | SIM_BREAKABLE,
                             .ship_class = vh_id_index(def.ship_class),
                             .object_kind = SIM_NONE,
                             .ports = ship_class->ports,
                             .faction = def.faction,
                             .tallied_class = def.ship_class,
                             .radius = def.in_play ? ship_class->radius : 0,
                             .half_length = ship_class->half_length,
                             .has_host_helm = (def.host_control & VH_HOST_HELM) != 0};
    if (def.in_play)
        body_def.flags |= SIM_IN_PLAY | SIM_MOVES;
    if (ship_class->boost_factor > 1 || has_changed_handling(sim, id))
        body_def.flags |= SIM_OWN_HANDLING;
    if (ship_class->flight == VH_FLIGHT_BUILT) {
        body_def.flags |= SIM_BUILT;
        vh_class_get_origin(sim->world, def.ship_class, &body_def.tallied_class);
    }
    return body_def;
}

static sim_body_def read_object_def(const vh_sim *sim, vh_id id)
{
    vh_object_def def = {0};
    vh_object_get(sim->world, id, &def, sizeof def);
    sim_body_def body_def = {.flags = SIM_IN_PLAY,
                             .ship_class = def.armament ? vh_id_index(def.armament) : SIM_NONE,
                             .object_kind = def.kind,
                             .ports = (uint32_t)def.ports,
                             .faction = def.faction,
                             .tallied_class = def.armament,
                             .radius = vh_object_kind_is_solid(def.kind) ? def.radius : 0};
    if (def.size.x > 0) {
        bool is_2d = sim->host.dimensions == 2;
        body_def.box_half = vh_box_half(def.size, is_2d);
        body_def.half_length = vh_box_extent(body_def.box_half, is_2d) - def.radius;
    }
    if (def.hull > 0)
        body_def.flags |= SIM_BREAKABLE;
    if (def.kind == VH_OBJECT_SCRAP && def.part)
        body_def.flags |= SIM_LOOSE;
    if (vh_length_squared(def.velocity) > 0)
        body_def.flags |= SIM_MOVES;
    return body_def;
}

sim_body_def vhs_read_body_def(const vh_sim *sim, vh_id id)
{
    return vh_id_kind(id) == VH_ID_SHIP ? read_ship_def(sim, id) : read_object_def(sim, id);
}

void vhs_apply_body_def(vh_sim *sim, uint32_t body, const sim_body_def *body_def)
{
    sim_role *role = &sim->roles.at[body];
    role->flags = body_def->flags | (role->flags & (SIM_CHANGED | SIM_DOCKED));
    role->ship_class = body_def->ship_class;
    sim->sweeps.at[body].radius = body_def->radius;
    sim->sweeps.at[body].half_length = body_def->half_length;
    if (body < sim->box_halves.count)
        sim->box_halves.at[body] = body_def->box_half;
    sim_record *record = &sim->records.at[body];
    record->faction = body_def->faction ? vh_id_index(body_def->faction) : SIM_NONE;
    record->object_kind = (uint16_t)body_def->object_kind;
    record->ports = body_def->ports;
}

/* A ship that has changed its faction or class is counted under the new one. */
bool vhs_sync_body(vh_sim *sim, vh_id id)
{
    sim_body_def body_def = vhs_read_body_def(sim, id);
    bool is_ship = body_def.flags & SIM_SHIP;
    uint32_t index = vh_id_index(id), tally = SIM_NONE;
    if (body_def.box_half.x > 0 && !VH_EXTEND(&sim->allocator, sim->box_halves, index + 1))
        return false;
    if (body_def.faction) {
        tally = tally_for(sim, body_def.faction, body_def.tallied_class);
        if (tally == SIM_NONE)
            return false;
    }
    sim_record *record = &sim->records.at[index];
    if (sim->bodies.at[index].id != id) {
        record->random = vh_random_stream(sim->host.seed ^ shooter_streams, id);
    } else if (is_ship) {
        uncount_ship(sim, record);
        sim->tallies.at[record->tally].ships--;
    }
    record->tally = tally;
    vhs_apply_body_def(sim, index, &body_def);
    if (id == sim->def.until_target && !sim->outcome.target_is_gone)
        sim->outcome.target_faction = body_def.faction;
    read_state(sim, id);
    if (!is_ship)
        return true;
    count_ship(sim, record);
    if (!body_def.has_host_helm && index < sim->player_controls.count)
        sim->player_controls.at[index].ship = 0;
    return vhs_sync_layout(sim, index);
}

static bool sync_bodies(vh_sim *sim, uint32_t kind)
{
    if (!vhs_list(sim, kind))
        return false;
    uint32_t count = sim->ids.count;
    if (count && !make_room(sim, vh_id_index(sim->ids.at[count - 1]) + 1))
        return false;
    for (uint32_t i = 0; i < count; i++) {
        if (!vhs_sync_body(sim, sim->ids.at[i]))
            return false;
    }
    return true;
}

static bool sync_docks(vh_sim *sim)
{
    for (uint32_t body = 0; body < sim->bodies.count; body++) {
        if (sim_is(sim, body, SIM_SHIP) && !vhs_sync_dock(sim, body, false))
            return false;
    }
    return true;
}

void vhs_drop_body(vh_sim *sim, uint32_t body, bool destroyed)
{
    vhs_release_dock(sim, body);
    vhs_drop_build(sim, body);
    const sim_record *record = &sim->records.at[body];
    if (sim_is(sim, body, SIM_SHIP)) {
        uncount_ship(sim, record);
        sim->tallies.at[record->tally].losses += destroyed;
        sim->tallies.at[record->tally].escaped += !destroyed;
        sim->outcome.recount = true;
    }
    sim->roles.at[body] = (sim_role){0};
    sim->bodies.at[body] = (vh_body){0};
    sim->sweeps.at[body] = (sim_sweep){0};
    sim->records.at[body] = (sim_record){0};
    sim->neighbours.at[body] = (sim_neighbours){0};
}

/* Also clears every reference to their indices, which new bodies are about to reuse. */
static void drop_removed_bodies(vh_sim *sim)
{
    for (uint32_t body = 0; body < sim->bodies.count; body++) {
        vh_id id = sim->bodies.at[body].id;
        if (!id || vh_world_has(sim->world, id))
            continue;
        if (sim_is(sim, body, SIM_SHIP))
            vhs_count_removal(sim, body);
        vhs_drop_body(sim, body, false);
    }
    for (uint32_t body = 0; body < sim->neighbours.count; body++)
        sim_keep_touching(sim, body, &sim->neighbours.at[body]);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < sim->changed.count; i++) {
        if (sim_is(sim, sim->changed.at[i], SIM_CHANGED))
            sim->changed.at[kept++] = sim->changed.at[i];
    }
    sim->changed.count = kept;
}

vh_status vhs_sync_world(vh_sim *sim, const char *call)
{
    uint64_t revision = vh_world_revision(sim->world);
    if (sim->failure || revision == sim->revision)
        return sim->failure;
    vhs_read_host(sim); /* the length scale may follow the ships */
    sim->bvh.is_stale = true;
    drop_removed_bodies(sim);
    /* Should this fail half-way, the next call starts it again. */
    if (!vhs_read_catalogue(sim) || !sync_bodies(sim, VH_ID_SHIP) ||
        !sync_bodies(sim, VH_ID_OBJECT) || !sync_docks(sim) || !vhs_reserve_battle_arrays(sim))
        return vhs_refuse_memory(sim, call);
    sim->revision = revision;
    vhs_note_sides(sim);
    return VH_OK;
}

/* With no port free, the world refuses, and the ship only lies beside the host. */
static void arrive_docked(vh_sim *sim, uint32_t ship, uint32_t host)
{
    if (host == SIM_NONE || !sim_is(sim, host, SIM_IN_PLAY) || sim_is(sim, host, SIM_DYING))
        return;
    vhs_bring_alongside(sim, ship, host);
    vh_status status =
        vh_ship_set_docked(sim->world, sim->bodies.at[ship].id, sim->bodies.at[host].id);
    if (status == VH_ERROR_MEMORY || !vhs_sync_dock(sim, ship, false))
        vhs_run_out_of_memory(sim);
}

void vhs_arrive(vh_sim *sim, uint32_t ship, vh_id host)
{
    vh_id id = sim->bodies.at[ship].id;
    if (sim_is(sim, ship, SIM_IN_PLAY) || !vhs_expect(sim, vh_ship_set_in_play(sim->world, id, 1)))
        return;
    if (!vhs_sync_body(sim, id))
        vhs_run_out_of_memory(sim);
    arrive_docked(sim, ship, sim_find(sim, host));
    sim->bvh.is_stale = true;
    vhs_emit(sim, VH_SIM_REPORT_BODIES, VH_SIM_EVENT_ARRIVED, ship);
}
