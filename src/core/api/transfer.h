/* Carrying a ship's orders into another world, for vh_ship_transfer(). */
#ifndef VH_API_TRANSFER_H
#define VH_API_TRANSFER_H

#include "core/api/counterparts.h"

/* An upper bound on the pool bytes that the ship's orders take. */
uint64_t vh_queue_bytes(const vh_transfer_job *crossing);

/* Whether the present order follows a leader that is already in the other world. */
bool vh_follows_across(const vh_transfer_job *crossing);

/* The pool must have room. */
void vh_carry_orders(const vh_transfer_job *crossing);

#endif
