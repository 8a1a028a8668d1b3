/* Adds and removes entities, and keeps their counts, mounts and pool slices right when their class
 * or faction changes. */
#include "core/world/entities.h"

#include "core/world/built.h"
#include "core/world/locks.h"
#include "core/world/pilot.h"
#include "core/world/ports.h"
#include "core/world/profiles.h"
#include "core/world/shape.h"
#include "core/world/tags.h"

#include <string.h>

/* Room for the claims to ports of this many ships is kept ready; more is found when it is needed.
 */
enum { USUAL_CLAIMS = 512 };

/* Events for which there is room beyond two for each ship, so that a small world need not grow the
 * queue. */
enum { SPARE_EVENTS = 64 };

bool vh_store_name(vh_world *world, const char *text, vh_slice *name)
{
    uint32_t size = *text ? (uint32_t)strlen(text) + 1 : 0;
    if (!vh_pool_take(&world->pool, &world->allocator, size, 1, name))
        return false;
    if (size > 0)
        memcpy(vh_pool_at(&world->pool, *name), text, size);
    return true;
}

/* Locks share targets, so there are fewer counts than ships. A map has room for twice the keys that
 * it expects, and so is four fifths full even if every ship has a target to itself. */
static uint32_t usual_lock_counts(uint32_t slots)
{
    return slots * 5 / 8 + 1;
}

bool vh_reserve_entity(vh_world *world, uint32_t hardpoints)
{
    const vh_allocator *allocator = &world->allocator;
    uint32_t slots = vh_slots_needed(&world->entity_ids), ships = world->ship_count + 1;
    size_t pooled = hardpoints * sizeof(vh_mount) + sizeof(vh_object_def) + VH_MAX_NAME + 1;
    return VH_RESERVE(allocator, world->entity_ids.slots, slots) &&
           VH_RESERVE(allocator, world->entities, slots) &&
           VH_RESERVE(allocator, world->attitudes, slots) &&
           VH_RESERVE(allocator, world->records, slots) &&
           VH_RESERVE(allocator, world->minds, slots) &&
           VH_RESERVE(allocator, world->memories, slots) &&
           VH_RESERVE(allocator, world->decision_logs, slots) &&
           VH_RESERVE(allocator, world->steerings, slots) &&
           VH_RESERVE(allocator, world->triggers, slots) &&
           VH_RESERVE(allocator, world->tags, slots) &&
           VH_RESERVE(allocator, world->outboxes, slots / VH_CHUNK + 1) &&
           VH_RESERVE(allocator, world->revealed, ships) &&
           VH_RESERVE(allocator, world->escorts, ships) &&
           VH_RESERVE(allocator, world->claims,
                      ships < USUAL_CLAIMS ? 2 * ships : 2 * USUAL_CLAIMS) &&
           VH_RESERVE(allocator, world->salvos, slots) &&
           VH_RESERVE(allocator, world->events, 2 * ships + SPARE_EVENTS) &&
           vh_map_reserve(&world->lock_counts, allocator, usual_lock_counts(slots)) &&
           vh_grid_reserve(&world->ship_grid, allocator, ships) &&
           vh_grid_reserve(&world->object_grid, allocator, world->object_count + 1) &&
           (world->object_count == 0 ||
            vh_route_queue_reserve(&world->route_queue, &world->pool, allocator, ships)) &&
           vh_pool_reserve(&world->pool, allocator, 2, 1, pooled);
}

/* A reused slot may still be listed in the grid of its last owner's kind, so both grids are rebuilt
 * if the kind changes. */
static void note_change_of_kind(vh_world *world, uint32_t id_kind)
{
    const vh_slots *ids = &world->entity_ids;
    if (ids->free_count > 0 && vh_kind_of(ids->slots.at[ids->first_free].id) != id_kind)
        world->ships_unsorted = world->objects_unsorted = true;
}

