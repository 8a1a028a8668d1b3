/* What the orders do. Each starts from an intent to stop and stay. */
#ifndef VH_ORDERS_CONDUCT_H
#define VH_ORDERS_CONDUCT_H

#include "orders/rules.h"

vh_conduct_fn vh_conduct_wait, vh_conduct_goto_pos, vh_conduct_hold_course; /* travel.c */
vh_conduct_fn vh_conduct_attack;                                            /* fight.c */

/* The order leaves the queue at the end of the tick. */
void vh_end_order(const vh_ship *ship, uint32_t outcome, uint32_t reason);

#endif
