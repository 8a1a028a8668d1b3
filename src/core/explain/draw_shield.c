/* Draws a line out of each side of a shield, whose length is that side's strength. */
#include "core/explain/draw_shield.h"

#include "core/world/built.h"
#include "core/world/shield_sides.h"

/* The line of a full side is this many extents of the hull long. */
static const double FULL_LENGTH = 2;

void vh_draw_shield_sides(const vh_canvas *canvas, const vh_ship *ship)
{
    static const vh_vec3 OUTWARD[] = {{0, 1, 0}, {0, -1, 0}, {1, 0, 0}, {-1, 0, 0}};
    if (!vh_knows_shield_sides(ship->world, ship->self))
        return;
    vh_shield_sides sides = vh_shield_sides_of(ship->world, ship->self);
    vh_attitude bow = *ship->attitude;
    bow.forward = vh_bow_for_forward(ship->world, ship->self, bow.forward);
    uint32_t count = ship->spec->shield_sides;
    for (uint32_t i = 0; i < count && i < sizeof OUTWARD / sizeof *OUTWARD; i++) {
        vh_vec3 out = vh_scale(vh_out_of_ship_frame(&bow, OUTWARD[i]), vh_extent(ship->self));
        vh_vec3 start = vh_add(ship->self->position, out);
        double share = vh_min(1, vh_ratio(sides.strengths[i] * count, ship->spec->shield));
        vh_draw_line(canvas, start, vh_add_scaled(start, out, FULL_LENGTH * share));
    }
}
