/* Follows each ship through one battle to measure what the simulator does not count: time in range,
 * first shots and lock changes. */
#include "balance/measure.h"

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
typedef struct combatant {
    vh_id id, faction, last_lock;
    tally_row *faction_row, *class_row; /* the latter is null for an unarmed object */
    double radius, length;
    bool is_ship, is_target, in_play;
    vh_vec3 centre, spine; /* as of the latest sample */
    battery *batteries;
    uint32_t battery_count;
} combatant;

typedef struct measurement {
    vh_world *world;
    tally *totals;
    combatant *combatants; /* by vh_id_index(); `id` is 0 where there is none */
    uint32_t count;
    uint64_t revision;
    bool out_of_memory;
} measurement;

static tally_row *row_for(measurement *state, uint32_t by, vh_id faction, vh_id item)
{
    tally_key key = {by, vh_id_index(faction), vh_id_index(item)};
    tally_row *row = tally_row_for(state->totals, key, vh_world_name(state->world, item));
    state->out_of_memory |= !row;
    return row;
}

static combatant *find_combatant(const measurement *state, vh_id id)
{
    uint32_t index = vh_id_index(id);
    return id && index < state->count && state->combatants[index].id == id
               ? &state->combatants[index]
               : NULL;
}

static void join_battery(combatant *ship, tally_row *row, uint32_t hardpoint, double range)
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

static void add_batteries(measurement *state, combatant *ship, vh_id ship_class)
{
    vh_class_def design;
    vh_class_get(state->world, ship_class, &design, sizeof design);
    if (ship->is_ship) {
        ship->radius = design.radius;
        ship->length = design.length;
    }
    ship->class_row = row_for(state, VH_STATS_BY_CLASS, ship->faction, ship_class);
    ship->batteries = calloc(design.hardpoint_count + 1, sizeof *ship->batteries);
    state->out_of_memory |= !ship->batteries;
    for (uint32_t i = 0; ship->batteries && i < design.hardpoint_count; i++) {
        vh_hardpoint_def mount;
        vh_weapon_def weapon;
        vh_class_get_hardpoint(state->world, ship_class, i, &mount, sizeof mount);
        vh_weapon_get(state->world, mount.weapon, &weapon, sizeof weapon);
        join_battery(ship, row_for(state, VH_STATS_BY_WEAPON, ship->faction, mount.weapon), i,
                     weapon.range);
        if (!mount.secondary)
            join_battery(ship, ship->class_row, i, weapon.range);
    }
}

static void add_combatant(measurement *state, vh_id id)
{
    combatant *entry = &state->combatants[vh_id_index(id)];
    free(entry->batteries);
    *entry = (combatant){.is_ship = vh_id_kind(id) == VH_ID_SHIP, .is_target = true};
    vh_id ship_class;
    if (entry->is_ship) {
        vh_ship_def ship;
        vh_ship_get(state->world, id, &ship, sizeof ship);
        entry->faction = ship.faction;
        ship_class = ship.ship_class;
    } else {
        vh_object_def object;
        vh_object_get(state->world, id, &object, sizeof object);
        entry->faction = object.faction;
        entry->radius = object.radius;
        entry->is_target = object.hull > 0;
        ship_class = object.armament;
    }
    if (!entry->faction)
        return;
    entry->id = id;
    entry->faction_row = row_for(state, VH_STATS_BY_FACTION, entry->faction, entry->faction);
    if (ship_class)
        add_batteries(state, entry, ship_class);
}

static bool make_room(measurement *state, uint32_t count)
{
    if (count <= state->count)
        return true;
    combatant *combatants = realloc(state->combatants, count * sizeof *combatants);
    if (!combatants)
        return false;
    state->combatants = combatants;
    while (state->count < count)
        combatants[state->count++] = (combatant){0};
    return true;
}

