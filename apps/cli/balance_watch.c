#include "balance_watch.h"

#include "voidhelm/vector.h"
#include "voidhelm/voidhelm.h"

#include <math.h>
#include <stdlib.h>

static const double sample_interval = 0.25; /* seconds */

/* Hardpoints of one ship that count together: all with one weapon, or all the main ones. */
typedef struct battery {
    tally_row *row;
    uint64_t hardpoints; /* a bit for each */
    double range;
    bool fired;
} battery;
_Static_assert(VH_MAX_HARDPOINTS <= 64, "a battery has a bit for each hardpoint");

/* A ship, or an object that has a faction. */
typedef struct fighter {
    vh_id id, faction, last_lock;
    tally_row *faction_row, *class_row; /* the latter is null for an unarmed object */
    double radius, length;
    bool is_ship, is_target, in_play;
    vh_vec3 centre, spine; /* as of the latest sample */
    battery *batteries;
    uint32_t battery_count;
} fighter;

typedef struct watch {
    vh_world *world;
    tally *totals;
    fighter *fighters; /* by vh_id_index(); `id` is 0 where there is none */
    uint32_t count;
    uint64_t revision;
    bool out_of_memory;
} watch;

static tally_row *row_for(watch *eye, uint32_t by, vh_id faction, vh_id item)
{
    tally_key key = {by, vh_id_index(faction), vh_id_index(item)};
    tally_row *row = tally_row_for(eye->totals, key, vh_world_name(eye->world, item));
    eye->out_of_memory |= !row;
    return row;
}

static fighter *find_fighter(const watch *eye, vh_id id)
{
    uint32_t index = vh_id_index(id);
    return id && index < eye->count && eye->fighters[index].id == id ? &eye->fighters[index] : NULL;
}

static void join_battery(fighter *ship, tally_row *row, uint32_t hardpoint, double range)
{
    if (!row)
        return;
    uint32_t at = 0;
    while (at < ship->battery_count && ship->batteries[at].row != row)
        at++;
    battery *guns = &ship->batteries[at];
    if (at == ship->battery_count) {
        *guns = (battery){.row = row};
        ship->battery_count++;
        tally_count(row, SUM_ARMED, 1);
    }
    guns->hardpoints |= UINT64_C(1) << hardpoint;
    guns->range = vh_max(guns->range, range);
}

static void arm(watch *eye, fighter *ship, vh_id ship_class)
{
    vh_class_def design;
    vh_class_get(eye->world, ship_class, &design, sizeof design);
    if (ship->is_ship) {
        ship->radius = design.radius;
        ship->length = design.length;
    }
    ship->class_row = row_for(eye, VH_STATS_BY_CLASS, ship->faction, ship_class);
    ship->batteries = calloc(design.hardpoint_count + 1, sizeof *ship->batteries);
    eye->out_of_memory |= !ship->batteries;
    for (uint32_t i = 0; ship->batteries && i < design.hardpoint_count; i++) {
        vh_hardpoint_def mount;
        vh_weapon_def weapon;
        vh_class_get_hardpoint(eye->world, ship_class, i, &mount, sizeof mount);
        vh_weapon_get(eye->world, mount.weapon, &weapon, sizeof weapon);
        join_battery(ship, row_for(eye, VH_STATS_BY_WEAPON, ship->faction, mount.weapon), i,
                     weapon.range);
        if (!mount.secondary)
            join_battery(ship, ship->class_row, i, weapon.range);
    }
}

static void enlist(watch *eye, vh_id id)
{
    fighter *entry = &eye->fighters[vh_id_index(id)];
    free(entry->batteries);
    *entry = (fighter){.is_ship = vh_id_kind(id) == VH_ID_SHIP, .is_target = true};
    vh_id ship_class;
    if (entry->is_ship) {
        vh_ship_def ship;
        vh_ship_get(eye->world, id, &ship, sizeof ship);
        entry->faction = ship.faction;
        ship_class = ship.ship_class;
    } else {
        vh_object_def object;
        vh_object_get(eye->world, id, &object, sizeof object);
        entry->faction = object.faction;
        entry->radius = object.radius;
        entry->is_target = object.hull > 0;
        ship_class = object.armament;
    }
    if (!entry->faction)
        return;
    entry->id = id;
    entry->faction_row = row_for(eye, VH_STATS_BY_FACTION, entry->faction, entry->faction);
    if (ship_class)
        arm(eye, entry, ship_class);
}

