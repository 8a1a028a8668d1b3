/* Debug drawing of concentration, teamwork and finishing. */
#ifndef VH_EXPLAIN_DRAW_TEAMWORK_H
#define VH_EXPLAIN_DRAW_TEAMWORK_H

#include "core/explain/canvas.h"

void vh_draw_teamwork(const vh_canvas *canvas, const vh_ship *ship);

#endif