static void add_new_combatants(measurement *state, uint32_t kind)
{
    uint32_t count;
    vh_world_list(state->world, kind, NULL, 0, &count);
    if (count == 0)
        return;
    vh_id *ids = calloc(count, sizeof *ids);
    state->out_of_memory |= !ids ||
                            vh_world_list(state->world, kind, ids, count, &count) != VH_OK ||
                            !make_room(state, vh_id_index(ids[count - 1]) + 1);
    for (uint32_t i = 0; ids && state->combatants && !state->out_of_memory && i < count; i++)
        if (!find_combatant(state, ids[i]))
            add_combatant(state, ids[i]);
    free(ids);
}

static void follow_changes(measurement *state)
{
    state->revision = vh_world_revision(state->world);
    add_new_combatants(state, VH_ID_SHIP);
    add_new_combatants(state, VH_ID_OBJECT);
}

static void locate(const measurement *state, combatant *entry)
{
    vh_ship_def ship = {.in_play = 1};
    entry->in_play = entry->id && vh_world_has(state->world, entry->id);
    if (!entry->in_play)
        return;
    if (entry->is_ship)
        vh_ship_get(state->world, entry->id, &ship, sizeof ship);
    vh_body body;
    vh_world_get_body(state->world, entry->id, &body, sizeof body);
    entry->in_play = ship.in_play;
    entry->centre = body.position;
    entry->spine = vh_scale(body.forward, entry->length);
}

static double distance_to_surface(vh_vec3 point, const combatant *target)
{
    vh_vec3 from_stern = vh_add_scaled(vh_sub(point, target->centre), target->spine, 0.5);
    double share = vh_nearest_share(target->spine, from_stern);
    return vh_length(vh_add_scaled(from_stern, target->spine, -share)) - target->radius;
}

/* Infinite if no enemy is within `horizon`. */
static double distance_to_enemy(const measurement *state, const combatant *ship, double horizon)
{
    double nearest = INFINITY;
    for (const combatant *other = state->combatants; other < state->combatants + state->count;
         other++) {
        if (other->faction == ship->faction || !other->in_play || !other->is_target)
            continue;
        double bound = vh_min(nearest, horizon) + other->radius + other->length;
        if (vh_length_squared(vh_sub(other->centre, ship->centre)) > bound * bound)
            continue;
        uint32_t relation;
        vh_faction_get_relation(state->world, ship->faction, other->faction, &relation);
        if (relation == VH_ENEMY)
            nearest = vh_min(nearest, distance_to_surface(ship->centre, other));
    }
    return nearest;
}

static void sample_ranges(const measurement *state)
{
    for (uint32_t i = 0; i < state->count; i++)
        locate(state, &state->combatants[i]);
    for (uint32_t i = 0; i < state->count; i++) {
        const combatant *ship = &state->combatants[i];
        if (!ship->in_play || ship->battery_count == 0)
            continue;
        double longest = 0;
        for (uint32_t k = 0; k < ship->battery_count; k++)
            longest = vh_max(longest, ship->batteries[k].range);
        double distance = distance_to_enemy(state, ship, longest);
        for (uint32_t k = 0; k < ship->battery_count; k++) {
            const battery *guns = &ship->batteries[k];
            tally_count(guns->row, SUM_SAMPLES, 1);
            tally_count(guns->row, SUM_SAMPLES_IN_RANGE, distance <= guns->range);
        }
    }
}

static void note_shot(combatant *ship, const vh_sim_event *event)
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

static void note_loss(const combatant *ship, double time)
{
    for (uint32_t k = 0; k < ship->battery_count; k++)
        tally_count(ship->batteries[k].row, SUM_LOST_UNFIRED, !ship->batteries[k].fired);
    if (!ship->is_ship)
        return;
    tally_count_thousandths(ship->faction_row, SUM_LOSS_TIME, time);
    tally_count_thousandths(ship->class_row, SUM_LOSS_TIME, time);
    timeline_note(&ship->class_row->losses, time);
}

