/* Draws where a dodge takes the ship by the time that the shot has passed, or else the way that it
 * jinks and from whom. */
#include "core/explain/draw_evasion.h"

#include "core/world/pilot.h"

/* The length of the line for a jink, in half widths of the ship. */
static const double JINK_LINE = 4;

void vh_draw_evasion(const vh_canvas *canvas, const vh_ship *ship)
{
    const vh_evasion *evasion = &ship->pilot->evasion;
    const vh_entity *gunner = vh_entity_in_play(ship->world, evasion->gunner);
    vh_vec3 here = ship->self->position;
    if (!ship->settings->evasion)
        return;
    if (ship->now < evasion->dodges_until) {
        vh_vec3 clear = vh_add_scaled(here, evasion->dodge, evasion->dodges_until - ship->now);
        vh_draw_line(canvas, here, clear);
        vh_draw_circle(canvas, clear, vh_extent(ship->self));
    } else if (gunner && !vh_is_zero(evasion->jink)) {
        vh_draw_line(canvas, gunner->position, here);
        vh_draw_line(canvas, here,
                     vh_add_scaled(here, evasion->jink, JINK_LINE * vh_half_width(ship->self)));
    }
}