uint32_t vh_add_entity(vh_world *world, uint32_t id_kind, const char *name)
{
    bool is_reused = world->entity_ids.free_count > 0, is_ship = id_kind == VH_ID_SHIP;
    note_change_of_kind(world, id_kind);
    vh_id id = vh_slots_take(&world->entity_ids, id_kind);
    uint32_t slot = vh_index_of(id);
    if (is_reused)
        vh_pool_give_back(&world->pool, &world->records.at[slot].name, 1);

    world->entities.at[slot] =
        (vh_entity){.id = id, .faction = VH_NO_FACTION, .flags = is_ship ? VH_IS_SHIP : 0};
    world->attitudes.at[slot] = (vh_attitude){.forward = {1, 0, 0}, .up = {0, 0, 1}};
    world->records.at[slot] =
        (vh_record){.fired_at = -VH_ENDLESS, .alarm_at = -VH_ENDLESS, .first_salvo = VH_NO_INDEX};
    world->minds.at[slot] = (vh_mind){.profile = VH_NO_INDEX, .rolled_at = -VH_ENDLESS};
    world->memories.at[slot] = (vh_memory){.hit_at = -VH_ENDLESS};
    world->steerings.at[slot] = (vh_steering){.throttle = 0};
    world->triggers.at[slot] = world->tags.at[slot] = 0;
    memset(&world->decision_logs.at[slot], 0, sizeof(vh_decision_log));
    vh_store_name(world, name, &world->records.at[slot].name);
    *(is_ship ? &world->ship_count : &world->object_count) += 1;
    return slot;
}

void vh_pop_order(vh_world *world, uint32_t slot)
{
    vh_mind *mind = &world->minds.at[slot];
    vh_queued_order *queued = vh_pool_at(&world->pool, mind->order);
    vh_slice next = queued->next;
    vh_pool_give_back(&world->pool, &queued->path, sizeof(vh_waypoint));
    vh_pool_give_back(&world->pool, &queued->custom, sizeof(vh_custom_order));
    world->wings_stale = true;
    vh_pool_give_back(&world->pool, &mind->order, sizeof(vh_queued_order));
    mind->order = next;
    mind->has_begun_order = false;
    if (--world->records.at[slot].order_count == 0)
        world->records.at[slot].last_order = next;
}

static void drop_lock(vh_world *world, uint32_t slot)
{
    world->minds.at[slot].lock = 0;
    vh_count_lock(world, slot);
}

static void end_routing(vh_world *world, uint32_t slot)
{
    vh_drop_itinerary(&world->route_queue, &world->pool, &world->minds.at[slot].routing);
    vh_drop_trail(&world->route_queue, &world->pool, &world->minds.at[slot].routing);
}

void vh_remove_entity(vh_world *world, uint32_t slot)
{
    vh_entity *entity = &world->entities.at[slot];
    while (world->minds.at[slot].order.count)
        vh_pop_order(world, slot);
    end_routing(world, slot);
    world->object_grid.changes += !(entity->flags & VH_IS_SHIP);
    vh_drop_claim(world, slot);
    vh_drop_tags(world, entity->id);
    if (slot < world->own_flights.count)
        vh_pool_give_back(&world->pool, &world->own_flights.at[slot].slice, sizeof(vh_own_flight));
    vh_set_class(world, slot, VH_NO_INDEX, (vh_slice){0, 0});
    vh_set_faction(world, slot, VH_NO_FACTION);
    vh_pool_give_back(&world->pool, &world->records.at[slot].overrides, sizeof(vh_override));
    vh_pool_give_back(&world->pool, &world->records.at[slot].standing, sizeof(vh_standing));
    vh_pool_give_back(&world->pool, &world->records.at[slot].builder, sizeof(vh_builder));
    vh_pool_give_back(&world->pool, &world->records.at[slot].definition, sizeof(vh_object_def));
    world->ports_stale = world->wings_stale = true;
    *(entity->flags & VH_IS_SHIP ? &world->ship_count : &world->object_count) -= 1;
    vh_slots_free(&world->entity_ids, entity->id);
    /* The grid keeps its item until the next sort; searches skip what is not in play. */
    entity->id = 0;
    entity->flags = 0;
}

