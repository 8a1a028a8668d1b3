/* What the player can tell the wingmen. Four orders are Voidhelm's, and one is this game's own. */
#include "game.h"

#define SCREEN_DISTANCE 45.0 /* from the player */
#define SCREEN_SPREAD 0.5    /* radians to each side of the line of fire, which stays clear */

const char *wing_order_name(WingOrder order)
{
    static const char *const NAMES[] = {"form up", "attack my target", "hold here",
                                        "go home and dock", "screen me"};
    return NAMES[order];
}

static void queue_order(Game *game, const Thing *wingman, uint32_t kind, vh_id target)
{
    vh_order order;
    vh_order_init(&order, sizeof order, kind);
    order.target = target;
    vh_ship_give_orders(game->world, wingman->id, VH_QUEUE_APPEND, &order, 1, sizeof order);
}

static void instruct(Game *game, const Thing *wingman, WingOrder order)
{
    const State *state = &game->state;
    vh_id leader = state->things[THE_PLAYER].id;
    switch (order) {
    case FORM_UP:
        vh_ship_order(game->world, wingman->id, VH_ORDER_ESCORT, leader);
        break;
    case ATTACK:
        vh_ship_order(game->world, wingman->id, VH_ORDER_ATTACK, state->things[state->target].id);
        queue_order(game, wingman, VH_ORDER_ESCORT, leader);
        break;
    case HOLD:
        vh_ship_order(game->world, wingman->id, VH_ORDER_HOLD, 0);
        break;
    case GO_HOME:
        vh_ship_order(game->world, wingman->id, VH_ORDER_DOCK, state->things[THE_STATION].id);
        queue_order(game, wingman, VH_ORDER_WAIT, 0);
        break;
    case SCREEN:
        vh_ship_order(game->world, wingman->id, VH_ORDER_CUSTOM, 0);
        break;
    }
}

void wing_give_order(Game *game, WingOrder order)
{
    State *state = &game->state;
    if (!state->things[THE_PLAYER].present)
        return;
    if (order == ATTACK && state->target == NOBODY) {
        report_news(game, "You have no target");
        return;
    }
    state->wing_order = order;
    for (const Thing *ship = state->things; ship < state->things + state->thing_count; ship++)
        if (ship->kind == WINGMAN && ship->present)
            instruct(game, ship, order);
    report_news(game, "Wing: %s", wing_order_name(order));
}

/* The custom order: stand between the player and the target, and shoot at that. It says only where
 * to be, and the ship finds its own way among the rocks. */
static void screen(Game *game, const Thing *wingman, double side)
{
    const State *state = &game->state;
    const Thing *player = &state->things[THE_PLAYER];
    const Thing *foe = state->target == NOBODY ? NULL : &state->things[state->target];
    double bearing = foe ? cpvtoangle(cpvsub(foe->position, player->position)) : player->angle;
    cpVect offset = cpvmult(cpvforangle(bearing + side * SCREEN_SPREAD), SCREEN_DISTANCE);
    vh_custom_intent intent = {.move = VH_MOVE_TO,
                               .position = to_vh(cpvadd(player->position, offset)),
                               .velocity = to_vh(player->present ? player->velocity : cpvzero),
                               .facing = to_vh(cpvforangle(bearing)),
                               .radius = game->state.things[THE_PLAYER].radius,
                               .target = foe ? foe->id : 0,
                               .engagement = VH_REACTION_MARK,
                               .fires = VH_PASSING_MAINS};
    if (foe)
        intent.facing = to_vh(cpvsub(foe->position, wingman->position));
    vh_ship_set_intent(game->world, wingman->id, &intent, sizeof intent);
}

void wing_update(Game *game)
{
    const State *state = &game->state;
    if (state->wing_order != SCREEN)
        return;
    double side = 1;
    for (const Thing *ship = state->things; ship < state->things + state->thing_count; ship++) {
        if (ship->kind != WINGMAN || !ship->present)
            continue;
        screen(game, ship, side);
        side = -side;
    }
}
