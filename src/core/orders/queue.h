/* Changing a ship's queue of orders. Never called while ships think in parallel. */
#ifndef VH_ORDERS_QUEUE_H
#define VH_ORDERS_QUEUE_H

#include "core/world/world.h"

/* The pool must have room for the order. */
void vh_append_order(vh_world *world, uint32_t slot, const vh_order *order, vh_slice path);
void vh_prepend_order(vh_world *world, uint32_t slot, const vh_order *order, vh_slice path);
void vh_clear_orders(vh_world *world, uint32_t slot);

/* The first order as the host sees it: an idle member of a squad has none. */
static inline const vh_queued_order *vh_first_order_shown(const vh_world *world, uint32_t slot)
{
    const vh_queued_order *first = vh_pool_at(&world->pool, world->minds.at[slot].order);
    return first && first->duty != VH_DUTY_IDLE ? first : NULL;
}

/* Announces the end of the present order, and takes it off the queue or puts it at the back. */
void vh_retire_order(vh_world *world, uint32_t slot, uint32_t outcome, uint32_t reason);

/* The same, and logs the decision too: for an order that the host or the serial step ends. */
void vh_cut_order_short(vh_world *world, uint32_t slot, uint32_t outcome, uint32_t reason);

/* Emits an event about the first order. */
void vh_announce_order(vh_world *world, uint32_t slot, uint32_t kind, uint32_t outcome,
                       uint32_t reason);

#endif
