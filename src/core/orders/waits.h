/* The orders that stay put until something happens. */
#ifndef VH_ORDERS_WAITS_H
#define VH_ORDERS_WAITS_H

#include "core/world/ship.h"

/* Why a waiting ship should move: it was hit, or the station at which it docked is angry or
 * destroyed. Otherwise VH_REASON_NONE. It remembers the station in `queued->mark`. */
uint32_t vh_reason_to_leave(const vh_ship *ship, vh_queued_order *queued);

#endif
