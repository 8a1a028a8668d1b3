/* Sending a ship that is out of ammunition back to its carrier. */
#ifndef VH_ORDERS_REARM_H
#define VH_ORDERS_REARM_H

#include "core/world/intent.h"
#include "core/world/ship.h"

/* The carrier at which the ship can rearm, or null. */
const vh_entity *vh_carrier_of(const vh_ship *ship);

/* Replaces the intent of a fighting ship with docking at its carrier, until it is rearmed. */
void vh_rearm(const vh_ship *ship, vh_intent *intent);

#endif
