#include "orders/conduct.h"
#include "orders/orders.h"

void vh_conduct_circle(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    (void)ship;
    (void)queued;
    (void)intent;
}

double vh_orbit_radius(const vh_ship *ship, const vh_queued_order *queued)
{
    return queued->order.radius > 0 ? queued->order.radius : ship->settings->patrol_radius;
}
