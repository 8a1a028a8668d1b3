/* Debug drawing of what a ship's pilot is flying for, and away from. */
#ifndef VH_EXPLAIN_DRAW_TACTICS_H
#define VH_EXPLAIN_DRAW_TACTICS_H

#include "core/explain/canvas.h"

void vh_draw_tactics(const vh_canvas *canvas, const vh_ship *ship);

#endif
