/* Debug drawing of a dogfight. */
#ifndef VH_EXPLAIN_DRAW_DOGFIGHT_H
#define VH_EXPLAIN_DRAW_DOGFIGHT_H

#include "core/explain/canvas.h"

void vh_draw_dogfight(const vh_canvas *canvas, const vh_ship *ship);

#endif
