/* Debug drawing: a ship's goals, ranges and routes as lines, circles and labels, in the library's
 * own axes. */
#ifndef VH_EXPLAIN_DEBUG_DRAW_H
#define VH_EXPLAIN_DEBUG_DRAW_H

#include "core/world/world.h"

typedef void vh_shape_fn(void *context, const vh_shape *shape);

/* Calls `emit` for each shape of the chosen layers. The entity must think, and be in play. */
void vh_debug_draw(const vh_world *world, uint32_t slot, uint32_t layers, vh_shape_fn *emit,
                   void *context);

#endif
