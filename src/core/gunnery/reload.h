/* Counting reloads, ammunition, energy and heat from the shots that the host reports. */
#ifndef VH_GUNNERY_RELOAD_H
#define VH_GUNNERY_RELOAD_H

#include "core/world/ship.h"

/* How many shots a ready hardpoint can fire in this tick. */
uint32_t vh_shots_due(const vh_ship *ship, const vh_mount *mount, const vh_weapon_def *weapon);

/* For shots of the last think. This and the next may move the pool. */
void vh_count_shots(vh_world *world, const vh_shot *shot);

/* For shots that are fired now, between two thinks. The reload counts from `since`. */
void vh_count_player_shots(vh_world *world, const vh_shot *shot, double since);

#endif
