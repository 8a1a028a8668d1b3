/* The debug drawing of a shield's sides. */
#ifndef VH_EXPLAIN_DRAW_SHIELD_H
#define VH_EXPLAIN_DRAW_SHIELD_H

#include "core/explain/canvas.h"

void vh_draw_shield_sides(const vh_canvas *canvas, const vh_ship *ship);

#endif
