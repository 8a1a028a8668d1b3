/* The orders stage of a tick: it turns a ship's first order, or its stance, into an intent. The
 * headers below are the parts of the stage that later stages call. */
#ifndef VH_ORDERS_ORDERS_H
#define VH_ORDERS_ORDERS_H

#include "core/orders/fight.h"
#include "core/orders/keep_away.h"
#include "core/orders/port_claim.h"
#include "core/orders/roles.h"
#include "core/orders/salvage.h"
#include "core/orders/wings.h"

/* Fills in the whole intent: the order first, then reactions, rearming and fleeing over it. */
void vh_follow_orders(const vh_ship *ship, vh_intent *intent);

/* Navigation calls this when there is no way to the goal. The order fails, unless it has the trait
 * VH_SKIPS_UNREACHABLE: then it picks another destination. */
void vh_report_unreachable(const vh_ship *ship, uint32_t reason);

static inline void vh_report_no_route(const vh_ship *ship)
{
    vh_report_unreachable(ship, VH_REASON_NO_ROUTE);
}

#endif
