/* The one table of orders: what each takes, does, fires, and answers when it is attacked. */
#ifndef VH_ORDERS_RULES_H
#define VH_ORDERS_RULES_H

#include "world/intent.h"
#include "world/ship.h"

enum { VH_LAST_ORDER = VH_ORDER_NAV_PATH };

/* Fills in the intent, and calls vh_end_order() when the order is over. */
typedef void vh_conduct_fn(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent);

typedef struct vh_order_rules {
    vh_order_info info;
    vh_conduct_fn *conduct;
    uint32_t fires; /* VH_FIRES_* */
    vh_engagement when_attacked;
} vh_order_rules;

const vh_order_rules *vh_rules_of(uint32_t kind);

#endif
