/* Draws each of a pilot's tactics. */
#include "core/explain/draw_tactics.h"

void vh_draw_tactics(const vh_canvas *canvas, const vh_ship *ship)
{
    if (!ship->pilot)
        return;
    (void)canvas;
}
