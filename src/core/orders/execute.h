/* The function that executes each kind of order, for the table in rules.c. Each runs once a tick
 * and starts from the default intent, in which `target` is the order's target. That is in play,
 * unless the order has none or is one that outlives it. */
#ifndef VH_ORDERS_EXECUTE_H
#define VH_ORDERS_EXECUTE_H

#include "core/orders/rules.h"

vh_order_fn vh_execute_goto_pos, vh_execute_hold_course, vh_execute_turn_to; /* travel.c */
vh_order_fn vh_execute_approach, vh_execute_goto;                            /* approach.c */
vh_order_fn vh_execute_nav_path;                                             /* path.c */
vh_order_fn vh_execute_circle;                                               /* circle.c */
vh_order_fn vh_execute_kepler;                                               /* kepler.c */
vh_order_fn vh_execute_escort;                                               /* escort.c */
vh_order_fn vh_execute_wander;                                               /* roam.c */
vh_order_fn vh_execute_dock, vh_execute_guard;                               /* dock.c */
vh_order_fn vh_execute_loot, vh_execute_mine, vh_execute_scavenge;           /* cargo.c */
vh_order_fn vh_execute_trade_route;                                          /* trade.c */
vh_order_fn vh_execute_salvage;                                              /* salvage.c */
vh_order_fn vh_execute_custom;                                               /* custom.c */
vh_order_fn vh_execute_disable, vh_execute_board;                            /* disable.c */

vh_order_fn vh_execute_attack_move; /* attack_move.c */

/* waits.c */
vh_order_fn vh_execute_wait, vh_execute_wait_for_enemy, vh_execute_wait_for_target,
    vh_execute_wait_for_threat, vh_execute_wait_for_undock;

/* fight.c */
vh_order_fn vh_execute_aim, vh_execute_attack, vh_execute_attack_hold, vh_execute_bombard,
    vh_execute_attack_station, vh_execute_attack_area, vh_execute_attack_nearest, vh_execute_sentry;

/* gates.c */
vh_order_fn vh_execute_gate, vh_execute_gate_on_destruction, vh_execute_gate_on_threat;

#endif
