/* Keeps the simulator's ships and objects in step with the world's. */
#include "builds.h"
#include "geometry.h"
#include "neighbours.h"

/* Keeps shooters' streams apart from those that the world draws from the same seed. */
static const uint64_t shooter_streams = 0x73686f6f74657273;

static bool make_room(vh_sim *sim, uint32_t count)
{
    /* `bodies` comes last: its count is the one by which the others are indexed. */
    return SIM_RESERVE(sim, sim->changed, count) && SIM_RESERVE(sim, sim->tree.balls, count) &&
           SIM_EXTEND(sim, sim->roles, count) && SIM_EXTEND(sim, sim->sweeps, count) &&
           SIM_EXTEND(sim, sim->records, count) && SIM_EXTEND(sim, sim->neighbours, count) &&
           SIM_EXTEND(sim, sim->bodies, count);
}

/* Room for every command and trigger, and for the shots and losses of a usual battle. */
bool vhs_make_room_to_fight(vh_sim *sim)
{
    uint32_t ships = 0, hardpoints = 0;
    for (uint32_t body = 0; body < sim->bodies.count; body++) {
        ships += sim_is(sim, body, SIM_SHIP);
        if (sim->roles.items[body].flags && sim->roles.items[body].ship_class != SIM_NONE)
            hardpoints += sim_class_of(sim, body)->hardpoint_count;
    }
    return SIM_RESERVE(sim, sim->commands, ships) && SIM_RESERVE(sim, sim->triggers, hardpoints) &&
           SIM_RESERVE(sim, sim->shots, ships + 64) &&
           SIM_RESERVE(sim, sim->doomed, ships / 16 + 16);
}

/* Takes a body that the world may have been given unnormalised, and its condition. */
static void read_state(vh_sim *sim, vh_id id)
{
    uint32_t index = vh_id_index(id);
    vh_body *body = &sim->bodies.items[index];
    vh_world_get_body(sim->world, id, body, sizeof *body);
    body->forward = vh_unit_or(body->forward, vh_vec(1, 0, 0));
    body->up = vh_unit_or(vh_across(body->up, body->forward), sim->up);
    sim->sweeps.items[index].start = body->position;
    sim->sweeps.items[index].step = vh_vec(0, 0, 0);

    vh_condition condition = {0};
    vh_world_get_condition(sim->world, id, &condition, sizeof condition);
    sim_record *record = &sim->records.items[index];
    record->hull = condition.hull;
    record->shield = condition.shield;
    record->cargo = condition.cargo;
    if (sim_is(sim, index, SIM_SHIP) && record->shield < sim_class_of(sim, index)->shield)
        vhs_watch_condition(sim, index);
}

static void enlist(vh_sim *sim, const sim_record *record)
{
    sim->tallies.items[record->tally].ships++;
    sim->tallies.items[record->tally].survivors++;
    sim->factions.items[record->faction].ships++;
}

static void discharge(vh_sim *sim, const sim_record *record)
{
    sim->tallies.items[record->tally].survivors--;
    sim->factions.items[record->faction].ships--;
}

/* The tally of a faction and a class. The first time it is seen, its weapons get theirs. */
static uint32_t tally_for(vh_sim *sim, vh_id faction, vh_id ship_class)
{
    uint32_t known = sim->tallies.count, tally = vhs_tally(sim, faction, ship_class, 0);
    if (tally != known || !ship_class)
        return tally;
    for (uint32_t i = 0; i < sim->classes.items[vh_id_index(ship_class)].hardpoint_count; i++) {
        vh_hardpoint_def def = {0};
        vh_class_get_hardpoint(sim->world, ship_class, i, &def, sizeof def);
        if (vhs_tally(sim, faction, 0, def.weapon) == SIM_NONE)
            return SIM_NONE;
    }
    return tally;
}

