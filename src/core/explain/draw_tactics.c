/* Draws each of a pilot's tactics. */
#include "core/explain/draw_tactics.h"

#include "core/explain/draw_dogfight.h"

void vh_draw_tactics(const vh_canvas *canvas, const vh_ship *ship)
{
    if (!ship->pilot)
        return;
    vh_draw_dogfight(canvas, ship);
}
