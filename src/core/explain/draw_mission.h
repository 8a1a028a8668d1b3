/* The debug shapes of the mission. */
#ifndef VH_EXPLAIN_DRAW_MISSION_H
#define VH_EXPLAIN_DRAW_MISSION_H

#include "core/explain/debug_draw.h"

/* On VH_LAYER_ORDER, draws the zone of each `near` that does not hold, if it is round a position or
 * one body. A zone belongs to the first of the subject's ships in play, and `only` picks one
 * ship's. */
void vh_draw_mission(const vh_world *world, vh_id only, vh_shape_fn *emit, void *context);

#endif
