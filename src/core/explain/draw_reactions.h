/* Debug drawing of how far a ship watches for threats, and how far it would chase one. */
#ifndef VH_EXPLAIN_DRAW_REACTIONS_H
#define VH_EXPLAIN_DRAW_REACTIONS_H

#include "core/explain/canvas.h"

void vh_draw_leash(const vh_canvas *canvas, const vh_ship *ship);
void vh_draw_threat_range(const vh_canvas *canvas, const vh_ship *ship);

#endif
