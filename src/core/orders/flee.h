/* Getting away: through a gate, or else by running. */
#ifndef VH_ORDERS_FLEE_H
#define VH_ORDERS_FLEE_H

#include "core/world/intent.h"
#include "core/world/ship.h"

/* Flies through the gate at full speed, and returns whether the ship touches it. */
bool vh_make_for_gate(const vh_ship *ship, const vh_entity *gate, vh_motion *motion);

/* Keeps `memory->danger` and `memory->gate` up to date, and returns whether the ship has something
 * to flee from. Once bound for a gate, it does not turn back because the danger is out of sight. */
bool vh_watch_for_danger(const vh_ship *ship);

/* `why` gets the danger as its subject, and the gate as the other. */
void vh_flee(const vh_ship *ship, vh_decision_record why, vh_motion *motion);

/* Lays the ship's personality over its intent. */
void vh_mind_danger(const vh_ship *ship, vh_intent *intent);

#endif
