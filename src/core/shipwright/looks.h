/* Whether a part in a place helps the whole to read as a ship. */
#ifndef VH_SHIPWRIGHT_LOOKS_H
#define VH_SHIPWRIGHT_LOOKS_H

#include "core/shipwright/site.h"

typedef struct vh_looks {
    vh_outline outline;
    vh_cells core;
    uint32_t front;          /* the side from which it means to fight */
    double aim[4], drive[4]; /* 0 for the best side for a weapon or an engine to face; down to -1 */
} vh_looks;

vh_looks vh_looks_for(const vh_strategy *strategy, const vh_layout *layout);

/* About 0 at best. */
double vh_looks_merit(const vh_looks *looks, const vh_site *site, const vh_berth *berth);

#endif
