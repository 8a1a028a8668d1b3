/* Records the start and the outcome of an order. */
#include "core/orders/outcome.h"

void vh_record_order_decision(const vh_ship *ship, uint32_t reason)
{
    const vh_queued_order *queued = vh_current_order(ship);
    vh_decision_record why = vh_because_of(reason, vh_given_target(queued), queued->order.kind, 0);
    why.other = reason == VH_REASON_WAS_ATTACKED ? ship->memory->last_hitter : queued->subject;
    vh_decide_anew(ship, VH_TOPIC_ORDER, why);
}

void vh_set_order_outcome(const vh_ship *ship, uint32_t outcome, uint32_t reason)
{
    if (!vh_current_order(ship) || (ship->mind->news & VH_NEWS_ORDER_ENDED))
        return;
    ship->memory->order_outcome = outcome;
    ship->mind->news |= VH_NEWS_ORDER_ENDED;
    vh_record_order_decision(ship, reason);
}
