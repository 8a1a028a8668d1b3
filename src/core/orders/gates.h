/* Flying to a jump gate, and the orders that leave the world through one. */
#ifndef VH_ORDERS_GATES_H
#define VH_ORDERS_GATES_H

#include "core/world/intent.h"
#include "core/world/ship.h"

/* Flies through the gate at full speed, and returns whether the ship touches it. */
bool vh_fly_to_gate(const vh_ship *ship, const vh_entity *gate, vh_motion *motion);

/* Flies to the gate, or to the nearest if it is null, and asks to jump. The order ends when the
 * host confirms the jump. */
void vh_jump_through(const vh_ship *ship, vh_queued_order *queued, const vh_entity *gate,
                     vh_intent *intent);

#endif
