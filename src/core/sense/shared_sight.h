/* Keeps the picture of each faction that shares its sensors or has a commander. */
#ifndef VH_SENSE_SHARED_SIGHT_H
#define VH_SENSE_SHARED_SIGHT_H

#include "core/world/picture.h"

/* Gives a picture to each faction that needs one, and takes it from the others. */
bool vh_reserve_pictures(vh_world *world);

/* Looks for this tick's share of the enemies. The grids must be current. */
void vh_update_pictures(vh_world *world);

/* How many slots to visit in this tick, to visit all once in `period` seconds. */
uint32_t vh_slots_due(const vh_world *world, double period);

#endif
