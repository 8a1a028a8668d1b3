/* The limit on the ships that decide in one tick. */
#ifndef VH_THINK_BUDGET_H
#define VH_THINK_BUDGET_H

#include "core/world/world.h"

/* Defers the decisions for which this tick has no room. */
void vh_share_budget(vh_world *world);

#endif
