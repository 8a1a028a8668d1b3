/* The order salvage. The ship flies to scrap; the shipwright, which needs scratch memory, chooses a
 * part in the serial step; the host builds that part in. */
#ifndef VH_ORDERS_SALVAGE_H
#define VH_ORDERS_SALVAGE_H

#include "core/world/world.h"

/* For the serial step: chooses among the parts in range, and asks the host to fit the best. */
void vh_choose_salvage(vh_world *world, uint32_t slot);

#endif
