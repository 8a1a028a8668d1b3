/* Checks the ids, ports, queues and grids of a loaded world, and rebuilds what is not stored. */
#include "core/snapshot/audit.h"

#include "core/flight/own_flight.h"
#include "core/snapshot/audit_catalogue.h"
#include "core/snapshot/audit_commanders.h"
#include "core/snapshot/audit_ships.h"
#include "core/snapshot/audit_squads.h"
#include "core/snapshot/schema.h"
#include "core/world/entities.h"
#include "core/world/locks.h"
#include "core/world/profiles.h"
#include "core/world/tags.h"

/* The table of entities holds two kinds of id, ships and objects. */
static bool are_ids_sound(const vh_slots *table, uint32_t kind, uint32_t other_kind)
{
    uint32_t vacant = 0, at = table->first_free;
    for (uint32_t i = 0; i < table->slots.count; i++) {
        vh_id id = table->slots.at[i].id;
        if (vh_index_of(id) != i || (vh_kind_of(id) != kind && vh_kind_of(id) != other_kind))
            return false;
        vacant += !table->slots.at[i].taken;
    }
    if (vacant != table->free_count)
        return false;
    /* The free list has no cycle if it meets its last slot only at the end. */
    for (; vacant > 0; vacant--, at = table->slots.at[at].next_free)
        if (at >= table->slots.count || table->slots.at[at].taken ||
            (at == table->last_free) != (vacant == 1))
            return false;
    return true;
}

static bool count_claims(vh_world *world)
{
    for (uint32_t i = 0; i < world->claims.count; i++) {
        const vh_claim *claim = &world->claims.at[i];
        if (claim->state == VH_CLAIM_RELEASED)
            continue;
        vh_record *record =
            vh_entity_of(world, claim->ship) ? &world->records.at[vh_index_of(claim->ship)] : NULL;
        bool has_host = vh_entity_of(world, claim->dock) != NULL;
        if (!record || record->claim || vh_kind_of(claim->ship) != VH_ID_SHIP ||
            claim->ship == claim->dock || !(has_host || world->ports_stale))
            return false;
        record->claim = i + 1;
        if (has_host && claim->state != VH_CLAIM_QUEUED)
            world->records.at[vh_index_of(claim->dock)].ports_taken++;
    }
    return true;
}

static bool is_docking_sound(const vh_world *world)
{
    for (uint32_t i = 0; i < world->claims.count; i++) {
        uint32_t links = 0;
        for (const vh_entity *ship = vh_entity_of(world, world->claims.at[i].ship); ship;
             ship = vh_entity_of(world, vh_dock_of(world, ship)))
            if (links++ > world->claims.count)
                return false;
    }
    for (uint32_t slot = 0; slot < vh_slot_count(world); slot++) {
        const vh_entity *ship = &world->entities.at[slot];
        const vh_claim *claim = ship->id ? vh_claim_of(world, ship) : NULL;
        if ((claim && claim->state == VH_CLAIM_DOCKED) != ((ship->flags & VH_IS_DOCKED) != 0))
            return false;
    }
    return true;
}

static bool is_plan_sound(const vh_planner *planner)
{
    const vh_plan_progress *progress = &planner->progress;
    for (uint32_t i = 0; i < planner->legs.count; i++)
        if (i == 0 ? planner->legs.at[i].parent != VH_NO_INDEX : planner->legs.at[i].parent >= i)
            return false;
    for (uint32_t i = 0; i < planner->heap.count; i++)
        if (planner->heap.at[i].leg == 0 || planner->heap.at[i].leg >= planner->legs.count)
            return false;
    if (progress->stage >= VH_PLAN_SMOOTHING)
        return progress->kept >= 1 && progress->kept <= progress->read &&
               progress->read < planner->route.count;
    return planner->route.count != 1;
}

static bool are_queues_sound(const vh_world *world)
{
    const vh_route_queue *route_queue = &world->route_queue;
    for (uint32_t i = 0; i < world->revealed.count; i++)
        if (world->revealed.at[i] >= vh_slot_count(world))
            return false;
    for (uint32_t i = 0; i < world->missiles.count; i++)
        if (world->missiles.at[i].faction >= world->faction_ids.slots.count)
            return false;
    for (uint32_t i = 0; i < world->projectiles.count; i++)
        if (world->projectiles.at[i].faction >= world->faction_ids.slots.count)
            return false;
    return world->events_read <= world->events.count &&
           route_queue->served <= route_queue->queue.count &&
           route_queue->next_slot <= 2.0 * vh_slot_count(world) &&
           (!route_queue->requester || is_plan_sound(&route_queue->planner));
}

/* It lists each body once at most, and only bodies of its own kind unless it is about to be
 * rebuilt. */
static bool is_grid_sound(const vh_world *world, const vh_grid *grid, uint32_t kind,
                          bool is_unsorted)
{
    for (uint32_t i = 0; i < grid->items.count; i++) {
        const vh_grid_item *item = &grid->items.at[i];
        if (item->index >= vh_slot_count(world) || item->radius < 0 ||
            (i > 0 && item->index <= item[-1].index) ||
            (!is_unsorted && vh_kind_of(world->entity_ids.slots.at[item->index].id) != kind))
            return false;
    }
    return (grid->cell >= 1 / VH_ENDLESS || grid->items.count == 0) &&
           (grid->halves.count == 0 || grid->halves.count == grid->items.count);
}

