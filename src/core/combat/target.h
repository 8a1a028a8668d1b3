/* The stage that decides which target a ship has locked. */
#ifndef VH_COMBAT_TARGET_H
#define VH_COMBAT_TARGET_H

#include "core/world/intent.h"
#include "core/world/ship.h"

void vh_choose_target(vh_ship *ship, vh_intent *intent);

/* To whom the ship's lock gives up its place under the cap. One that an order named never does. */
vh_yielding vh_lock_yields(const vh_ship *ship);

/* Takes a lock, or with a null target drops it, for the reason given. */
void vh_lock(const vh_ship *ship, const vh_entity *target, vh_decision_record why);

#endif
