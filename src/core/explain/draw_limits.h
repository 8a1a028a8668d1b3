/* Draws what a least speed, a boost and the arena do to a ship's course. */
#ifndef VH_EXPLAIN_DRAW_LIMITS_H
#define VH_EXPLAIN_DRAW_LIMITS_H

#include "core/explain/canvas.h"

void vh_draw_limits(const vh_canvas *canvas, const vh_ship *ship);

#endif
