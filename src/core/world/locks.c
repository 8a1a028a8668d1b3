/* Counts each faction's locks on each target, and marks the targets that have reached the cap on
 * attackers. */
#include "core/world/locks.h"

static uint64_t key_of(vh_id target, uint32_t faction)
{
    return target << 8 | faction;
}

uint32_t vh_locks_on(const vh_world *world, vh_id target, uint32_t faction)
{
    return vh_map_get(&world->lock_counts, key_of(target, faction));
}

static bool has_reached_cap(const vh_world *world, vh_id target, uint32_t faction)
{
    uint32_t cap = world->factions.at[faction].max_attackers;
    uint32_t profile = world->minds.at[vh_index_of(target)].profile;
    if (profile != VH_NO_INDEX && world->profiles.at[profile].has_own_cap)
        cap = world->profiles.at[profile].max_attackers;
    return cap > 0 && vh_locks_on(world, target, faction) >= cap;
}

bool vh_is_full(const vh_world *world, const vh_entity *target, uint32_t faction)
{
    uint32_t bit = vh_faction_bit(faction);
    return bit == VH_SHARED_BIT ? has_reached_cap(world, target->id, faction)
                                : (target->full_for & bit) != 0;
}

static void recheck_cap(vh_world *world, vh_id target, uint32_t faction)
{
    uint32_t bit = vh_faction_bit(faction);
    if (bit == VH_SHARED_BIT || !vh_entity_of(world, target))
        return;
    uint16_t *full_for = &world->entities.at[vh_index_of(target)].full_for;
    bool is_full = has_reached_cap(world, target, faction);
    *full_for = (uint16_t)(is_full ? *full_for | bit : *full_for & ~bit);
}

static void add_locks(vh_world *world, vh_id target, uint32_t faction, int change)
{
    if (!target)
        return;
    uint32_t count = vh_locks_on(world, target, faction) + (uint32_t)change;
    vh_map_set(&world->lock_counts, key_of(target, faction), count);
    recheck_cap(world, target, faction);
}

void vh_count_lock(vh_world *world, uint32_t slot)
{
    uint32_t faction = world->entities.at[slot].faction;
    vh_id *counted = &world->records.at[slot].counted_lock;
    add_locks(world, *counted, faction, -1);
    *counted = world->minds.at[slot].lock;
    add_locks(world, *counted, faction, 1);
}

void vh_restore_lock_count(vh_world *world, uint32_t slot)
{
    vh_id target = world->records.at[slot].counted_lock;
    uint32_t faction = world->entities.at[slot].faction;
    if (target)
        vh_map_set(&world->lock_counts, key_of(target, faction),
                   vh_locks_on(world, target, faction) + 1);
}

void vh_recheck_caps(vh_world *world)
{
    for (uint32_t slot = 0; slot < vh_slot_count(world); slot++)
        if (world->records.at[slot].counted_lock)
            recheck_cap(world, world->records.at[slot].counted_lock,
                        world->entities.at[slot].faction);
}
