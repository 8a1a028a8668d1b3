/* The orders that name whom to fight. */
#include "orders/conduct.h"
#include "orders/orders.h"

void vh_conduct_attack(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    const vh_entity *target = vh_entity_of(ship->world, queued->order.target);
    if (!target) {
        vh_end_order(ship, VH_OUTCOME_DONE, VH_REASON_TARGET_GONE);
    } else if (ship->mind->arms.is_spent && !vh_would_ram(ship, target)) {
        vh_end_order(ship, VH_OUTCOME_FAILED, VH_REASON_OUT_OF_AMMUNITION);
    } else if (target->flags & VH_IN_PLAY) {
        intent->foe = target;
        intent->engagement = VH_ENGAGE_CHASE;
        intent->lock_reason = VH_REASON_ORDERED;
    } else {
        vh_conduct_wait(ship, queued, intent);
    }
}