static sim_casting cast_ship(const vh_sim *sim, vh_id id)
{
    vh_ship_def def = {0};
    vh_ship_get(sim->world, id, &def, sizeof def);
    const sim_class *hull = &sim->classes.items[vh_id_index(def.ship_class)];
    sim_casting casting = {.flags = SIM_SHIP | SIM_BREAKABLE,
                           .ship_class = vh_id_index(def.ship_class),
                           .object_kind = SIM_NONE,
                           .ports = hull->ports,
                           .faction = def.faction,
                           .tallied_class = def.ship_class,
                           .tag = def.tag,
                           .radius = def.in_play ? hull->radius : 0,
                           .half_length = hull->half_length,
                           .has_host_helm = (def.host_control & VH_HOST_HELM) != 0};
    if (def.in_play)
        casting.flags |= SIM_IN_PLAY | SIM_MOVES;
    if (hull->flight == VH_FLIGHT_BUILT) {
        casting.flags |= SIM_BUILT;
        vh_class_get_origin(sim->world, def.ship_class, &casting.tallied_class);
    }
    return casting;
}

static sim_casting cast_object(const vh_sim *sim, vh_id id)
{
    vh_object_def def = {0};
    vh_object_get(sim->world, id, &def, sizeof def);
    sim_casting casting = {.flags = SIM_IN_PLAY,
                           .ship_class = def.armament ? vh_id_index(def.armament) : SIM_NONE,
                           .object_kind = def.kind,
                           .ports = (uint32_t)def.ports,
                           .faction = def.faction,
                           .tallied_class = def.armament,
                           .tag = def.tag,
                           .radius = vh_object_kind_is_solid(def.kind) ? def.radius : 0};
    if (def.hull > 0)
        casting.flags |= SIM_BREAKABLE;
    if (def.kind == VH_OBJECT_SCRAP && def.part)
        casting.flags |= SIM_LOOSE;
    if (vh_length_squared(def.velocity) > 0)
        casting.flags |= SIM_MOVES;
    return casting;
}

sim_casting vhs_cast(const vh_sim *sim, vh_id id)
{
    return vh_id_kind(id) == VH_ID_SHIP ? cast_ship(sim, id) : cast_object(sim, id);
}

void vhs_assign(vh_sim *sim, uint32_t body, const sim_casting *casting)
{
    sim_role *role = &sim->roles.items[body];
    role->flags = casting->flags | (role->flags & (SIM_CHANGED | SIM_DOCKED));
    role->ship_class = casting->ship_class;
    sim->sweeps.items[body].radius = casting->radius;
    sim->sweeps.items[body].half_length = casting->half_length;
    sim_record *record = &sim->records.items[body];
    record->faction = casting->faction ? vh_id_index(casting->faction) : SIM_NONE;
    record->tag = casting->tag;
    record->object_kind = casting->object_kind;
    record->ports = casting->ports;
}

/* A ship that changes sides or class moves its count. */
static bool take_up(vh_sim *sim, vh_id id)
{
    sim_casting casting = vhs_cast(sim, id);
    bool is_ship = casting.flags & SIM_SHIP;
    uint32_t index = vh_id_index(id), tally = SIM_NONE;
    if (casting.faction) {
        tally = tally_for(sim, casting.faction, casting.tallied_class);
        if (tally == SIM_NONE)
            return false;
    }
    sim_record *record = &sim->records.items[index];
    if (sim->bodies.items[index].id != id) {
        record->random = vh_random_stream(sim->host.seed ^ shooter_streams, id);
    } else if (is_ship) {
        discharge(sim, record);
        sim->tallies.items[record->tally].ships--;
    }
    record->tally = tally;
    vhs_assign(sim, index, &casting);
    if (id == sim->def.until_target && !sim->verdict.target_has_fallen)
        sim->verdict.target_faction = casting.faction;
    read_state(sim, id);
    if (!is_ship)
        return true;
    enlist(sim, record);
    if (!casting.has_host_helm && index < sim->helms.count)
        sim->helms.items[index].ship = 0;
    return vhs_follow_layout(sim, index);
}

static bool take_up_all(vh_sim *sim, uint32_t kind)
{
    if (!vhs_list(sim, kind))
        return false;
    uint32_t count = sim->ids.count;
    if (count && !make_room(sim, vh_id_index(sim->ids.items[count - 1]) + 1))
        return false;
    for (uint32_t i = 0; i < count; i++) {
        if (!take_up(sim, sim->ids.items[i]))
            return false;
    }
    return true;
}

static bool take_up_berths(vh_sim *sim)
{
    for (uint32_t body = 0; body < sim->bodies.count; body++) {
        if (sim_is(sim, body, SIM_SHIP) && !vhs_follow_berth(sim, body, false))
            return false;
    }
    return true;
}

