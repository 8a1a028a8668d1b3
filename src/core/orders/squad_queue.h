/* Changing a squad's queue of orders. Never called while ships think in parallel. */
#ifndef VH_ORDERS_SQUAD_QUEUE_H
#define VH_ORDERS_SQUAD_QUEUE_H

#include "core/world/squad.h"

/* `how` is a VH_QUEUE_*. The order is sound, in the library's axes and without its path, which the
 * queue takes over. Returns false, with nothing changed, if memory runs out. */
bool vh_queue_squad_order(vh_world *world, vh_squad *squad, uint32_t how, const vh_order *order,
                          vh_slice path);
void vh_clear_squad_orders(vh_world *world, vh_squad *squad);

void vh_begin_squad_order(vh_world *world, vh_squad *squad);

/* Announces the end of the present order, and takes it off the queue or puts it at the back. */
void vh_end_squad_order(vh_world *world, vh_squad *squad, uint32_t outcome, uint32_t reason);

/* Logs a decision on VH_TOPIC_ACTIVITY, unless it only repeats the last. */
void vh_decide_for_squad(vh_world *world, vh_squad *squad, vh_decision_record why);

#endif
