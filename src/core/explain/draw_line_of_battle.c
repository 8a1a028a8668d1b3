/* Draws the field of fire in which a capital holds its enemy, the range that it keeps, and a line
 * to the friend that it follows. */
#include "core/explain/draw_line_of_battle.h"

#include "core/world/pilot.h"

static void draw_bearing(const vh_canvas *canvas, const vh_ship *ship, double bearing)
{
    const vh_line *line = &ship->pilot->line;
    double sine, cosine;
    vh_sin_cos(bearing, &sine, &cosine);
    vh_vec3 edge = vh_out_of_ship_frame(ship->attitude,
                                        vh_vec(cosine, sine * line->side_y, sine * line->side_z));
    vh_draw_line(canvas, ship->self->position,
                 vh_add_scaled(ship->self->position, edge, line->reach));
}

void vh_draw_line_of_battle(const vh_canvas *canvas, const vh_ship *ship)
{
    const vh_line *line = &ship->pilot->line;
    const vh_plan *plan = &ship->mind->plan;
    const vh_entity *enemy =
        vh_entity_in_play(ship->world, line->nearest ? line->nearest : plan->opponent);
    if (ship->mind->activity != VH_ACTIVITY_LINE || !enemy)
        return;
    draw_bearing(canvas, ship, line->fore);
    draw_bearing(canvas, ship, line->aft);
    vh_draw_circle(canvas, enemy->position,
                   vh_half_width(enemy) + vh_max(0, plan->range + plan->juke));
    const vh_entity *ahead = vh_entity_in_play(ship->world, line->ahead);
    if (ahead)
        vh_draw_line(canvas, ship->self->position, ahead->position);
}