void vhs_forget(vh_sim *sim, uint32_t body, bool destroyed)
{
    vhs_release_berth(sim, body);
    vhs_drop_build(sim, body);
    const sim_record *record = &sim->records.items[body];
    if (sim_is(sim, body, SIM_SHIP)) {
        discharge(sim, record);
        sim->tallies.items[record->tally].losses += destroyed;
        sim->tallies.items[record->tally].escaped += !destroyed;
        sim->verdict.recount = true;
    }
    sim->roles.items[body] = (sim_role){0};
    sim->bodies.items[body] = (vh_body){0};
    sim->sweeps.items[body] = (sim_sweep){0};
    sim->records.items[body] = (sim_record){0};
    sim->neighbours.items[body] = (sim_neighbours){0};
}

/* Nothing may still name a freed index, which a newcomer is about to get. */
static void forget_removed(vh_sim *sim)
{
    for (uint32_t body = 0; body < sim->bodies.count; body++) {
        vh_id id = sim->bodies.items[body].id;
        if (id && !vh_world_has(sim->world, id))
            vhs_forget(sim, body, false);
    }
    for (uint32_t body = 0; body < sim->neighbours.count; body++)
        sim_keep_touching(sim, body, &sim->neighbours.items[body]);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < sim->changed.count; i++) {
        if (sim_is(sim, sim->changed.items[i], SIM_CHANGED))
            sim->changed.items[kept++] = sim->changed.items[i];
    }
    sim->changed.count = kept;
}

vh_status vhs_follow_world(vh_sim *sim, const char *call)
{
    uint64_t revision = vh_world_revision(sim->world);
    if (sim->failure || revision == sim->revision)
        return sim->failure;
    sim->tree.is_stale = true;
    forget_removed(sim);
    /* Should this fail half-way, the next call starts it again. */
    if (!vhs_read_catalogue(sim) || !take_up_all(sim, VH_ID_SHIP) ||
        !take_up_all(sim, VH_ID_OBJECT) || !take_up_berths(sim) || !vhs_make_room_to_fight(sim))
        return vhs_refuse_memory(sim, call);
    sim->revision = revision;
    vhs_note_sides(sim);
    return VH_OK;
}

/* With no port free, the world refuses, and the ship only lies beside the host. */
static void arrive_docked(vh_sim *sim, uint32_t ship, uint32_t host)
{
    if (host == SIM_NONE || !sim_is(sim, host, SIM_IN_PLAY) || sim_is(sim, host, SIM_DOOMED))
        return;
    vhs_bring_alongside(sim, ship, host);
    vh_status status =
        vh_ship_set_docked(sim->world, sim->bodies.items[ship].id, sim->bodies.items[host].id);
    if (status == VH_ERROR_MEMORY || !vhs_follow_berth(sim, ship, false))
        vhs_run_out_of_memory(sim);
}

void vhs_arrive(vh_sim *sim, uint32_t ship, vh_id host)
{
    vh_id id = sim->bodies.items[ship].id;
    if (sim_is(sim, ship, SIM_IN_PLAY) || !vhs_expect(sim, vh_ship_set_in_play(sim->world, id, 1)))
        return;
    if (!take_up(sim, id))
        vhs_run_out_of_memory(sim);
    arrive_docked(sim, ship, sim_find(sim, host));
    sim->tree.is_stale = true;
    vhs_emit(sim, VH_SIM_REPORT_BODIES, VH_SIM_EVENT_ARRIVED, ship);
}

vh_status vh_sim_refresh(vh_sim *sim, vh_id id)
{
    vh_status status = sim ? vhs_follow_world(sim, __func__) : VH_ERROR_ARGUMENT;
    if (status)
        return status;
    uint32_t index = sim_find(sim, id);
    if (index == SIM_NONE)
        return vhs_refuse(sim, VH_ERROR_ID, __func__, "id names no ship or object");
    vh_body before = sim->bodies.items[index];
    if (!take_up(sim, id))
        return vhs_refuse_memory(sim, __func__);
    const vh_body *after = &sim->bodies.items[index];
    if (vh_distance(before.position, after->position) > 0 ||
        vh_distance(before.velocity, after->velocity) > 0)
        sim->tree.is_stale = true;
    if (sim_is(sim, index, SIM_DOCKED) && vh_distance(before.position, after->position) > 0) {
        vhs_release_berth(sim, index);
        vhs_follow_berth(sim, index, true);
    }
    return VH_OK;
}
