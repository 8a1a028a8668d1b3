#include "orders/conduct.h"
#include "orders/orders.h"

void vh_shun_stations(const vh_ship *ship, const vh_intent *intent, vh_course *course)
{
    (void)ship;
    (void)intent;
    (void)course;
}
