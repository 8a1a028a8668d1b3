/* Fleeing from enemies: through a gate if it can reach one, or else away from them. */
#ifndef VH_ORDERS_FLEE_H
#define VH_ORDERS_FLEE_H

#include "core/world/intent.h"
#include "core/world/ship.h"

/* Keeps `memory->danger` and `memory->gate` up to date, and returns whether the ship has something
 * to flee from. Once bound for a gate, it does not turn back because the danger is out of sight. */
bool vh_watch_for_danger(const vh_ship *ship);

/* Steers away from the danger. It logs `why` with the danger as its subject, and the gate as the
 * other. */
void vh_flee(const vh_ship *ship, vh_decision_record why, vh_motion *motion);

/* Replaces the intent with flight if the ship is a coward, or is cautious and badly damaged. A
 * cautious ship still fires back, and turns to fight if it is cornered. */
void vh_apply_personality(const vh_ship *ship, vh_intent *intent);

#endif
