/* The lock that a guided weapon with a `lock_time` builds up on a target. */
#ifndef VH_WORLD_MISSILE_LOCKS_H
#define VH_WORLD_MISSILE_LOCKS_H

#include "core/world/world.h"

/* Whether the target is in the hardpoint's arc and range. */
bool vh_is_in_sights(const vh_world *world, const vh_entity *ship, const vh_hardpoint *hardpoint,
                     const vh_entity *target);

/* Whether the gun has had this target, or guided shot, in its sights up to now. `state` may be
 * null. */
bool vh_is_held(const vh_world *world, const vh_gun_state *state, uint64_t target);

/* Notes what is in the gun's sights now; 0 for nothing. */
void vh_hold(const vh_world *world, vh_gun_state *state, uint64_t target);

/* The seconds for which the target has yet to be held; 0 once the weapon may fire. */
double vh_time_to_lock(const vh_world *world, const vh_gun_state *state,
                       const vh_weapon_def *weapon, uint64_t target);

#endif
