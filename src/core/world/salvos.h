/* The guided damage in flight at each target, which lets ships avoid overkill. */
#ifndef VH_WORLD_SALVOS_H
#define VH_WORLD_SALVOS_H

#include "core/world/world.h"

/* The guided damage that the faction and its friends have in flight at the target. */
double vh_damage_in_flight(const vh_world *world, vh_id target, uint32_t faction);
void vh_add_salvo(vh_world *world, vh_id target, uint32_t faction, double damage);

#endif
