#include "orders/conduct.h"
#include "orders/orders.h"

void vh_conduct_approach(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    (void)ship;
    (void)queued;
    (void)intent;
}

void vh_conduct_goto(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    (void)ship;
    (void)queued;
    (void)intent;
}

void vh_conduct_turn_to(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    (void)ship;
    (void)queued;
    (void)intent;
}
