/* The tactic of not being hit: sidestepping shots, turning across guided ones, and jinking. */
#ifndef VH_TACTICS_EVASION_H
#define VH_TACTICS_EVASION_H

#include "core/world/intent.h"
#include "core/world/ship.h"

/* For a ship with the setting `evasion`. It bends the course and not the intent, so that the order
 * and the route stand, and collision avoidance still has the last word. */
void vh_evade(const vh_ship *ship, const vh_intent *intent, vh_course *course);

#endif
