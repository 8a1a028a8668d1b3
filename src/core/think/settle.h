/* The serial step of a tick, which follows the parallel one. */
#ifndef VH_THINK_SETTLE_H
#define VH_THINK_SETTLE_H

#include "core/world/world.h"

/* Visits the ships listed in the first `chunks` outboxes. */
void vh_settle(vh_world *world, uint32_t chunks);

#endif
