/* The debug drawing of a commander's plan, and of shared sight. */
#ifndef VH_EXPLAIN_DRAW_PLAN_H
#define VH_EXPLAIN_DRAW_PLAN_H

#include "core/explain/canvas.h"

void vh_draw_plan(const vh_canvas *canvas, const vh_ship *ship);

#endif
