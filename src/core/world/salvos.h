/* The shots in flight that let ships avoid overkill: the guided damage at each target, and the
 * interceptors at each guided shot. */
#ifndef VH_WORLD_SALVOS_H
#define VH_WORLD_SALVOS_H

#include "core/world/world.h"

/* The guided damage that the faction and its friends have in flight at the target. */
double vh_damage_in_flight(const vh_world *world, vh_id target, uint32_t faction);

/* The shot counts by the `versus` of its weapon, which may be 0 or stale, against what the shots
 * before it will have left of the shield. */
void vh_add_salvo(vh_world *world, vh_id target, uint32_t faction, double damage, vh_id weapon);

/* Hull and shield; VH_ENDLESS for what cannot be destroyed. */
double vh_hit_points_of(const vh_world *world, const vh_entity *target);

/* Whether that damage is enough to destroy the target. */
bool vh_is_doomed(const vh_world *world, const vh_entity *target, uint32_t faction);

/* The seconds until the shots that were fired at this guided shot have hit or missed; 0 if they are
 * too few to stop it. */
double vh_interception_time(const vh_world *world, uint64_t key);

/* What is left of its hull if all those hit. */
double vh_hull_to_shoot_off(const vh_world *world, const vh_missile *missile);
void vh_add_interception(vh_world *world, vh_interception shots);

/* Before ships think: counts the host's guided shots afresh, and drops past interceptions. */
void vh_recount_salvos(vh_world *world);

#endif
