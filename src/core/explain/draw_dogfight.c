/* Draws a dogfighter's effective range round its foe, and a line to the enemy that attacks it. */
#include "core/explain/draw_dogfight.h"

#include "core/world/pilot.h"

void vh_draw_dogfight(const vh_canvas *canvas, const vh_ship *ship)
{
    const vh_dogfight *fight = &ship->pilot->dogfight;
    const vh_entity *foe = vh_entity_in_play(ship->world, ship->mind->plan.opponent);
    if (ship->mind->activity != VH_ACTIVITY_DOGFIGHT || !foe)
        return;
    vh_draw_circle(canvas, foe->position, vh_half_width(foe) + fight->range);
    const vh_entity *attacker = vh_entity_in_play(ship->world, fight->attacker);
    if (attacker)
        vh_draw_line(canvas, ship->self->position, attacker->position);
}
