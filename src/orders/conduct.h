/* What the orders do. Each starts from an intent to stop and stay. */
#ifndef VH_ORDERS_CONDUCT_H
#define VH_ORDERS_CONDUCT_H

#include "orders/rules.h"

vh_conduct_fn vh_conduct_wait, vh_conduct_goto_pos, vh_conduct_hold_course; /* travel.c */
vh_conduct_fn vh_conduct_attack;                                            /* fight.c */
vh_conduct_fn vh_conduct_nav_path;                                          /* path.c */

/* travel.c: flies to a place, and ends the order once the ship can stop within its radius. */
void vh_arrive_at(const vh_ship *ship, const vh_queued_order *queued, vh_vec3 place,
                  vh_intent *intent);

void vh_intend_to_stay(const vh_ship *ship, vh_intent *intent);

/* The order leaves the queue at the end of the tick. */
void vh_end_order(const vh_ship *ship, uint32_t outcome, uint32_t reason);

#endif