/* An owner that is gone, or has two lists of a kind, does no harm: a list is only ever looked up by
 * the whole id of something that exists. */
static bool are_tags_sound(const vh_world *world)
{
    for (uint32_t i = 0; i < world->tag_lists.count; i++) {
        vh_tags tags = vh_tags_in(world, &world->tag_lists.at[i]);
        for (uint32_t k = 0; k < tags.count; k++)
            if (!vh_is_text(world, tags.at[k].name) || !*vh_text_of(world, tags.at[k].name))
                return false;
    }
    return true;
}

/* Also works out their handling. */
static bool are_own_flights_sound(const vh_world *world)
{
    if (world->own_flights.count > vh_slot_count(world))
        return false;
    for (uint32_t slot = 0; slot < world->own_flights.count; slot++) {
        vh_own_flight *own = vh_pool_at(&world->pool, world->own_flights.at[slot].slice);
        if (own && !(world->entities.at[slot].flags & VH_IS_SHIP))
            return false;
        if (own)
            vh_derive_own_flight(world, &world->entities.at[slot], own);
    }
    return true;
}

static const char *find_fault(vh_world *world)
{
    if (world->def.dimensions < 2 || world->def.max_events == 0 || world->last_dt < 0 ||
        world->previous_dt < 0 || world->pacing.paces.count > vh_slot_count(world))
        return "the world";
    if (!are_ids_sound(&world->faction_ids, VH_ID_FACTION, VH_ID_FACTION) ||
        !are_ids_sound(&world->weapon_ids, VH_ID_WEAPON, VH_ID_WEAPON) ||
        !are_ids_sound(&world->class_ids, VH_ID_CLASS, VH_ID_CLASS) ||
        !are_ids_sound(&world->part_ids, VH_ID_PART, VH_ID_PART) ||
        !are_ids_sound(&world->squad_ids, VH_ID_SQUAD, VH_ID_SQUAD) ||
        !are_ids_sound(&world->entity_ids, VH_ID_SHIP, VH_ID_OBJECT))
        return "the ids";
    const char *fault = vh_audit_catalogue(world);
    for (uint32_t slot = 0; !fault && slot < vh_slot_count(world); slot++)
        fault = vh_audit_entity(world, slot);
    if (fault)
        return fault;
    if (!vh_audit_squads(world))
        return "a squad";
    if (!are_own_flights_sound(world))
        return "a ship's handling";
    if (!count_claims(world) || !is_docking_sound(world))
        return "the ports";
    if (!vh_are_commanders_sound(world))
        return "a commander";
    if (!are_tags_sound(world))
        return "a tag";
    if (!vh_is_mission_sound(world))
        return "the mission";
    if (!are_queues_sound(world))
        return "a queue";
    return is_grid_sound(world, &world->ship_grid, VH_ID_SHIP, world->ships_unsorted) &&
                   is_grid_sound(world, &world->object_grid, VH_ID_OBJECT, world->objects_unsorted)
               ? NULL
               : "a grid";
}

/* It is built from the saved items, not from where bodies are now, since what a search finds before
 * its budget runs out depends on their order. */
static bool rebuild_grid(vh_world *world, vh_grid *grid)
{
    if (!vh_grid_reserve(grid, &world->allocator, grid->items.count))
        return false;
    vh_grid_rebuild(grid, world->has_avx2);
    return true;
}

static void count_locks(vh_world *world)
{
    for (uint32_t slot = 0; slot < vh_slot_count(world); slot++)
        vh_restore_lock_count(world, slot);
}

static bool restore_search(vh_world *world)
{
    vh_planner *planner = &world->route_queue.planner;
    if (!vh_map_reserve(&planner->seen, &world->allocator, planner->keys.count))
        return false;
    for (uint32_t i = 0; i < planner->keys.count; i++)
        vh_map_set(&planner->seen, planner->keys.at[i], 1);
    return true;
}

static bool work_out_the_rest(vh_world *world)
{
    vh_resolve_settings(world, 0, &world->settings);
    if (!vh_reserve_entity(world, 0) ||
        !VH_RESERVE(&world->allocator, world->events, world->events.count + 2) ||
        !vh_rebuild_profiles(world) || !restore_search(world) || !vh_index_tag_lists(world) ||
        !rebuild_grid(world, &world->ship_grid) || !rebuild_grid(world, &world->object_grid) ||
        !vh_grid_reserve(&world->missile_grid, &world->allocator, world->missiles.capacity) ||
        !vh_grid_reserve(&world->projectile_grid, &world->allocator, world->projectiles.capacity))
        return false;
    count_locks(world);
    return true;
}

bool vh_audit_world(vh_world *world, vh_load_fault *fault)
{
    const char *place = find_fault(world);
    return place ? vh_reject(fault, "it is damaged: its parts do not agree", place)
                 : work_out_the_rest(world);
}
