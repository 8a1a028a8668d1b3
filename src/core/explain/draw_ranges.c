/* Draws the reach that a ship keeps out of, what it shelters behind, and the line of its run. */
#include "core/explain/draw_ranges.h"

#include "core/sense/firepower.h"
#include "core/world/pilot.h"

static void draw_reach_of(const vh_canvas *canvas, const vh_ship *ship, vh_id id)
{
    const vh_entity *enemy = vh_entity_in_play(ship->world, id);
    if (enemy)
        vh_draw_circle(canvas, enemy->position, vh_longest_reach(ship, enemy));
}

static void draw_line_to_shelter(const vh_canvas *canvas, const vh_ship *ship, vh_id id)
{
    const vh_entity *shelter = vh_entity_in_play(ship->world, id);
    if (shelter)
        vh_draw_line(canvas, ship->self->position, shelter->position);
}

void vh_draw_falling_back(const vh_canvas *canvas, const vh_ship *ship)
{
    draw_reach_of(canvas, ship, ship->pilot->retreat.threat);
    draw_line_to_shelter(canvas, ship, ship->pilot->retreat.screen);
}

void vh_draw_kiting(const vh_canvas *canvas, const vh_ship *ship)
{
    if (ship->mind->activity == VH_ACTIVITY_KITE)
        draw_reach_of(canvas, ship, ship->pilot->kiting.foe);
    draw_reach_of(canvas, ship, ship->pilot->outranged.enemy);
    draw_line_to_shelter(canvas, ship, ship->pilot->outranged.cover);
}

void vh_draw_attack_run(const vh_canvas *canvas, const vh_ship *ship)
{
    const vh_attack_run *run = &ship->pilot->run;
    const vh_entity *target = vh_entity_in_play(ship->world, run->target);
    if (!target || ship->mind->activity != VH_ACTIVITY_FLYBY || vh_is_zero(run->side))
        return;
    vh_vec3 side = vh_out_of_ship_frame(vh_attitude_of(ship->world, target), run->side);
    double length = vh_extent(target) + ship->mind->arms.main_reach;
    vh_draw_line(canvas, vh_add_scaled(target->position, side, length), target->position);
}
