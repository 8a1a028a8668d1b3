/* Counts each faction's locks on each target, and marks the targets that have reached the cap on
 * attackers. Locks that yield are counted apart, and do not make a target full. */
#include "core/world/locks.h"

static uint64_t key_of(vh_id target, uint32_t faction, uint32_t yields)
{
    return (target << 8 | faction) << 2 | yields;
}

/* The locks that would not give way to one of this kind. */
static uint32_t locks_before(const vh_world *world, vh_id target, uint32_t faction,
                             vh_yielding yields)
{
    uint32_t count = 0;
    for (uint32_t kind = 0; kind <= yields; kind++)
        count += vh_map_get(&world->lock_counts, key_of(target, faction, kind));
    return count;
}

uint32_t vh_locks_on(const vh_world *world, vh_id target, uint32_t faction)
{
    return locks_before(world, target, faction, VH_YIELDS_TO_ANY);
}

uint32_t vh_cap_on(const vh_world *world, vh_id target, uint32_t faction)
{
    uint32_t cap = world->factions.at[faction].max_attackers;
    uint32_t profile = world->minds.at[vh_index_of(target)].profile;
    if (profile != VH_NO_INDEX && world->profiles.at[profile].has_own_cap)
        cap = world->profiles.at[profile].max_attackers;
    return cap > 0 ? cap : UINT32_MAX;
}

static bool has_reached_cap(const vh_world *world, vh_id target, uint32_t faction,
                            vh_yielding yields)
{
    return locks_before(world, target, faction, yields) >= vh_cap_on(world, target, faction);
}

bool vh_is_full(const vh_world *world, const vh_entity *target, uint32_t faction,
                vh_yielding yields)
{
    uint32_t bit = vh_faction_bit(faction);
    return bit == VH_SHARED_BIT || yields != VH_YIELDS_TO_NONE
               ? has_reached_cap(world, target->id, faction, yields)
               : (target->full_for & bit) != 0;
}

static void recheck_cap(vh_world *world, vh_id target, uint32_t faction)
{
    uint32_t bit = vh_faction_bit(faction);
    if (bit == VH_SHARED_BIT || !vh_entity_of(world, target))
        return;
    uint16_t *full_for = &world->entities.at[vh_index_of(target)].full_for;
    bool is_full = has_reached_cap(world, target, faction, VH_YIELDS_TO_NONE);
    *full_for = (uint16_t)(is_full ? *full_for | bit : *full_for & ~bit);
}

/* Adds the ship's counted lock to the counts, or takes it out. */
static void tally(vh_world *world, uint32_t slot, int change)
{
    const vh_record *record = &world->records.at[slot];
    if (!record->counted_lock)
        return;
    uint64_t key =
        key_of(record->counted_lock, world->entities.at[slot].faction, record->lock_yields);
    vh_map_set(&world->lock_counts, key, vh_map_get(&world->lock_counts, key) + (uint32_t)change);
}

void vh_count_lock_as(vh_world *world, uint32_t slot, vh_yielding yields)
{
    uint32_t faction = world->entities.at[slot].faction;
    vh_record *record = &world->records.at[slot];
    tally(world, slot, -1);
    recheck_cap(world, record->counted_lock, faction);
    record->counted_lock = world->minds.at[slot].lock;
    record->lock_yields = yields;
    tally(world, slot, 1);
    recheck_cap(world, record->counted_lock, faction);
    if (vh_entity_of(world, record->counted_lock) &&
        vh_locks_on(world, record->counted_lock, faction) >= VH_SMALLEST_SWARM)
        world->entities.at[vh_index_of(record->counted_lock)].flags |= VH_WAS_SWARMED;
}

void vh_restore_lock_count(vh_world *world, uint32_t slot)
{
    tally(world, slot, 1);
}

void vh_recheck_caps(vh_world *world)
{
    for (uint32_t slot = 0; slot < vh_slot_count(world); slot++)
        if (world->records.at[slot].counted_lock)
            recheck_cap(world, world->records.at[slot].counted_lock,
                        world->entities.at[slot].faction);
}
