/* Counting reloads and ammunition from the shots that the host reports. */
#ifndef VH_GUNNERY_RELOAD_H
#define VH_GUNNERY_RELOAD_H

#include "core/world/ship.h"

/* How many shots a ready hardpoint can fire in this tick. */
uint32_t vh_shots_due(const vh_ship *ship, const vh_mount *mount, const vh_weapon_def *weapon);

void vh_count_shots(vh_world *world, uint32_t slot, uint32_t hardpoint, uint32_t shots);

#endif
