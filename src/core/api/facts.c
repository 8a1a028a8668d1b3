/* The calls by which the host reports everything but motion: damage, hits, shots fired, ammunition
 * and guided shots in flight. */
#include "core/api/axes.h"
#include "core/api/checks.h"
#include "core/gunnery/reload.h"
#include "core/sense/hits.h"
#include "core/world/entities.h"
#include "core/world/magazines.h"
#include "core/world/prizes.h"

/* Room for an entry of any of the bulk calls here. */
typedef union any_entry {
    vh_condition condition;
    vh_hit hit;
    vh_shot shot;
    vh_hardpoint_state state;
    vh_guided_shot guided;
    vh_unguided_shot unguided;
} any_entry;

typedef bool check_fn(vh_check *check, const any_entry *entry);
typedef void apply_fn(vh_world *world, const any_entry *entry);

typedef struct batch {
    const void *entries;
    uint32_t count, size;
    size_t known_size;
} batch;

static inline any_entry entry_at(batch given, uint32_t index)
{
    any_entry entry;
    memset(&entry, 0, given.known_size);
    vh_copy_in(&entry, given.known_size, (const char *)given.entries + (size_t)index * given.size,
               given.size);
    return entry;
}

static inline bool check_all(vh_check *check, batch given, check_fn *check_one)
{
    if (!vh_check_array(check, given.entries, given.count, given.size))
        return false;
    for (check->entry = 0; check->entry < given.count; check->entry++) {
        any_entry entry = entry_at(given, check->entry);
        if (!check_one(check, &entry))
            return false;
    }
    return true;
}

/* For entries that begin with the id of a ship or an object. These lie far apart, so all are
 * fetched at once, and each check then fetches what applying its entry will need. */
static inline bool check_all_by_entity(vh_check *check, batch given, check_fn *check_one,
                                       bool reads_minds)
{
    if (!vh_check_array(check, given.entries, given.count, given.size))
        return false;
    const vh_world *world = check->world;
    for (uint32_t i = 0; i < given.count; i++) {
        vh_id id = 0;
        VH_READ_ENTRY(id, given.entries, i, given.size);
        if (vh_index_of(id) >= vh_slot_count(world))
            continue;
        vh_prefetch_entity(world, vh_index_of(id));
        if (reads_minds)
            VH_PREFETCH(&world->minds.at[vh_index_of(id)].mounts);
    }
    return check_all(check, given, check_one);
}

static inline vh_status apply_all(vh_world *world, batch given, apply_fn *apply_one)
{
    for (uint32_t i = 0; i < given.count; i++) {
        any_entry entry = entry_at(given, i);
        apply_one(world, &entry);
    }
    return VH_OK;
}

static bool check_condition(vh_check *check, const any_entry *entry)
{
    if (!vh_check_id(check, "id", entry->condition.id, VH_ID_ENTITY))
        return false;
    VH_CLAIM(&check->world->records.at[vh_index_of(entry->condition.id)].hull);
    return vh_check_number(check, "hull", entry->condition.hull) &&
           vh_check_number(check, "shield", entry->condition.shield) &&
           vh_check_amount(check, "cargo", entry->condition.cargo);
}

static void apply_condition(vh_world *world, const any_entry *entry)
{
    vh_record *record = &world->records.at[vh_index_of(entry->condition.id)];
    record->hull = vh_max(entry->condition.hull, 0);
    record->shield = vh_max(entry->condition.shield, 0);
    if (vh_kind_of(entry->condition.id) == VH_ID_OBJECT && record->cargo == 0 &&
        entry->condition.cargo > 0)
        world->objects_unsorted = true;
    record->cargo = entry->condition.cargo;
    if (world->can_disable)
        vh_review_disabled(world, vh_index_of(entry->condition.id));
}

vh_status vh_world_set_conditions(vh_world *world, const vh_condition *conditions, uint32_t count,
                                  uint32_t size)
{
    vh_check check = vh_checking(world, "conditions");
    batch given = {conditions, count, size, sizeof *conditions};
    return check_all_by_entity(&check, given, check_condition, false)
               ? apply_all(world, given, apply_condition)
               : check.status;
}

