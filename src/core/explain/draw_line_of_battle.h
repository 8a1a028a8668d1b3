/* The debug drawing of a line of battle. */
#ifndef VH_EXPLAIN_DRAW_LINE_OF_BATTLE_H
#define VH_EXPLAIN_DRAW_LINE_OF_BATTLE_H

#include "core/explain/canvas.h"

void vh_draw_line_of_battle(const vh_canvas *canvas, const vh_ship *ship);

#endif
