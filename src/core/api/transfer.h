/* A ship on its way between two worlds. */
#ifndef VH_API_TRANSFER_H
#define VH_API_TRANSFER_H

#include "core/api/checks.h"

typedef struct vh_crossing {
    vh_world *from, *to;
    vh_transfer_def def;
    uint32_t old_slot, new_slot;
} vh_crossing;

/* transfer.c: what stands for the id in the other world; or 0. */
vh_id vh_counterpart(const vh_crossing *crossing, vh_id id);

/* transfer_orders.c: the most that the ship's queue holds. */
uint64_t vh_queue_bytes(const vh_crossing *crossing);

/* Whether the present order follows a leader that is already in the other world. */
bool vh_follows_across(const vh_crossing *crossing);

/* The pool must have room. */
void vh_carry_orders(const vh_crossing *crossing);

#endif
