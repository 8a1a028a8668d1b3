#include "orders/conduct.h"
#include "orders/orders.h"

void vh_settle_wings(vh_world *world)
{
    (void)world;
}
