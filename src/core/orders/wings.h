/* Running each wing, which is a leader and its escorts: who is in it, who gets which formation
 * slot, and how fast the leader may fly. */
#ifndef VH_ORDERS_WINGS_H
#define VH_ORDERS_WINGS_H

#include "core/world/intent.h"
#include "core/world/ship.h"

/* For the serial step: lists every leader's escorts, assigns their slots and sets its pace. */
void vh_update_wings(vh_world *world);

/* Slows a leader to a speed that its escorts can follow. Call it before the order runs. */
void vh_wait_for_wing(const vh_ship *ship, vh_intent *intent);

/* Records that a leader is slow because of a straggler. Call it after the order has run, since it
 * replaces the order's reason. */
void vh_record_wing_wait(const vh_ship *ship, const vh_intent *intent);

#endif