static bool make_room(watch *eye, uint32_t count)
{
    if (count <= eye->count)
        return true;
    fighter *fighters = realloc(eye->fighters, count * sizeof *fighters);
    if (!fighters)
        return false;
    eye->fighters = fighters;
    while (eye->count < count)
        fighters[eye->count++] = (fighter){0};
    return true;
}

static void enlist_newcomers(watch *eye, uint32_t kind)
{
    uint32_t count;
    vh_world_list(eye->world, kind, NULL, 0, &count);
    if (count == 0)
        return;
    vh_id *ids = calloc(count, sizeof *ids);
    eye->out_of_memory |= !ids || vh_world_list(eye->world, kind, ids, count, &count) != VH_OK ||
                          !make_room(eye, vh_id_index(ids[count - 1]) + 1);
    for (uint32_t i = 0; ids && eye->fighters && !eye->out_of_memory && i < count; i++)
        if (!find_fighter(eye, ids[i]))
            enlist(eye, ids[i]);
    free(ids);
}

static void follow_changes(watch *eye)
{
    eye->revision = vh_world_revision(eye->world);
    enlist_newcomers(eye, VH_ID_SHIP);
    enlist_newcomers(eye, VH_ID_OBJECT);
}

static void locate(const watch *eye, fighter *entry)
{
    vh_ship_def ship = {.in_play = 1};
    entry->in_play = entry->id && vh_world_has(eye->world, entry->id);
    if (!entry->in_play)
        return;
    if (entry->is_ship)
        vh_ship_get(eye->world, entry->id, &ship, sizeof ship);
    vh_body body;
    vh_world_get_body(eye->world, entry->id, &body, sizeof body);
    entry->in_play = ship.in_play;
    entry->centre = body.position;
    entry->spine = vh_scale(body.forward, entry->length);
}

static double distance_to_surface(vh_vec3 point, const fighter *target)
{
    vh_vec3 from_stern = vh_add_scaled(vh_sub(point, target->centre), target->spine, 0.5);
    double share = vh_nearest_share(target->spine, from_stern);
    return vh_length(vh_add_scaled(from_stern, target->spine, -share)) - target->radius;
}

/* Infinite if no enemy is within `horizon`. */
static double distance_to_enemy(const watch *eye, const fighter *ship, double horizon)
{
    double nearest = INFINITY;
    for (const fighter *other = eye->fighters; other < eye->fighters + eye->count; other++) {
        if (other->faction == ship->faction || !other->in_play || !other->is_target)
            continue;
        double bound = vh_min(nearest, horizon) + other->radius + other->length;
        if (vh_length_squared(vh_sub(other->centre, ship->centre)) > bound * bound)
            continue;
        uint32_t relation;
        vh_faction_get_relation(eye->world, ship->faction, other->faction, &relation);
        if (relation == VH_ENEMY)
            nearest = vh_min(nearest, distance_to_surface(ship->centre, other));
    }
    return nearest;
}

static void sample_ranges(const watch *eye)
{
    for (uint32_t i = 0; i < eye->count; i++)
        locate(eye, &eye->fighters[i]);
    for (uint32_t i = 0; i < eye->count; i++) {
        const fighter *ship = &eye->fighters[i];
        if (!ship->in_play || ship->battery_count == 0)
            continue;
        double longest = 0;
        for (uint32_t k = 0; k < ship->battery_count; k++)
            longest = vh_max(longest, ship->batteries[k].range);
        double distance = distance_to_enemy(eye, ship, longest);
        for (uint32_t k = 0; k < ship->battery_count; k++) {
            const battery *guns = &ship->batteries[k];
            tally_count(guns->row, SUM_SAMPLES, 1);
            tally_count(guns->row, SUM_SAMPLES_IN_RANGE, distance <= guns->range);
        }
    }
}

static void note_shot(fighter *ship, const vh_sim_event *event)
{
    for (uint32_t k = 0; k < ship->battery_count; k++) {
        battery *guns = &ship->batteries[k];
        if (guns->fired || !((guns->hardpoints >> event->detail) & 1))
            continue;
        guns->fired = true;
        tally_count(guns->row, SUM_FIRED, 1);
        tally_count_thousandths(guns->row, SUM_FIRST_SHOT_TIME, event->time);
    }
}

