/* Draws a ship's leash and threat range. */
#include "core/explain/draw_reactions.h"

#include "core/orders/engagement.h"

static vh_engagement_rules rules_of(const vh_ship *ship)
{
    vh_queued_order *queued = vh_current_order(ship);
    const vh_entity *base = queued ? vh_entity_in_play(ship->world, queued->order.target) : NULL;
    return vh_engagement_rules_of(ship, queued, base,
                                  vh_rules_of(queued ? queued->order.kind : 0)->info.when_attacked);
}

void vh_draw_leash(const vh_canvas *canvas, const vh_ship *ship)
{
    vh_engagement_rules rules = rules_of(ship);
    if (!ship->mind->arms.aiming_gun ||
        (rules.when_attacked != VH_REACTION_CHASE && rules.on_threat != VH_REACTION_CHASE))
        return;
    vh_leash leash = vh_leash_of(&rules);
    vh_draw_circle(canvas, leash.anchor, leash.length);
    if (ship->mind->reaction == VH_REACTION_CHASE)
        vh_draw_line(canvas, ship->self->position, leash.anchor);
}

void vh_draw_threat_range(const vh_canvas *canvas, const vh_ship *ship)
{
    vh_engagement_rules rules = rules_of(ship);
    if (!ship->mind->arms.aiming_gun || rules.on_threat == VH_REACTION_NONE)
        return;
    if (vh_watches_self(&rules))
        vh_draw_circle(canvas, ship->self->position, vh_threat_range(&rules));
    if (vh_watches_base(&rules))
        vh_draw_circle(canvas, rules.base->position, vh_threat_range(&rules));
}
