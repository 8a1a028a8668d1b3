/* Taking in the orders that a host gives. */
#ifndef VH_API_ORDER_INPUT_H
#define VH_API_ORDER_INPUT_H

#include "core/api/checks.h"

/* Checks the entry `check->entry` of `orders`, and puts it in the library's axes. `receiver` is the
 * ship or squad that gets it, or 0 if that is not known yet. */
bool vh_read_order(vh_check *check, vh_id receiver, const vh_order *orders, uint32_t size,
                   vh_order *order);

/* Copies the path of an order that has been read. The pool must have room. */
vh_slice vh_store_path(vh_world *world, const vh_order *order);

#endif
