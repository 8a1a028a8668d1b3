/* Taking a squad to its goal in formation. */
#ifndef VH_ORDERS_SQUAD_TRAVEL_H
#define VH_ORDERS_SQUAD_TRAVEL_H

#include "core/world/intent.h"
#include "core/world/ship.h"
#include "core/world/squad.h"

/* For the serial step before ships think: steers the formation toward `squad->goal` for the next
 * `dt` seconds, and gives each member that is present a slot. */
void vh_move_squad(vh_world *world, vh_squad *squad, double dt);

/* Keeps the formation on its course, in a tick in which the squad is not reviewed. */
void vh_coast_squad(const vh_world *world, vh_squad *squad);

void vh_keep_squad_slot(const vh_ship *ship, const vh_squad *squad, vh_intent *intent);

#endif
