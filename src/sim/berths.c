/* Docked ships: held at their place on the host, and repaired and rearmed there. The world says who
 * is docked with whom; this follows it. */
#include "builds.h"
#include "geometry.h"

/* A carrier may itself be docked. Hosts further up than this are followed a tick late. */
enum { SIM_MOST_HOSTS = 4 };

/* Between the surfaces of a host and of a ship that is put beside it, in the ship's radii. */
static const double berth_gap = 0.5;

static sim_berth *berth_of(const vh_sim *sim, uint32_t ship)
{
    return &sim->berths.items[sim->records.items[ship].berth];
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

static double surface_gap(const vh_sim *sim, uint32_t ship, uint32_t host)
{
    sim_pair pair = {vh_sub(sim->bodies.items[host].position, sim->bodies.items[ship].position),
                     sim_half_spine(sim, ship), sim_half_spine(sim, host),
                     sim->sweeps.items[ship].radius + sim->sweeps.items[host].radius};
    return vh_length(vhs_between_spines(&pair)) - pair.radii;
}

/* 0, 1/2, 1/4, 3/4, 1/8 and so on: however many are taken, they are well spread. */
static double share_of_turn(uint32_t place)
{
    double share = 0, part = 1;
    for (; place; place /= 2) {
        part /= 2;
        share += part * (place % 2);
    }
    return share;
}

/* The point `share` of the way round a capsule's outline from the middle of its port side, and the
 * way out from there, both in the capsule's frame. */
static vh_vec3 point_on_outline(double half_length, double radius, double share, vh_vec3 *outward)
{
    double side = share < 0.5 ? 1 : -1, cap = VH_PI * radius, sine = 0, cosine = 0;
    double along = (share < 0.5 ? 2 * share : 2 * share - 1) * (2 * half_length + cap);
    double round = vh_clamp(along - half_length, 0, cap);
    vh_sin_cos(round / radius, &sine, &cosine);
    *outward = vh_vec(-side * sine, side * cosine, 0);
    double aft = half_length - fabs(along - round - half_length);
    return vh_add_scaled(vh_vec(-side * aft, 0, 0), *outward, radius);
}

/* Places are handed out by turns, and those that one ring has no room for go on a wider one. */
static void put_beside(vh_sim *sim, uint32_t ship, uint32_t host)
{
    const sim_sweep *own = &sim->sweeps.items[ship], *theirs = &sim->sweeps.items[host];
    sim_record *port = &sim->records.items[host];
    uint32_t place = port->next_place, room = 1;
    port->next_place = place + 1 < port->ports ? place + 1 : 0;
    double gap = vh_min(berth_gap * own->radius, sim->host.light_second / 2);
    double reach = own->radius + own->half_length, radius = theirs->radius + reach + gap;
    double outline = 4 * theirs->half_length + 2 * VH_PI * (radius - own->half_length);
    while (room <= place && 2.0 * room * (2 + berth_gap) * own->radius <= outline)
        room *= 2;
    uint32_t ring_number = place / room;
    vh_vec3 outward;
    vh_vec3 offset = point_on_outline(theirs->half_length, radius + ring_number * (2 * reach + gap),
                                      share_of_turn(place % room), &outward);
    offset.y *= sim->hand;
    outward.y *= sim->hand;
    const vh_body *frame = &sim->bodies.items[host];
    vh_body *body = &sim->bodies.items[ship];
    body->position = sim_within_bounds(vh_add(frame->position, out_of_frame(frame, offset)));
    body->forward = out_of_frame(frame, outward);
    body->up = frame->up;
    sim->sweeps.items[ship].start = body->position;
    sim->tree.is_stale = true;
    vhs_expect(sim, vh_world_set_bodies(sim->world, body, 1, sizeof *body));
}

void vhs_bring_alongside(vh_sim *sim, uint32_t ship, uint32_t host)
{
    double gap = surface_gap(sim, ship, host);
    if (gap < 0 || gap > sim->host.light_second)
        put_beside(sim, ship, host);
}

static void move_with(vh_body *body, const vh_body *host)
{
    vh_vec3 arm = vh_sub(body->position, host->position);
    body->velocity = sim_within_bounds(vh_add(host->velocity, vh_cross(host->spin, arm)));
    body->spin = host->spin;
}

void vhs_release_berth(vh_sim *sim, uint32_t ship)
{
    if (!sim_is(sim, ship, SIM_DOCKED))
        return;
    sim_berth last = sim->berths.items[--sim->berths.count];
    *berth_of(sim, ship) = last;
    sim->records.items[last.ship].berth = sim->records.items[ship].berth;
    sim->records.items[ship].berth = 0;
    sim->roles.items[ship].flags &= ~(uint32_t)SIM_DOCKED;
}

static bool take_berth(vh_sim *sim, uint32_t ship, uint32_t host)
{
    if (!SIM_RESERVE(sim, sim->berths, (uint64_t)sim->berths.count + 1))
        return false;
    const vh_body *frame = &sim->bodies.items[host];
    vh_body *body = &sim->bodies.items[ship];
    sim->records.items[ship].berth = sim->berths.count;
    sim->berths.items[sim->berths.count++] =
        (sim_berth){.host = frame->id,
                    .offset = into_frame(frame, vh_sub(body->position, frame->position)),
                    .forward = into_frame(frame, body->forward),
                    .up = into_frame(frame, body->up),
                    .since = sim->now,
                    .ship = ship};
    sim->roles.items[ship].flags |= SIM_DOCKED;
    move_with(body, frame);
    return true;
}

bool vhs_follow_berth(vh_sim *sim, uint32_t ship, bool flew_in)
{
    vh_body *body = &sim->bodies.items[ship];
    vh_ship_status status = {0};
    vh_ship_get_status(sim->world, body->id, &status, sizeof status);
    uint32_t host = sim_is(sim, ship, SIM_IN_PLAY) ? sim_find(sim, status.docked) : SIM_NONE;
    if (host != SIM_NONE && sim_is(sim, ship, SIM_DOCKED) &&
        berth_of(sim, ship)->host == status.docked)
        return true;
    vhs_release_berth(sim, ship);
    if (host == SIM_NONE)
        return true;
    if (!flew_in && surface_gap(sim, ship, host) < 0)
        put_beside(sim, ship, host);
    if (!take_berth(sim, ship, host))
        return false;
    if (!flew_in)
        vhs_expect(sim, vh_world_set_bodies(sim->world, body, 1, sizeof *body));
    return true;
}

static void hold(vh_sim *sim, const sim_berth *berth, uint32_t hosts_left)
{
    uint32_t host = sim_find(sim, berth->host);
    if (host == SIM_NONE)
        return;
    if (hosts_left && sim_is(sim, host, SIM_DOCKED))
        hold(sim, berth_of(sim, host), hosts_left - 1);
    const vh_body *frame = &sim->bodies.items[host];
    vh_body *body = &sim->bodies.items[berth->ship];
    body->position = sim_within_bounds(vh_add(frame->position, out_of_frame(frame, berth->offset)));
    body->forward = out_of_frame(frame, berth->forward);
    body->up = out_of_frame(frame, berth->up);
    move_with(body, frame);
    sim_sweep *sweep = &sim->sweeps.items[berth->ship];
    sweep->step = vh_sub(body->position, sweep->start);
    /* A host can be faster than what it carries. */
    double *bound = &sim->roles.items[berth->ship].speed_bound;
    double speed = vh_length(sweep->step) / sim->dt;
    if (speed > *bound * (1 + 1e-6)) {
        *bound = 2 * speed;
        sim->tree.is_stale = true;
    }
}

void vhs_hold_docked(vh_sim *sim)
{
    for (uint32_t i = 0; i < sim->berths.count; i++)
        hold(sim, &sim->berths.items[i], SIM_MOST_HOSTS);
}

static bool is_welcome(const vh_sim *sim, uint32_t ship, uint32_t host)
{
    const sim_record *port = &sim->records.items[host];
    if (port->faction == SIM_NONE)
        return port->object_kind == VH_OBJECT_PLANET;
    return sim_relation(sim, sim->records.items[ship].faction, port->faction) == VH_FRIEND;
}

static void rearm(vh_sim *sim, vh_id ship)
{
    vh_ship_def def = {0};
    vh_ship_get(sim->world, ship, &def, sizeof def);
    uint32_t count = sim->classes.items[vh_id_index(def.ship_class)].hardpoint_count;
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
}

void vhs_serve_docked(vh_sim *sim)
{
    for (uint32_t i = 0; i < sim->berths.count; i++) {
        sim_berth *berth = &sim->berths.items[i];
        uint32_t ship = berth->ship, host = sim_find(sim, berth->host);
        if (host == SIM_NONE || sim_is(sim, ship, SIM_DOOMED) || !is_welcome(sim, ship, host))
            continue;
        double whole = sim_class_of(sim, ship)->hull, *hull = &sim->records.items[ship].hull;
        if (*hull < whole && sim->def.repair_rate > 0) {
            *hull = vh_min(whole, *hull + whole * sim->def.repair_rate * sim->dt);
            if (sim_is(sim, ship, SIM_BUILT))
                vhs_spread_hull(sim, ship);
            vhs_watch_condition(sim, ship);
        }
        if (!berth->is_rearmed && vhs_has_reached(sim, berth->since + sim->def.rearm_time)) {
            berth->is_rearmed = true;
            rearm(sim, sim->bodies.items[ship].id);
        }
    }
}
