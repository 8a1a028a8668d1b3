/* How far a ship watches for threats, and how far it would chase one. */
#include "core/explain/canvas.h"
#include "core/orders/reactions.h"

static vh_rules_in_force rules_of(const vh_ship *ship)
{
    vh_queued_order *queued = vh_present_order(ship);
    const vh_entity *base = queued ? vh_entity_in_play(ship->world, queued->order.target) : NULL;
    return vh_rules_for(ship, queued, base,
                        vh_rules_of(queued ? queued->order.kind : 0)->info.when_attacked);
}

void vh_draw_leash(const vh_canvas *with, const vh_ship *ship)
{
    vh_rules_in_force rules = rules_of(ship);
    if (!ship->mind->arms.aiming_gun ||
        (rules.when_attacked != VH_REACTION_CHASE && rules.on_threat != VH_REACTION_CHASE))
        return;
    vh_leash leash = vh_leash_of(&rules);
    vh_draw_circle(with, leash.anchor, leash.length);
    if (ship->mind->reaction == VH_REACTION_CHASE)
        vh_draw_line(with, ship->self->position, leash.anchor);
}

void vh_draw_threat_range(const vh_canvas *with, const vh_ship *ship)
{
    vh_rules_in_force rules = rules_of(ship);
    if (!ship->mind->arms.aiming_gun || rules.on_threat == VH_REACTION_NONE)
        return;
    if (vh_watches_self(&rules))
        vh_draw_circle(with, ship->self->position, vh_threat_range(&rules));
    if (vh_watches_base(&rules))
        vh_draw_circle(with, rules.base->position, vh_threat_range(&rules));
}
