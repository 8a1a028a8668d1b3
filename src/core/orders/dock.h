/* Docking: queueing for a port, flying in, and asking the host to confirm. */
#ifndef VH_ORDERS_DOCK_H
#define VH_ORDERS_DOCK_H

#include "core/world/intent.h"
#include "core/world/ports.h"
#include "core/world/ship.h"

/* Call it every tick. Returns VH_REASON_NONE on the way, VH_REASON_DOCKED once docked, and any
 * other reason on failure. */
uint32_t vh_dock_with(const vh_ship *ship, const vh_entity *dock, vh_port_use use,
                      vh_intent *intent);

/* The same for lying beside an asteroid without docking. Returns VH_REASON_ARRIVED while there. */
uint32_t vh_lie_beside(const vh_ship *ship, const vh_entity *asteroid, vh_intent *intent);

/* Flies to where ships wait for a port, out of the way of those that come and go, and further out
 * by `ahead` ships. Returns whether the ship is already that far from the dock. */
bool vh_stand_clear_of(const vh_ship *ship, const vh_entity *dock, uint32_t ahead,
                       vh_motion *motion);

/* Has the ship's route lead round the ships that lie at the dock, as well as round the dock.
 * Returns whether the ship is still near enough for that to matter. */
bool vh_route_round_ports(const vh_ship *ship, const vh_entity *dock);

#endif
