/* Reacting to attacks and threats. A reaction modifies the intent after the order has filled it in,
 * so the order keeps running, and every order reacts by the same code. */
#ifndef VH_ORDERS_REACTIONS_H
#define VH_ORDERS_REACTIONS_H

#include "core/world/intent.h"
#include "core/world/ship.h"

/* `queued` is null for a ship that follows its stance. */
void vh_react(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent);

#endif
