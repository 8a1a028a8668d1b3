/* The debug drawing of a hunt. */
#ifndef VH_EXPLAIN_DRAW_HUNT_H
#define VH_EXPLAIN_DRAW_HUNT_H

#include "core/explain/canvas.h"

void vh_draw_hunt(const vh_canvas *canvas, const vh_ship *ship);

#endif
