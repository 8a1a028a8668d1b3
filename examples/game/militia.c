/* Haven's militia is a squad: the player gives one order, and Voidhelm shares it out. */
#include "game.h"

#define ASTERN 70.0 /* of the player, which leaves room for the wing */

static cpVect astern_of(const Thing *ship)
{
    return cpvsub(ship->position, cpvmult(cpvforangle(ship->angle), ASTERN));
}

const char *militia_order_name(SquadOrder order)
{
    static const char *const NAMES[] = {"go home", "come here", "sweep to the gate",
                                        "strike my target"};
    return NAMES[order];
}

static void queue_order(Game *game, uint32_t how, uint32_t kind, vh_id target, cpVect position)
{
    vh_order order;
    vh_order_init(&order, sizeof order, kind);
    order.target = target;
    order.position = to_vh(position);
    vh_squad_give_orders(game->world, game->state.militia, how, &order, 1, sizeof order);
}

void militia_form(Game *game)
{
    State *state = &game->state;
    vh_squad_add(game->world, "Militia", &state->militia);
    vh_squad_set_formation(game->world, state->militia, VH_FORMATION_LINE, 0);
    for (const Thing *ship = state->things; ship < state->things + state->thing_count; ship++)
        if (ship->kind == MILITIA)
            vh_squad_add_member(game->world, state->militia, ship->id);
    /* Until it is called out, it takes no part. */
    vh_squad_order(game->world, state->militia, VH_ORDER_WAIT, 0);
}

void militia_give_order(Game *game, SquadOrder order)
{
    State *state = &game->state;
    const Thing *things = state->things;
    if (!things[THE_PLAYER].present)
        return;
    if (order == STRIKE && state->target == NOBODY) {
        report_news(game, "You have no target");
        return;
    }
    switch (order) {
    case STAND_DOWN:
        queue_order(game, VH_QUEUE_REPLACE, VH_ORDER_GOTO_POS, 0, MILITIA_HOME);
        queue_order(game, VH_QUEUE_APPEND, VH_ORDER_WAIT, 0, cpvzero);
        break;
    case COME_HERE:
        queue_order(game, VH_QUEUE_REPLACE, VH_ORDER_GOTO_POS, 0, astern_of(&things[THE_PLAYER]));
        break;
    case SWEEP:
        queue_order(game, VH_QUEUE_REPLACE, VH_ORDER_ATTACK_MOVE, 0, things[THE_GATE].position);
        break;
    case STRIKE:
        vh_squad_order(game->world, state->militia, VH_ORDER_ATTACK, things[state->target].id);
        break;
    }
    state->squad_order = order;
    report_news(game, "Militia: %s", militia_order_name(order));
}

void militia_hear(Game *game, const vh_event *event)
{
    if (event->kind == VH_EVENT_ORDER_ENDED && event->outcome == VH_OUTCOME_DONE)
        report_news(game, "Militia: %s is done", vh_order_name(event->detail));
}
