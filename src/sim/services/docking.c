/* Holds docked ships in place on their hosts, and repairs and rearms them. */
#include "sim/services/docking.h"

#include "sim/physics/bvh.h"
#include "sim/physics/shape.h"
#include "sim/state/builds.h"
#include "sim/state/condition.h"
#include "sim/state/errors.h"

/* A carrier may itself be docked. Hosts further up than this are followed a tick late. */
enum { SIM_MOST_HOSTS = 4 };

static sim_dock *dock_of(const vh_sim *sim, uint32_t ship)
{
    return &sim->docks.at[sim->records.at[ship].dock];
}

static vh_vec3 into_frame(const vh_body *host, vh_vec3 v)
{
    return vh_vec(vh_dot(v, host->forward), vh_dot(v, vh_cross(host->up, host->forward)),
                  vh_dot(v, host->up));
}

static vh_vec3 out_of_frame(const vh_body *host, vh_vec3 v)
{
    vh_vec3 level =
        vh_add_scaled(vh_scale(host->forward, v.x), vh_cross(host->up, host->forward), v.y);
    return vh_add_scaled(level, host->up, v.z);
}

/* Moves the ship to the next free spot beside the host, facing away from it. */
static void put_beside(vh_sim *sim, uint32_t ship, uint32_t host)
{
    sim_record *port = &sim->records.at[host];
    uint32_t place = port->next_place;
    port->next_place = place + 1 < port->ports ? place + 1 : 0;
    vh_vec3 outward, offset = vhs_spot_beside(sim, ship, host, place, &outward);
    offset.y *= sim->handedness;
    outward.y *= sim->handedness;
    const vh_body *frame = &sim->bodies.at[host];
    vh_body *body = &sim->bodies.at[ship];
    body->position = sim_within_bounds(vh_add(frame->position, out_of_frame(frame, offset)));
    body->forward = out_of_frame(frame, outward);
    body->up = frame->up;
    sim->sweeps.at[ship].start = body->position;
    sim->bvh.is_stale = true;
    vhs_expect(sim, vh_world_set_bodies(sim->world, body, 1, sizeof *body));
}

void vhs_bring_alongside(vh_sim *sim, uint32_t ship, uint32_t host)
{
    double gap = vhs_surface_gap(sim, ship, host);
    if (gap < 0 || gap > sim->host.light_second)
        put_beside(sim, ship, host);
}

static void move_with(vh_body *body, const vh_body *host)
{
    vh_vec3 arm = vh_sub(body->position, host->position);
    body->velocity = sim_within_bounds(vh_add(host->velocity, vh_cross(host->spin, arm)));
    body->spin = host->spin;
}

void vhs_release_dock(vh_sim *sim, uint32_t ship)
{
    if (!sim_is(sim, ship, SIM_DOCKED))
        return;
    sim_dock last = sim->docks.at[--sim->docks.count];
    *dock_of(sim, ship) = last;
    sim->records.at[last.ship].dock = sim->records.at[ship].dock;
    sim->records.at[ship].dock = 0;
    sim->roles.at[ship].flags &= ~(uint32_t)SIM_DOCKED;
}

static bool take_dock(vh_sim *sim, uint32_t ship, uint32_t host)
{
    if (!VH_RESERVE(&sim->allocator, sim->docks, (uint64_t)sim->docks.count + 1))
        return false;
    const vh_body *frame = &sim->bodies.at[host];
    vh_body *body = &sim->bodies.at[ship];
    sim->records.at[ship].dock = sim->docks.count;
    sim->docks.at[sim->docks.count++] =
        (sim_dock){.host = frame->id,
                   .offset = into_frame(frame, vh_sub(body->position, frame->position)),
                   .forward = into_frame(frame, body->forward),
                   .up = into_frame(frame, body->up),
                   .since = sim->now,
                   .ship = ship};
    sim->roles.at[ship].flags |= SIM_DOCKED;
    move_with(body, frame);
    return true;
}

bool vhs_sync_dock(vh_sim *sim, uint32_t ship, bool flew_in)
{
    vh_body *body = &sim->bodies.at[ship];
    vh_ship_status status = {0};
    vh_ship_get_status(sim->world, body->id, &status, sizeof status);
    uint32_t host = sim_is(sim, ship, SIM_IN_PLAY) ? sim_find(sim, status.docked) : SIM_NONE;
    if (host != SIM_NONE && sim_is(sim, ship, SIM_DOCKED) &&
        dock_of(sim, ship)->host == status.docked)
        return true;
    vhs_release_dock(sim, ship);
    if (host == SIM_NONE)
        return true;
    if (!flew_in && vhs_surface_gap(sim, ship, host) < 0)
        put_beside(sim, ship, host);
    if (!take_dock(sim, ship, host))
        return false;
    if (!flew_in)
        vhs_expect(sim, vh_world_set_bodies(sim->world, body, 1, sizeof *body));
    return true;
}

