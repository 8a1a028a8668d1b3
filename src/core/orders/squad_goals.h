/* Turning a squad's order into a goal for its formation. */
#ifndef VH_ORDERS_SQUAD_GOALS_H
#define VH_ORDERS_SQUAD_GOALS_H

#include "core/orders/squad_muster.h"

typedef struct vh_order_end {
    uint32_t outcome; /* VH_OUTCOME_*; none while the order goes on */
    uint32_t reason;
} vh_order_end;

/* Sets the squad's goal and foe for this tick, and says whether the order is over. `queued` is null
 * for a squad that has none. Some member must be with it. */
vh_order_end vh_steer_squad(vh_world *world, vh_squad *squad, vh_queued_order *queued,
                            const vh_muster *muster);

#endif