vh_status vh_world_get_condition(vh_world *world, vh_id id, vh_condition *condition, uint32_t size)
{
    vh_check check = vh_checking(world, "condition");
    if (!vh_check_struct(&check, condition, size) ||
        !vh_check_id(&check, "the id", id, VH_ID_ENTITY))
        return check.status;
    const vh_record *record = &world->records.at[vh_index_of(id)];
    vh_condition whole = {id, record->hull, record->shield, record->cargo};
    vh_copy_out(condition, size, &whole, sizeof whole);
    return VH_OK;
}

static bool check_hit(vh_check *check, const any_entry *entry)
{
    const vh_hit *hit = &entry->hit;
    if (!vh_check_id(check, "victim", hit->victim, VH_ID_ENTITY))
        return false;
    vh_prefetch_for_hit(check->world, vh_index_of(hit->victim), vh_index_of(hit->attacker));
    return vh_check_range(check, "damage", hit->damage, 0, DBL_MAX) &&
           vh_check_vector(check, "direction", hit->direction) &&
           vh_check_vector(check, "offset", hit->offset) &&
           (!hit->weapon || vh_kind_of(hit->weapon) == VH_ID_WEAPON ||
            vh_check_id(check, "weapon", hit->weapon, VH_ID_WEAPON));
}

static void apply_hit(vh_world *world, const any_entry *entry)
{
    vh_hit hit = entry->hit;
    hit.direction = vh_vector_in(world, hit.direction);
    hit.offset = vh_vector_in(world, hit.offset);
    vh_remember_hit(world, &hit);
}

vh_status vh_world_report_hit(vh_world *world, const vh_hit *hit, uint32_t size)
{
    vh_check check = vh_checking(world, "hit");
    if (!vh_check_struct(&check, hit, size))
        return check.status;
    any_entry entry = entry_at((batch){hit, 1, size, sizeof *hit}, 0);
    if (check_hit(&check, &entry))
        apply_hit(world, &entry);
    return check.status;
}

vh_status vh_world_report_hits(vh_world *world, const vh_hit *hits, uint32_t count, uint32_t size)
{
    vh_check check = vh_checking(world, "hits");
    batch given = {hits, count, size, sizeof *hits};
    return check_all_by_entity(&check, given, check_hit, true) ? apply_all(world, given, apply_hit)
                                                               : check.status;
}

static bool check_shot(vh_check *check, const any_entry *entry)
{
    if (!vh_check_hardpoint(check, entry->shot.ship, entry->shot.hardpoint))
        return false;
    const vh_world *world = check->world;
    const vh_mount *mount = vh_mount_of(world, entry->shot.ship, entry->shot.hardpoint);
    VH_CLAIM(&mount->ready_at);
    VH_PREFETCH(&mount->ammo);
    VH_CLAIM(&world->minds.at[vh_index_of(entry->shot.ship)].arms.rest_until);
    VH_CLAIM(&world->records.at[vh_index_of(entry->shot.ship)].fired_at);
    return true;
}

static void apply_shot(vh_world *world, const any_entry *entry)
{
    vh_count_shots(world, &entry->shot);
}

vh_status vh_world_report_shots(vh_world *world, const vh_shot *shots, uint32_t count,
                                uint32_t size)
{
    vh_check check = vh_checking(world, "shots");
    batch given = {shots, count, size, sizeof *shots};
    return check_all_by_entity(&check, given, check_shot, true)
               ? apply_all(world, given, apply_shot)
               : check.status;
}

static bool check_state(vh_check *check, const any_entry *entry)
{
    return vh_check_hardpoint(check, entry->state.ship, entry->state.hardpoint) &&
           vh_check_range(check, "ammo", entry->state.ammo, VH_UNLIMITED_AMMO, INT32_MAX) &&
           vh_check_amount(check, "ready_in", entry->state.ready_in);
}

static void apply_state(vh_world *world, const any_entry *entry)
{
    vh_set_hardpoint_state(world, &entry->state);
}

vh_status vh_world_set_hardpoints(vh_world *world, const vh_hardpoint_state *states, uint32_t count,
                                  uint32_t size)
{
    vh_check check = vh_checking(world, "hardpoints");
    batch given = {states, count, size, sizeof *states};
    return check_all(&check, given, check_state) ? apply_all(world, given, apply_state)
                                                 : check.status;
}