/* Counts only a switch away from a living target: not a first lock, nor the next after a kill. */
static void note_lock(const measurement *state, combatant *ship, vh_id lock)
{
    if (!lock || !ship->class_row)
        return;
    bool changed = lock != ship->last_lock && vh_world_has(state->world, ship->last_lock);
    tally_count(ship->faction_row, SUM_LOCK_CHANGES, changed);
    tally_count(ship->class_row, SUM_LOCK_CHANGES, changed);
    ship->last_lock = lock;
}

static void read_events(const measurement *state, vh_sim *sim)
{
    vh_sim_event event;
    while (vh_sim_next_event(sim, &event, sizeof event)) {
        combatant *ship = find_combatant(state, event.ship);
        if (ship && event.kind == VH_SIM_EVENT_FIRED)
            note_shot(ship, &event);
        else if (ship && event.kind == VH_SIM_EVENT_DESTROYED)
            note_loss(ship, event.time);
        else if (ship && event.kind == VH_EVENT_LOCK_CHANGED)
            note_lock(state, ship, event.other);
    }
}

static void count_stats(measurement *state, vh_sim *sim, uint32_t by, const vh_sim_stats *stats)
{
    vh_id item = stats->weapon ? stats->weapon : stats->ship_class;
    tally_row *row = row_for(state, by, stats->faction, item ? item : stats->faction);
    if (!row)
        return;
    double margin;
    if (by == VH_STATS_BY_FACTION && vh_sim_margin(sim, stats->faction, &margin) == VH_OK)
        tally_count_margin(row, margin);
    tally_count(row, SUM_SHIPS, (int64_t)stats->ships);
    tally_count(row, SUM_LOSSES, (int64_t)stats->losses);
    tally_count(row, SUM_ESCAPED, (int64_t)stats->escaped);
    tally_count(row, SUM_KILLS, (int64_t)stats->kills);
    tally_count(row, SUM_SHOTS, (int64_t)stats->shots);
    tally_count(row, SUM_HITS, (int64_t)stats->hits);
    tally_count(row, SUM_FRIENDLY_HITS, (int64_t)stats->friendly_hits);
    tally_count_thousandths(row, SUM_DAMAGE_DEALT, stats->damage_dealt);
    tally_count_thousandths(row, SUM_DAMAGE_TAKEN, stats->damage_taken);
}

static void read_stats(measurement *state, vh_sim *sim, uint32_t by)
{
    uint32_t count;
    vh_sim_read_stats(sim, by, NULL, 0, sizeof(vh_sim_stats), &count);
    vh_sim_stats *rows = calloc((size_t)count + 1, sizeof *rows);
    state->out_of_memory |=
        !rows || vh_sim_read_stats(sim, by, rows, count, sizeof *rows, &count) != VH_OK;
    for (uint32_t i = 0; rows && !state->out_of_memory && i < count; i++)
        count_stats(state, sim, by, &rows[i]);
    free(rows);
}

static vh_status play(measurement *state, const battle *fight)
{
    vh_sim *sim = fight->sim;
    double next_sample = 0;
    follow_changes(state);
    while (!state->out_of_memory && vh_sim_outcome(sim) == VH_SIM_RUNNING) {
        if (vh_sim_time(sim) >= next_sample) {
            sample_ranges(state);
            next_sample += sample_interval;
        }
        vh_status status = battle_step(fight);
        if (status != VH_OK)
            return status;
        read_events(state, sim);
        if (state->revision != vh_world_revision(state->world))
            follow_changes(state);
    }
    return VH_OK;
}

vh_status measure_battle(const battle *fight, tally *totals)
{
    measurement state = {.world = fight->world, .totals = totals};
    vh_status status = play(&state, fight);
    for (uint32_t by = VH_STATS_BY_FACTION; status == VH_OK && by <= VH_STATS_BY_WEAPON; by++)
        read_stats(&state, fight->sim, by);
    for (uint32_t i = 0; i < state.count; i++)
        free(state.combatants[i].batteries);
    free(state.combatants);
    return state.out_of_memory ? VH_ERROR_MEMORY : status;
}
