/* Taking a squad to its goal in formation. */
#ifndef VH_ORDERS_SQUAD_TRAVEL_H
#define VH_ORDERS_SQUAD_TRAVEL_H

#include "core/world/intent.h"
#include "core/world/ship.h"
#include "core/world/squad.h"

/* For the serial step before ships think, in every tick: moves the formation toward `squad->goal`,
 * and gives each member that is present a slot. */
void vh_move_squad(vh_world *world, vh_squad *squad);

void vh_keep_squad_slot(const vh_ship *ship, const vh_squad *squad, vh_intent *intent);

#endif