vh_status vh_world_get_hardpoint(vh_world *world, vh_id ship, uint32_t hardpoint,
                                 vh_hardpoint_state *state, uint32_t size)
{
    vh_check check = vh_checking(world, "hardpoint");
    if (!vh_check_struct(&check, state, size) || !vh_check_hardpoint(&check, ship, hardpoint))
        return check.status;
    vh_hardpoint_state whole = vh_hardpoint_state_of(world, ship, hardpoint);
    vh_copy_out(state, size, &whole, sizeof whole);
    return VH_OK;
}

/* Their number varies from tick to tick, so a list that grows takes twice what is needed now. */
static uint32_t room_for_shots(uint32_t count, uint32_t capacity)
{
    return count > capacity ? 2 * count : count;
}

static bool check_guided(vh_check *check, const any_entry *entry)
{
    const vh_guided_shot *shot = &entry->guided;
    return (shot->key || vh_fail(check, VH_ERROR_ARGUMENT, "key is 0")) &&
           vh_check_id(check, "faction", shot->faction, VH_ID_FACTION) &&
           vh_check_vector(check, "position", shot->position) &&
           vh_check_vector(check, "velocity", shot->velocity) &&
           vh_check_amount(check, "damage", shot->damage) &&
           vh_check_amount(check, "hull", shot->hull);
}

static void apply_guided(vh_world *world, const any_entry *entry)
{
    const vh_guided_shot *shot = &entry->guided;
    world->missiles.at[world->missiles.count++] =
        (vh_missile){shot->key,
                     shot->target,
                     vh_vector_in(world, shot->position),
                     vh_vector_in(world, shot->velocity),
                     shot->damage,
                     vh_index_of(shot->faction),
                     shot->hull,
                     vh_slots_have(&world->weapon_ids, shot->weapon) ? shot->weapon : 0};
}

vh_status vh_world_set_guided_shots(vh_world *world, const vh_guided_shot *shots, uint32_t count,
                                    uint32_t size)
{
    vh_check check = vh_checking(world, "guided shots");
    batch given = {shots, count, size, sizeof *shots};
    if (!vh_check_room(&check, count, VH_MAX_GUIDED_SHOTS, "in flight") ||
        !check_all(&check, given, check_guided))
        return check.status;
    uint32_t room = room_for_shots(count, world->missiles.capacity);
    if (!VH_RESERVE(&world->allocator, world->missiles, room) ||
        !vh_grid_reserve(&world->missile_grid, &world->allocator, world->missiles.capacity))
        return vh_refuse_memory(world);
    world->missiles.count = 0;
    return apply_all(world, given, apply_guided);
}

static bool check_unguided(vh_check *check, const any_entry *entry)
{
    const vh_unguided_shot *shot = &entry->unguided;
    return vh_check_id(check, "faction", shot->faction, VH_ID_FACTION) &&
           vh_check_vector(check, "position", shot->position) &&
           vh_check_vector(check, "velocity", shot->velocity) &&
           vh_check_amount(check, "damage", shot->damage) &&
           vh_check_amount(check, "radius", shot->radius) &&
           vh_check_amount(check, "life", shot->life);
}

static void apply_unguided(vh_world *world, const any_entry *entry)
{
    const vh_unguided_shot *shot = &entry->unguided;
    world->projectiles.at[world->projectiles.count++] =
        (vh_projectile){.position = vh_vector_in(world, shot->position),
                        .velocity = vh_vector_in(world, shot->velocity),
                        .damage = shot->damage,
                        .radius = shot->radius,
                        .life = shot->life,
                        .faction = vh_index_of(shot->faction)};
}

vh_status vh_world_set_unguided_shots(vh_world *world, const vh_unguided_shot *shots,
                                      uint32_t count, uint32_t size)
{
    vh_check check = vh_checking(world, "unguided shots");
    batch given = {shots, count, size, sizeof *shots};
    if (!vh_check_room(&check, count, VH_MAX_UNGUIDED_SHOTS, "in flight") ||
        !check_all(&check, given, check_unguided))
        return check.status;
    uint32_t room = room_for_shots(count, world->projectiles.capacity);
    if (!VH_RESERVE(&world->allocator, world->projectiles, room) ||
        !vh_grid_reserve(&world->projectile_grid, &world->allocator, world->projectiles.capacity))
        return vh_refuse_memory(world);
    world->projectiles.count = 0;
    world->knows_projectiles = true;
    return apply_all(world, given, apply_unguided);
}

vh_switch vh_world_wants_unguided_shots(const vh_world *world)
{
    return world && world->has_evaders;
}
