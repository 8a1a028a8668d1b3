/* What a member does about its squad's order, while ships think. */
#ifndef VH_ORDERS_SQUAD_MEMBER_H
#define VH_ORDERS_SQUAD_MEMBER_H

#include "core/orders/rules.h"

/* Runs an order that is the ship's share of its squad's. */
vh_order_fn vh_execute_share;

#endif
