/* Orders whose target is a squad or a group. Such an order deals with one member at a time, which
 * stands in `order.target`, so that no order's own function needs to know. */
#ifndef VH_ORDERS_GROUP_TARGETS_H
#define VH_ORDERS_GROUP_TARGETS_H

#include "core/orders/rules.h"

/* The member that the order should deal with now, for this ship. Members that are gone leave the
 * present target, or the group's own id, to be found gone. */
vh_id vh_choose_member(const vh_ship *ship, const vh_queued_order *queued);

/* Asks the serial step for another member if need be. Returns false if the order must wait a tick
 * for that. */
bool vh_review_group(const vh_ship *ship, vh_queued_order *queued);

/* For the serial step, since other ships read an order's target while they think. */
void vh_take_next_target(vh_world *world, const vh_entity *ship, vh_queued_order *queued);

/* Runs the order's own function; but a ship that attacks a group picks among those that it sees. */
vh_order_fn vh_execute_on_target;

#endif