static void hold(vh_sim *sim, const sim_dock *dock, uint32_t hosts_left)
{
    uint32_t host = sim_find(sim, dock->host);
    if (host == SIM_NONE)
        return;
    if (hosts_left && sim_is(sim, host, SIM_DOCKED))
        hold(sim, dock_of(sim, host), hosts_left - 1);
    const vh_body *frame = &sim->bodies.at[host];
    vh_body *body = &sim->bodies.at[dock->ship];
    body->position = sim_within_bounds(vh_add(frame->position, out_of_frame(frame, dock->offset)));
    body->forward = out_of_frame(frame, dock->forward);
    body->up = out_of_frame(frame, dock->up);
    move_with(body, frame);
    sim_sweep *sweep = &sim->sweeps.at[dock->ship];
    sweep->step = vh_sub(body->position, sweep->start);
    /* A host can be faster than what it carries. */
    double *bound = &sim->roles.at[dock->ship].speed_bound;
    double speed = vh_length(sweep->step) / sim->dt;
    if (speed > *bound * SIM_SPEED_TOLERANCE) {
        *bound = SIM_SPEED_HEADROOM * speed;
        sim->bvh.is_stale = true;
    }
}

void vhs_hold_docked(vh_sim *sim)
{
    for (uint32_t i = 0; i < sim->docks.count; i++)
        hold(sim, &sim->docks.at[i], SIM_MOST_HOSTS);
}

static bool is_serviced_at(const vh_sim *sim, uint32_t ship, uint32_t host)
{
    const sim_record *port = &sim->records.at[host];
    if (port->faction == SIM_NONE)
        return port->object_kind == VH_OBJECT_PLANET;
    return sim_relation(sim, sim->records.at[ship].faction, port->faction) == VH_FRIEND;
}

static void rearm(vh_sim *sim, vh_id ship)
{
    vh_ship_def def = {0};
    vh_ship_get(sim->world, ship, &def, sizeof def);
    uint32_t count = sim->classes.at[vh_id_index(def.ship_class)].hardpoint_count;
    for (uint32_t i = 0; i < count; i++) {
        vh_hardpoint_def mount = {0};
        vh_weapon_def weapon = {0};
        vh_hardpoint_state state = {0};
        vh_class_get_hardpoint(sim->world, def.ship_class, i, &mount, sizeof mount);
        vh_weapon_get(sim->world, mount.weapon, &weapon, sizeof weapon);
        vh_world_get_hardpoint(sim->world, ship, i, &state, sizeof state);
        if (state.ammo == VH_UNLIMITED_AMMO || state.ammo >= weapon.ammo)
            continue;
        state.ammo = weapon.ammo;
        vhs_expect(sim, vh_world_set_hardpoints(sim->world, &state, 1, sizeof state));
    }
    vh_gauges full = {
        .id = ship, .given = VH_GAUGE_ENERGY | VH_GAUGE_HEAT, .energy = VH_MAX_MAGNITUDE};
    vhs_expect(sim, vh_world_set_gauges(sim->world, &full, 1, sizeof full));
}

void vhs_service_docked(vh_sim *sim)
{
    for (uint32_t i = 0; i < sim->docks.count; i++) {
        sim_dock *dock = &sim->docks.at[i];
        uint32_t ship = dock->ship, host = sim_find(sim, dock->host);
        if (host == SIM_NONE || sim_is(sim, ship, SIM_DYING) || !is_serviced_at(sim, ship, host))
            continue;
        double whole = sim_class_of(sim, ship)->hull, *hull = &sim->records.at[ship].hull;
        if (*hull < whole && sim->def.repair_rate > 0) {
            *hull = vh_min(whole, *hull + whole * sim->def.repair_rate * sim->dt);
            if (sim_is(sim, ship, SIM_BUILT))
                vhs_spread_hull(sim, ship);
            vhs_mark_changed(sim, ship);
        }
        if (!dock->is_rearmed && sim_has_reached(sim, dock->since + sim->def.rearm_time)) {
            dock->is_rearmed = true;
            rearm(sim, sim->bodies.at[ship].id);
        }
    }
}