void vh_set_faction(vh_world *world, uint32_t slot, uint32_t faction)
{
    vh_entity *entity = &world->entities.at[slot];
    if (entity->faction == faction)
        return;
    drop_lock(world, slot);
    if (entity->faction != VH_NO_FACTION)
        world->factions.at[entity->faction].members--;
    entity->faction = (uint16_t)faction;
    world->revision++;
    if (faction == VH_NO_FACTION)
        return;
    world->factions.at[faction].members++;
    vh_forget_profile(world, slot);
    world->ships_unsorted = true;
}

vh_slice vh_hardpoints_of(const vh_world *world, uint32_t slot)
{
    const vh_entity *entity = &world->entities.at[slot];
    return entity->flags & VH_THINKS ? world->classes.at[entity->ship_class].hardpoints
                                     : (vh_slice){0, 0};
}

const vh_hardpoint *vh_hardpoint_of(const vh_world *world, vh_id ship, uint32_t index)
{
    const vh_hardpoint *hardpoints =
        vh_pool_at(&world->pool, vh_hardpoints_of(world, vh_index_of(ship)));
    return &hardpoints[index];
}

vh_mount *vh_mount_of(const vh_world *world, vh_id ship, uint32_t index)
{
    vh_mount *mounts = vh_pool_at(&world->pool, world->minds.at[vh_index_of(ship)].mounts);
    return &mounts[index];
}

static void refit_mounts(vh_world *world, vh_mind *mind, vh_slice hardpoints,
                         vh_slice old_hardpoints)
{
    vh_slice fresh;
    vh_pool_take(&world->pool, &world->allocator, hardpoints.count, sizeof(vh_mount), &fresh);
    const vh_hardpoint *now = vh_pool_at(&world->pool, hardpoints);
    const vh_hardpoint *before = vh_pool_at(&world->pool, old_hardpoints);
    const vh_mount *old = vh_pool_at(&world->pool, mind->mounts);
    vh_mount *mounts = vh_pool_at(&world->pool, fresh);
    for (uint32_t i = 0; i < hardpoints.count; i++) {
        uint32_t was = 0;
        while (was < old_hardpoints.count &&
               (before[was].key != now[i].key || before[was].def.weapon != now[i].def.weapon))
            was++;
        bool is_kept = was < old_hardpoints.count;
        mounts[i].ammo = is_kept ? old[was].ammo : vh_weapon_of(world, &now[i])->def.ammo;
        mounts[i].ready_at = is_kept ? old[was].ready_at : -VH_ENDLESS;
        mounts[i].barrel = now[i].axis;
    }
    vh_pool_give_back(&world->pool, &mind->mounts, sizeof(vh_mount));
    mind->mounts = fresh;
}

static void take_hull_of(vh_entity *entity, const vh_class_def *def)
{
    vh_set_capsule(entity, def->radius, def->length);
    entity->flags |= VH_IS_SOLID;
    if (def->pursuit_class == VH_PURSUIT_CAPITAL)
        entity->flags |= VH_IS_LARGE_HULL | VH_IS_CAPITAL;
    if (def->pursuit_class == VH_PURSUIT_UTILITY)
        entity->flags |= VH_IS_LARGE_HULL;
}

