/* The live count of each faction's locks on each target. Written only between parallel phases. */
#ifndef VH_WORLD_LOCKS_H
#define VH_WORLD_LOCKS_H

#include "core/world/world.h"

uint32_t vh_locks_on(const vh_world *world, vh_id target, uint32_t faction);

/* Fewer attackers than this find room round their target without trying. */
enum { VH_SMALLEST_SWARM = 4 };

/* The flag spares most ships the cache misses of a look at the counts. */
static inline bool vh_is_swarmed(const vh_world *world, const vh_entity *target, uint32_t faction)
{
    return (target->flags & VH_WAS_SWARMED) &&
           vh_locks_on(world, target->id, faction) >= VH_SMALLEST_SWARM;
}

/* The most locks that the target takes from this faction; UINT32_MAX if there is no cap. */
uint32_t vh_cap_on(const vh_world *world, vh_id target, uint32_t faction);

/* Whether the target has no place for one more lock. It needs a free one, or that of a lock which
 * yields to it. */
bool vh_is_full(const vh_world *world, const vh_entity *target, uint32_t faction,
                vh_yielding yields);

/* Brings the counts into line with the ship's lock. */
void vh_count_lock_as(vh_world *world, uint32_t slot, vh_yielding yields);

static inline void vh_count_lock(vh_world *world, uint32_t slot)
{
    vh_count_lock_as(world, slot, VH_YIELDS_TO_NONE);
}

/* For a world that is being loaded: counts the lock as it was counted. */
void vh_restore_lock_count(vh_world *world, uint32_t slot);

/* For when the caps may have changed. */
void vh_recheck_caps(vh_world *world);

#endif
