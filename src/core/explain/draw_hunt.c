/* Draws the place that a hunting ship is bound for, and the bounds of its sweep. */
#include "core/explain/draw_hunt.h"

#include "core/tactics/hunt_places.h"

void vh_draw_hunt(const vh_canvas *canvas, const vh_ship *ship)
{
    const vh_hunt *hunt = &ship->pilot->hunt;
    if (ship->mind->activity != VH_ACTIVITY_HUNT)
        return;
    vh_draw_line(canvas, ship->self->position, hunt->place);
    vh_draw_circle(canvas, hunt->place, vh_hunting_arrival_radius(ship));
    if (hunt->hunters > 0)
        vh_draw_circle(canvas, hunt->origin, vh_hunting_range(ship));
}
