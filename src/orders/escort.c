#include "orders/conduct.h"
#include "orders/orders.h"

void vh_conduct_escort(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    (void)ship;
    (void)queued;
    (void)intent;
}

void vh_wait_for_wing(const vh_ship *ship, vh_intent *intent)
{
    (void)ship;
    (void)intent;
}
