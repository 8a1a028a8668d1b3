/* Docking: queueing for a port, flying in, and asking the host to confirm. */
#ifndef VH_ORDERS_DOCK_H
#define VH_ORDERS_DOCK_H

#include "core/world/intent.h"
#include "core/world/ship.h"

/* Call it every tick. Returns VH_REASON_NONE on the way, VH_REASON_DOCKED once docked, and any
 * other reason on failure. */
uint32_t vh_dock_with(const vh_ship *ship, const vh_entity *dock, vh_intent *intent);

#endif
