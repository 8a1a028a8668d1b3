/* What is done to all of a world's arrays at once. */
#include "world/world.h"

#include "base/digest.h"

void vh_world_release(vh_world *world)
{
    vh_allocator copy = world->allocator;
    const vh_allocator *allocator = &copy;
    VH_RELEASE(allocator, world->pool.words);
    VH_RELEASE(allocator, world->faction_ids.slots);
    VH_RELEASE(allocator, world->weapon_ids.slots);
    VH_RELEASE(allocator, world->class_ids.slots);
    VH_RELEASE(allocator, world->entity_ids.slots);
    VH_RELEASE(allocator, world->factions);
    VH_RELEASE(allocator, world->weapons);
    VH_RELEASE(allocator, world->classes);
    VH_RELEASE(allocator, world->entities);
    VH_RELEASE(allocator, world->attitudes);
    VH_RELEASE(allocator, world->records);
    VH_RELEASE(allocator, world->minds);
    VH_RELEASE(allocator, world->memories);
    VH_RELEASE(allocator, world->journals);
    VH_RELEASE(allocator, world->steerings);
    VH_RELEASE(allocator, world->triggers);
    VH_RELEASE(allocator, world->profiles);
    VH_RELEASE(allocator, world->profile_of_layers.entries);
    VH_RELEASE(allocator, world->revealed);
    VH_RELEASE(allocator, world->claims);
    VH_RELEASE(allocator, world->parts);
    VH_RELEASE(allocator, world->part_ids.slots);
    VH_RELEASE(allocator, world->thrusters);
    VH_RELEASE(allocator, world->workshop.words);
    VH_RELEASE(allocator, world->escorts);
    VH_RELEASE(allocator, world->lock_counts.entries);
    VH_RELEASE(allocator, world->missiles);
    VH_RELEASE(allocator, world->salvos);
    VH_RELEASE(allocator, world->outboxes);
    VH_RELEASE(allocator, world->events);
    vh_dispatch_release(&world->dispatch, allocator);
    vh_grid_release(&world->ship_grid, allocator);
    vh_grid_release(&world->object_grid, allocator);
    vh_grid_release(&world->missile_grid, allocator);
    vh_release(allocator, world, 1, sizeof *world);
}

#define DIGEST_ALL(digest, array, count) vh_digest(digest, (array).at, (count) * sizeof *(array).at)

/* Definitions hold pointers, whose size differs between platforms, from `name` on. */
static uint64_t digest_catalogue(uint64_t digest, const vh_world *world)
{
    digest = DIGEST_ALL(digest, world->factions, world->faction_ids.slots.count);
    digest = DIGEST_ALL(digest, world->parts, world->part_ids.slots.count);
    for (uint32_t i = 0; i < world->weapon_ids.slots.count; i++)
        digest = vh_digest(digest, &world->weapons.at[i].def, offsetof(vh_weapon_def, name));
    for (uint32_t i = 0; i < world->class_ids.slots.count; i++)
        digest = vh_digest(digest, &world->classes.at[i], offsetof(vh_class, def.name));
    return digest;
}

/* Who has each slot, and who gets which next. */
static uint64_t digest_ids(uint64_t digest, const vh_slots *table)
{
    digest = vh_digest_word(digest, table->free_count ? table->first_free : VH_NOWHERE);
    return DIGEST_ALL(digest, table->slots, table->slots.count);
}

uint64_t vh_world_digest(const vh_world *world)
{
    uint32_t slots = vh_slot_count(world);
    uint64_t digest = vh_digest(0, &world->def, offsetof(vh_world_def, dimensions));
    digest = vh_digest_word(digest, world->def.dimensions);
    digest = vh_digest(digest, &world->time, sizeof world->time);
    digest = vh_digest(digest, &world->last_dt, sizeof world->last_dt);
    digest = vh_digest(digest, &world->overrides, sizeof world->overrides);
    digest = vh_digest_word(digest, world->ships_ever);
    digest = digest_ids(digest_ids(digest, &world->faction_ids), &world->weapon_ids);
    digest = digest_ids(digest_ids(digest, &world->class_ids), &world->entity_ids);
    digest = digest_catalogue(digest_ids(digest, &world->part_ids), world);
    digest = DIGEST_ALL(digest, world->pool.words, world->pool.words.count);
    digest = DIGEST_ALL(digest, world->entities, slots);
    digest = DIGEST_ALL(digest, world->attitudes, slots);
    digest = DIGEST_ALL(digest, world->records, slots);
    digest = DIGEST_ALL(digest, world->minds, slots);
    digest = DIGEST_ALL(digest, world->memories, slots);
    digest = DIGEST_ALL(digest, world->steerings, slots);
    digest = DIGEST_ALL(digest, world->claims, world->claims.count);
    digest = vh_digest_dispatch(digest, &world->dispatch);
    return vh_scramble(DIGEST_ALL(digest, world->missiles, world->missiles.count));
}
