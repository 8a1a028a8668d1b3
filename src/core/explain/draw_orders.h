/* Debug drawing of the ring, ellipse, slot or area that a ship's order uses. */
#ifndef VH_EXPLAIN_DRAW_ORDERS_H
#define VH_EXPLAIN_DRAW_ORDERS_H

#include "core/explain/canvas.h"

void vh_draw_order(const vh_canvas *canvas, const vh_ship *ship);

#endif
