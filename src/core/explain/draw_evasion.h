/* The debug shapes of a pilot's evasion. */
#ifndef VH_EXPLAIN_DRAW_EVASION_H
#define VH_EXPLAIN_DRAW_EVASION_H

#include "core/explain/canvas.h"

void vh_draw_evasion(const vh_canvas *canvas, const vh_ship *ship);

#endif