static void note_loss(const fighter *ship, double time)
{
    for (uint32_t k = 0; k < ship->battery_count; k++)
        tally_count(ship->batteries[k].row, SUM_LOST_UNFIRED, !ship->batteries[k].fired);
    if (!ship->is_ship)
        return;
    tally_count_thousandths(ship->faction_row, SUM_LOSS_TIME, time);
    tally_count_thousandths(ship->class_row, SUM_LOSS_TIME, time);
    timeline_note(&ship->class_row->losses, time);
}

/* Only a change of mind counts: not a first lock, nor the next after a kill. */
static void note_lock(const watch *eye, fighter *ship, vh_id lock)
{
    if (!lock || !ship->class_row)
        return;
    bool changed = lock != ship->last_lock && vh_world_has(eye->world, ship->last_lock);
    tally_count(ship->faction_row, SUM_LOCK_CHANGES, changed);
    tally_count(ship->class_row, SUM_LOCK_CHANGES, changed);
    ship->last_lock = lock;
}

static void read_events(const watch *eye, vh_sim *sim)
{
    vh_sim_event event;
    while (vh_sim_next_event(sim, &event, sizeof event)) {
        fighter *ship = find_fighter(eye, event.ship);
        if (ship && event.kind == VH_SIM_EVENT_FIRED)
            note_shot(ship, &event);
        else if (ship && event.kind == VH_SIM_EVENT_DESTROYED)
            note_loss(ship, event.time);
        else if (ship && event.kind == VH_EVENT_LOCK_CHANGED)
            note_lock(eye, ship, event.other);
    }
}

static void count_stats(watch *eye, uint32_t by, const vh_sim_stats *stats)
{
    vh_id item = stats->weapon ? stats->weapon : stats->ship_class;
    tally_row *row = row_for(eye, by, stats->faction, item ? item : stats->faction);
    if (!row)
        return;
    tally_count(row, SUM_SHIPS, (int64_t)stats->ships);
    tally_count(row, SUM_LOSSES, (int64_t)stats->losses);
    tally_count(row, SUM_KILLS, (int64_t)stats->kills);
    tally_count(row, SUM_SHOTS, (int64_t)stats->shots);
    tally_count(row, SUM_HITS, (int64_t)stats->hits);
    tally_count(row, SUM_FRIENDLY_HITS, (int64_t)stats->friendly_hits);
    tally_count_thousandths(row, SUM_DAMAGE_DEALT, stats->damage_dealt);
    tally_count_thousandths(row, SUM_DAMAGE_TAKEN, stats->damage_taken);
}

static void read_stats(watch *eye, vh_sim *sim, uint32_t by)
{
    uint32_t count;
    vh_sim_read_stats(sim, by, NULL, 0, sizeof(vh_sim_stats), &count);
    vh_sim_stats *rows = calloc((size_t)count + 1, sizeof *rows);
    eye->out_of_memory |=
        !rows || vh_sim_read_stats(sim, by, rows, count, sizeof *rows, &count) != VH_OK;
    for (uint32_t i = 0; rows && !eye->out_of_memory && i < count; i++)
        count_stats(eye, by, &rows[i]);
    free(rows);
}

static vh_status play(watch *eye, vh_sim *sim)
{
    double next_sample = 0;
    follow_changes(eye);
    while (!eye->out_of_memory && vh_sim_outcome(sim) == VH_SIM_RUNNING) {
        if (vh_sim_time(sim) >= next_sample) {
            sample_ranges(eye);
            next_sample += sample_interval;
        }
        vh_status status = vh_sim_step(sim);
        if (status != VH_OK)
            return status;
        read_events(eye, sim);
        if (eye->revision != vh_world_revision(eye->world))
            follow_changes(eye);
    }
    return VH_OK;
}

vh_status watch_battle(const battle *fight, tally *totals)
{
    watch eye = {.world = fight->world, .totals = totals};
    vh_status status = play(&eye, fight->sim);
    for (uint32_t by = VH_STATS_BY_FACTION; status == VH_OK && by <= VH_STATS_BY_WEAPON; by++)
        read_stats(&eye, fight->sim, by);
    for (uint32_t i = 0; i < eye.count; i++)
        free(eye.fighters[i].batteries);
    free(eye.fighters);
    return eye.out_of_memory ? VH_ERROR_MEMORY : status;
}
