/* The live count of each faction's locks on each target. Written only between parallel phases. */
#ifndef VH_WORLD_LOCKS_H
#define VH_WORLD_LOCKS_H

#include "core/world/world.h"

uint32_t vh_locks_on(const vh_world *world, vh_id target, uint32_t faction);
bool vh_is_full(const vh_world *world, const vh_entity *target, uint32_t faction);

/* Brings the counts into line with the ship's lock. */
void vh_count_lock(vh_world *world, uint32_t slot);

/* For a world that is being loaded: counts the lock as it was counted. */
void vh_restore_lock_count(vh_world *world, uint32_t slot);

/* For when the caps may have changed. */
void vh_recheck_caps(vh_world *world);

#endif
