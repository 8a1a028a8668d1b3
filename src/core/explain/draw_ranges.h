/* Debug shapes for the tactics that turn on the reach of guns. */
#ifndef VH_EXPLAIN_DRAW_RANGES_H
#define VH_EXPLAIN_DRAW_RANGES_H

#include "core/explain/canvas.h"

/* For a ship that has a pilot. */
void vh_draw_falling_back(const vh_canvas *canvas, const vh_ship *ship);
void vh_draw_kiting(const vh_canvas *canvas, const vh_ship *ship);
void vh_draw_attack_run(const vh_canvas *canvas, const vh_ship *ship);

#endif
