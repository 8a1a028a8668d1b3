#include "orders/conduct.h"
#include "orders/orders.h"

void vh_conduct_kepler(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    (void)ship;
    (void)queued;
    (void)intent;
}
