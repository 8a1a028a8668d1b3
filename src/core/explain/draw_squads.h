/* The debug shapes of squads. */
#ifndef VH_EXPLAIN_DRAW_SQUADS_H
#define VH_EXPLAIN_DRAW_SQUADS_H

#include "core/explain/debug_draw.h"

/* Draws one squad, or all if `only` is 0, on VH_LAYER_ORDER. */
void vh_draw_squads(const vh_world *world, vh_id only, vh_shape_fn *emit, void *context);

#endif
