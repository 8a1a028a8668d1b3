/* How much a part in a place helps the whole to look like a ship. */
#ifndef VH_SHIPWRIGHT_APPEARANCE_H
#define VH_SHIPWRIGHT_APPEARANCE_H

#include "core/shipwright/site.h"

typedef struct vh_appearance {
    vh_outline outline;
    vh_cells core;
    uint32_t front;          /* the side from which it means to fight */
    double aim[4], drive[4]; /* 0 for the best side for a weapon or an engine to face; down to -1 */
} vh_appearance;

vh_appearance vh_appearance_for(const vh_strategy *strategy, const vh_layout *layout);

/* About 0 at best. */
double vh_appearance_merit(const vh_appearance *appearance, const vh_site *site,
                           const vh_positioned_part *placed);

#endif
