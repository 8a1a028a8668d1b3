/* Hunting: a ship with no orders and no enemy in sight searches for one. */
#ifndef VH_TACTICS_HUNT_H
#define VH_TACTICS_HUNT_H

#include "core/world/intent.h"
#include "core/world/ship.h"

/* With the setting `hunt` off, the ship goes only to where it last saw enemies. */
void vh_hunt_for_enemies(const vh_ship *ship, vh_intent *intent);

#endif
