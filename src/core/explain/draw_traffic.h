/* Debug drawing of collision avoidance: a ship's predicted course, and whom it gives way to. */
#ifndef VH_EXPLAIN_DRAW_TRAFFIC_H
#define VH_EXPLAIN_DRAW_TRAFFIC_H

#include "core/explain/canvas.h"

void vh_draw_course(const vh_canvas *canvas, const vh_ship *ship);
void vh_draw_giving_way(const vh_canvas *canvas, const vh_ship *ship);

#endif