static void fit_out(vh_world *world, uint32_t slot, uint32_t ship_class, vh_slice old_hardpoints)
{
    vh_entity *entity = &world->entities.at[slot];
    vh_mind *mind = &world->minds.at[slot];
    if (entity->flags & VH_THINKS)
        world->classes.at[entity->ship_class].members--;
    entity->flags &= (uint16_t) ~(VH_THINKS | VH_IS_LARGE_HULL | VH_IS_CAPITAL);
    world->triggers.at[slot] = 0;
    world->ports_stale = true;
    world->revision++;
    if (ship_class == VH_NO_INDEX) {
        drop_lock(world, slot);
        vh_pool_give_back(&world->pool, &mind->mounts, sizeof(vh_mount));
        vh_pool_give_back(&world->pool, &mind->pilot, sizeof(vh_pilot));
        mind->profile = VH_NO_INDEX;
        return;
    }
    entity->ship_class = (uint16_t)ship_class;
    entity->flags |= VH_THINKS;
    world->classes.at[ship_class].members++;
    world->can_disable |= world->classes.at[ship_class].def.disabled_below > 0;
    const vh_class_def *def = &world->classes.at[ship_class].def;
    world->own_flights_stale |=
        vh_has_boost(def) || def->min_speed > 0 || vh_own_flight_of(world, entity);
    if (entity->flags & VH_IS_SHIP)
        take_hull_of(entity, def);
    refit_mounts(world, mind, world->classes.at[ship_class].hardpoints, old_hardpoints);
    if (!world->memories.at[slot].random)
        world->memories.at[slot].random = vh_random_stream(world->def.seed, world->ships_ever++);
    mind->plan.opponent = 0;
    /* A route is only good for the hull for which it was planned. */
    vh_drop_itinerary(&world->route_queue, &world->pool, &mind->routing);
    vh_forget_profile(world, slot);
    world->ships_unsorted = true;
}

void vh_release_class_slices(vh_world *world, vh_class *ship_class)
{
    vh_pool_give_back(&world->pool, &ship_class->name, 1);
    vh_pool_give_back(&world->pool, &ship_class->hardpoints, sizeof(vh_hardpoint));
    vh_pool_give_back(&world->pool, &ship_class->build.layout, sizeof(vh_placement));
    vh_pool_give_back(&world->pool, &ship_class->build.thrusters, sizeof(vh_thruster));
}

/* A class that a ship had to itself goes when the ship leaves it. */
static void retire_if_unused(vh_world *world, uint32_t index)
{
    vh_class *left = &world->classes.at[index];
    if (!left->origin || left->members > 0)
        return;
    world->classes.at[vh_index_of(left->origin)].members--;
    left->origin = 0;
    vh_release_class_slices(world, left);
    vh_slots_free(&world->class_ids, vh_slots_owner(&world->class_ids, index));
}

void vh_set_class(vh_world *world, uint32_t slot, uint32_t ship_class, vh_slice old_hardpoints)
{
    vh_entity *entity = &world->entities.at[slot];
    uint32_t before = entity->flags & VH_THINKS ? entity->ship_class : VH_NO_INDEX;
    vh_face_bow(world, slot);
    fit_out(world, slot, ship_class, old_hardpoints);
    if (before != VH_NO_INDEX)
        retire_if_unused(world, before);
    if (ship_class != VH_NO_INDEX && (entity->flags & VH_IS_SHIP) &&
        world->classes.at[ship_class].build.layout.count) {
        entity->flags |= VH_IS_BUILT;
        vh_face_engines(world, slot);
    }
}

void vh_set_in_play(vh_world *world, uint32_t slot, bool in_play)
{
    vh_entity *entity = &world->entities.at[slot];
    if (in_play == ((entity->flags & VH_IN_PLAY) != 0))
        return;
    entity->flags = (entity->flags ^ VH_IN_PLAY) & (uint16_t)~VH_HAS_THOUGHT;
    world->triggers.at[slot] = 0;
    world->ports_stale = world->wings_stale = true;
    drop_lock(world, slot);
    end_routing(world, slot);
    *(entity->flags & VH_IS_SHIP ? &world->ships_unsorted : &world->objects_unsorted) = true;
    world->revision++;
}
