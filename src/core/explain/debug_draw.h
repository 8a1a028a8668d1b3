/* What a ship has in mind, as shapes in the library's own axes. */
#ifndef VH_EXPLAIN_DEBUG_DRAW_H
#define VH_EXPLAIN_DEBUG_DRAW_H

#include "core/world/world.h"

typedef void vh_shape_fn(void *context, const vh_shape *shape);

/* The entity must think, and be in play. */
void vh_debug_draw(const vh_world *world, uint32_t slot, uint32_t layers, vh_shape_fn *take,
                   void *context);

#endif
