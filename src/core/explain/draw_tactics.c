/* Draws each of a pilot's tactics. */
#include "core/explain/draw_tactics.h"

#include "core/explain/draw_dogfight.h"
#include "core/explain/draw_evasion.h"
#include "core/explain/draw_hunt.h"
#include "core/explain/draw_line_of_battle.h"
#include "core/explain/draw_ranges.h"
#include "core/explain/draw_shield.h"
#include "core/explain/draw_teamwork.h"

void vh_draw_tactics(const vh_canvas *canvas, const vh_ship *ship)
{
    vh_draw_shield_sides(canvas, ship);
    if (!ship->pilot)
        return;
    vh_draw_hunt(canvas, ship);
    vh_draw_line_of_battle(canvas, ship);
    vh_draw_dogfight(canvas, ship);
    vh_draw_attack_run(canvas, ship);
    vh_draw_kiting(canvas, ship);
    vh_draw_falling_back(canvas, ship);
    vh_draw_teamwork(canvas, ship);
    vh_draw_evasion(canvas, ship);
}
