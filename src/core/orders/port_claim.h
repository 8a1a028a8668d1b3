/* Keeping a ship's claim on a docking port in step with its intent. */
#ifndef VH_ORDERS_PORT_CLAIM_H
#define VH_ORDERS_PORT_CLAIM_H

#include "core/world/intent.h"
#include "core/world/ship.h"

/* Call it once the intent is final. A ship in flight claims or gives up a port. A docked ship is
 * held still, and asks to undock if it wants to go anywhere or has to make room. */
void vh_manage_port_claim(const vh_ship *ship, vh_intent *intent);

#endif
