/* What a game sees of orders: the requests that it must answer, and the orders that are refused. */
#include "support/game.h"

static vh_id add_object(uint32_t kind, double x, int32_t ports)
{
    vh_object_def def;
    vh_object_def_init(&def, sizeof def);
    def.kind = kind, def.position.x = x, def.radius = 15, def.ports = ports, def.cargo = 5;
    vh_id object = 0;
    ACCEPTED(vh_object_add(game.world, &def, sizeof def, &object));
    return object;
}

static vh_order order_on(uint32_t kind, vh_id target)
{
    vh_order order = game_order(kind);
    order.target = target;
    return order;
}

static vh_status give(vh_id ship, vh_order order)
{
    return vh_ship_give_orders(game.world, ship, VH_QUEUE_REPLACE, &order, 1, sizeof order);
}

static vh_event await_event(uint32_t kind)
{
    vh_event event = game_event(kind);
    for (int tick = 0; tick < 600 && !event.kind; tick++) {
        game_step(0.05);
        event = game_event(kind);
    }
    return event;
}

Test(requests, a_refused_or_unanswered_docking_fails_the_order_and_frees_the_port)
{
    for (int answers = 0; answers < 2; answers++) {
        game_open_plain();
        vh_id port = add_object(VH_OBJECT_STATION, 100, 1), ship = game_ship(game.blue, 0, 0),
              next = game_ship(game.blue, 0, 300);
        ACCEPTED(give(ship, order_on(VH_ORDER_DOCK, port)));
        vh_event request = await_event(VH_EVENT_REQUEST);
        HOLDS(request.detail == VH_REQUEST_DOCK && request.other == port);
        REFUSED(vh_ship_set_docked(game.world, next, port), VH_ERROR_IN_USE, "ports are taken");
        if (answers)
            ACCEPTED(vh_ship_answer(game.world, ship, 0));
        vh_event end = await_event(VH_EVENT_ORDER_ENDED);
        HOLDS(end.outcome == VH_OUTCOME_FAILED &&
              end.reason == (answers ? VH_REASON_REFUSED : VH_REASON_UNANSWERED));
        game_step(0.05);
        ACCEPTED(vh_ship_set_docked(game.world, next, port));
        game_close();
    }
}

Test(requests, a_host_may_take_its_time_to_confirm)
{
    game_open_plain();
    vh_id port = add_object(VH_OBJECT_STATION, 100, 1), ship = game_ship(game.blue, 0, 0);
    ACCEPTED(give(ship, order_on(VH_ORDER_DOCK, port)));
    await_event(VH_EVENT_REQUEST);
    game_step(1);
    HOLDS(!game_status(ship).docked);
    ACCEPTED(vh_ship_answer(game.world, ship, 1));
    REFUSED(vh_ship_answer(game.world, ship, 1), VH_ERROR_ARGUMENT, "no open request");
    HOLDS(game_status(ship).docked == port &&
          await_event(VH_EVENT_ORDER_ENDED).reason == VH_REASON_DOCKED);
    ACCEPTED(vh_object_remove(game.world, port));
    HOLDS(!game_status(ship).docked && await_event(VH_EVENT_UNDOCKED).other == port);
}

Test(requests, bad_orders_are_refused_with_their_cause)
{
    game_open_plain();
    vh_id rock = add_object(VH_OBJECT_ASTEROID, 100, 0),
          closed = add_object(VH_OBJECT_STATION, 300, 0);
    vh_id first = game_ship(game.blue, 0, 0), second = game_ship(game.blue, 0, 50),
          third = game_ship(game.blue, 0, 99);
    REFUSED(give(first, order_on(VH_ORDER_LOOT, rock)), VH_ERROR_ARGUMENT, "of the kind asteroid");
    REFUSED(give(first, order_on(VH_ORDER_DOCK, closed)), VH_ERROR_ARGUMENT, "has no ports");
    REFUSED(give(first, order_on(VH_ORDER_GUARD, 0)), VH_ERROR_ID, "target");
    vh_order orbit = order_on(VH_ORDER_ORBIT_EXACT, rock);
    orbit.eccentricity = 1;
    REFUSED(give(first, orbit), VH_ERROR_ARGUMENT, "eccentricity");
    ACCEPTED(give(first, order_on(VH_ORDER_ESCORT, second)));
    ACCEPTED(give(second, order_on(VH_ORDER_FOLLOW, third)));
    REFUSED(give(third, order_on(VH_ORDER_ESCORT, first)), VH_ERROR_ARGUMENT, "ring of escorts");
}

Test(requests, a_custom_order_flies_its_intent_round_a_rock_until_the_host_ends_it)
{
    game_open_plain();
    add_object(VH_OBJECT_ASTEROID, 100, 0);
    vh_id ship = game_ship(game.blue, 0, 0);
    vh_custom_intent intent = {.move = VH_MOVE_TO, .position = {200, 0, 0}};
    REFUSED(vh_ship_set_intent(game.world, ship, &intent, sizeof intent), VH_ERROR_ARGUMENT,
            "not custom");
    ACCEPTED(give(ship, game_order(VH_ORDER_CUSTOM)));
    ACCEPTED(vh_ship_set_intent(game.world, ship, &intent, sizeof intent));
    for (int tick = 0; tick < 400; tick++) {
        game_step(0.05);
        HOLDS(vh_distance(game_body(ship).position, vh_vec(100, 0, 0)) > 17);
    }
    HOLDS(vh_distance(game_body(ship).position, intent.position) < 10 &&
          game_status(ship).order == VH_ORDER_CUSTOM);
    ACCEPTED(vh_ship_end_order(game.world, ship, VH_OUTCOME_DONE));
    HOLDS(game_event(VH_EVENT_ORDER_ENDED).reason == VH_REASON_ENDED_BY_HOST &&
          !game_status(ship).order);
}
