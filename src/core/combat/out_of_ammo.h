/* What a ship does when it has nothing left to fire: shelter, flee or ram. */
#ifndef VH_COMBAT_OUT_OF_AMMO_H
#define VH_COMBAT_OUT_OF_AMMO_H

#include "core/combat/bearing.h"

void vh_ram(const vh_ship *ship, const vh_contact *foe, vh_motion *motion);
void vh_fall_back(const vh_ship *ship, vh_motion *motion);

#endif
