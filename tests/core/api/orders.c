/* Orders, events, requests, settings, and a ship that the host flies. */
#include "support/game.h"

TestSuite(api_orders, .init = game_open_plain, .fini = game_close);

static vh_order wait_for(double seconds)
{
    vh_order order = game_order(VH_ORDER_WAIT);
    order.duration = seconds;
    return order;
}

static bool next_end_is(uint32_t kind, uint32_t outcome, uint32_t reason)
{
    vh_event event = game_event(VH_EVENT_ORDER_ENDED);
    return event.detail == kind && event.outcome == outcome && event.reason == reason;
}

Test(api_orders, the_queue_matches_a_plain_list_under_random_changes)
{
    vh_id ship = game_ship(game.blue, 0, 0);
    vh_order expected[600], read[600];
    uint32_t length = 0, count = 0;
    for (int round = 0; round < 200; round++) {
        uint32_t how = game_below(12) ? game_below(2) : VH_QUEUE_REPLACE, more = game_below(4);
        vh_order given[] = {wait_for(100 + round), wait_for(400 + round), wait_for(700 + round)};
        ACCEPTED(vh_ship_give_orders(game.world, ship, how, given, more, sizeof *given));
        length = how == VH_QUEUE_REPLACE ? 0 : length;
        uint32_t at = how == VH_QUEUE_APPEND ? length : 0;
        memmove(expected + at + more, expected + at, (length - at) * sizeof *expected);
        memcpy(expected + at, given, more * sizeof *given);
        length += more;
        game_ponder(0.1 * game_below(2));
        ACCEPTED(vh_ship_read_orders(game.world, ship, read, 600, sizeof *read, &count));
        HOLDS(count == length && game_status(ship).order_count == length);
        for (uint32_t i = 0; i < length; i++)
            HOLDS(read[i].duration == expected[i].duration);
    }
}

Test(api_orders, an_interrupted_order_starts_again_and_a_replaced_one_is_cancelled)
{
    vh_id ship = game_ship(game.blue, 0, 0);
    ACCEPTED(vh_ship_set_tag(game.world, ship, 77));
    game_give(ship, VH_QUEUE_APPEND, game_order(VH_ORDER_HOLD_COURSE));
    game_ponder(1);
    vh_event started = game_event(VH_EVENT_ORDER_STARTED);
    HOLDS(started.ship == ship && started.tag == 77 && started.time == 0);
    game_give(ship, VH_QUEUE_INTERRUPT, wait_for(2));
    game_ponder(3);
    HOLDS(next_end_is(VH_ORDER_HOLD_COURSE, VH_OUTCOME_CANCELLED, VH_REASON_INTERRUPTED));
    vh_event waited = game_event(VH_EVENT_ORDER_ENDED);
    HOLDS(waited.reason == VH_REASON_TIME_UP && waited.time == 3);
    HOLDS(game_event(VH_EVENT_ORDER_STARTED).detail == VH_ORDER_HOLD_COURSE);
    ACCEPTED(vh_ship_give_orders(game.world, ship, VH_QUEUE_REPLACE, NULL, 0, 0));
    HOLDS(next_end_is(VH_ORDER_HOLD_COURSE, VH_OUTCOME_CANCELLED, VH_REASON_REPLACED));
    HOLDS(game_status(ship).order == VH_ORDER_NONE);
}

Test(api_orders, each_order_ends_with_its_reason)
{
    vh_id ship = game_ship(game.blue, 0, 0), prey = game_ship(game.red, 300, 0);
    ACCEPTED(vh_setting_set_word(game.world, prey, "stance", "passive"));
    vh_order orders[] = {game_order(VH_ORDER_ATTACK), game_order(VH_ORDER_HOLD_COURSE),
                         game_order(VH_ORDER_GOTO_POS)};
    orders[0].target = prey, orders[1].distance = 100, orders[2].position = vh_vec(0, 0, 0);
    ACCEPTED(vh_ship_give_orders(game.world, ship, VH_QUEUE_APPEND, orders, 3, sizeof *orders));
    game_play(60);
    HOLDS(game_event(VH_EVENT_LOCK_CHANGED).reason == VH_REASON_ORDERED);
    HOLDS(next_end_is(VH_ORDER_ATTACK, VH_OUTCOME_DONE, VH_REASON_TARGET_GONE));
    HOLDS(next_end_is(VH_ORDER_HOLD_COURSE, VH_OUTCOME_DONE, VH_REASON_DISTANCE_FLOWN));
    HOLDS(next_end_is(VH_ORDER_GOTO_POS, VH_OUTCOME_DONE, VH_REASON_ARRIVED));

    vh_class_def hulk = game_fighter_def();
    hulk.acceleration = 0;
    ACCEPTED(vh_class_update(game.world, game.fighter, &hulk, sizeof hulk));
    vh_hardpoint_state empty = {.ship = ship, .ammo = 0};
    ACCEPTED(vh_world_set_hardpoints(game.world, &empty, 1, sizeof empty));
    orders[0].target = game_ship(game.red, 5000, 0), orders[2].position.x = 900;
    game_give(ship, VH_QUEUE_APPEND, orders[0]);
    game_give(ship, VH_QUEUE_APPEND, orders[2]);
    game_ponder(1);
    HOLDS(next_end_is(VH_ORDER_ATTACK, VH_OUTCOME_FAILED, VH_REASON_OUT_OF_AMMUNITION));
    HOLDS(next_end_is(VH_ORDER_GOTO_POS, VH_OUTCOME_FAILED, VH_REASON_CANNOT_MOVE));
}

Test(api_orders, every_event_is_either_read_or_counted_as_lost)
{
    for (uint32_t most = 1; most < 1000; most *= 5) {
        vh_world_def def = game_world_def();
        def.max_events = most;
        game_open(def);
        vh_id ship = game_ship(game.blue, 0, 0);
        for (int i = 0; i < 500; i++)
            game_give(ship, VH_QUEUE_APPEND, wait_for(0));
        double read = 0, lost = 0, time = 0;
        for (int tick = 0; tick <= 500; tick++) {
            game_ponder(0.01);
            vh_event event;
            for (uint32_t left = tick < 500 ? game_below(2) : UINT32_MAX;
                 left > 0 && vh_world_next_event(game.world, &event, sizeof event); left--) {
                HOLDS(event.time >= time);
                time = event.time;
                read += event.kind != VH_EVENT_LOST;
                lost += event.kind == VH_EVENT_LOST ? event.amount : 0;
            }
        }
        HOLDS(lost > 0 && read >= most && read + lost == 1000);
    }
}

/* A drone without ammunition, touching a capital. */
static vh_id set_up_a_ram(void)
{
    vh_class_def def = game_fighter_def();
    def.drone = 1;
    vh_id drone = game_ship_of(game_class(def), game.blue, vh_vec(0, 0, 0));
    def.drone = 0, def.pursuit_class = VH_PURSUIT_CAPITAL, def.radius = 20;
    vh_id capital = game_ship_of(game_class(def), game.red, vh_vec(22, 0, 0));
    vh_hardpoint_state empty = {.ship = drone, .ammo = 0};
    ACCEPTED(vh_world_set_hardpoints(game.world, &empty, 1, sizeof empty));
    REFUSED(vh_ship_answer(game.world, drone, 1), VH_ERROR_ARGUMENT, "no open request");
    game_ponder(0.5);
    vh_event request = game_event(VH_EVENT_REQUEST);
    HOLDS(request.detail == VH_REQUEST_RAM && request.ship == drone && request.other == capital);
    HOLDS(request.amount == 80 && game_event(VH_EVENT_REQUEST).kind == 0);
    return drone;
}

Test(api_orders, a_request_takes_one_answer)
{
    vh_id drone = set_up_a_ram();
    ACCEPTED(vh_ship_answer(game.world, drone, 1));
    REFUSED(vh_ship_answer(game.world, drone, 1), VH_ERROR_ARGUMENT, "no open request");
}

Test(api_orders, a_refused_ship_waits_from_the_refusal_before_it_asks_again)
{
    vh_id drone = set_up_a_ram();
    game_ponder(1);
    ACCEPTED(vh_ship_answer(game.world, drone, 0));
    game_ponder(3);
    HOLDS(game_event(VH_EVENT_REQUEST).time == 1.5 + 2);
}

Test(api_orders, an_unanswered_request_lapses)
{
    vh_id drone = set_up_a_ram();
    game_ponder(1.25);
    HOLDS(game_event(VH_EVENT_REQUEST).kind == 0);
    game_ponder(1);
    HOLDS(game_event(VH_EVENT_REQUEST).ship == drone);
    game_give(drone, VH_QUEUE_APPEND, wait_for(100));
    game_ponder(2.25);
    REFUSED(vh_ship_answer(game.world, drone, 1), VH_ERROR_ARGUMENT, "no open request");
}

static double setting(vh_id scope, const char *name)
{
    double value = NAN;
    ACCEPTED(vh_setting_get(game.world, scope, name, &value));
    return value;
}

Test(api_orders, each_layer_of_settings_overrides_those_before_it)
{
    vh_id ship = game_ship(game.blue, 0, 0), scopes[] = {0, game.blue, game.fighter, ship};
    for (int i = 3; i >= 0; i--)
        ACCEPTED(vh_setting_set(game.world, scopes[i], "roll_lead", 10 + i));
    HOLDS(setting(game.red, "roll_lead") == 10 && setting(game.blue, "roll_lead") == 11);
    for (int i = 3; i >= 0; i--) {
        HOLDS(setting(ship, "roll_lead") == 10 + i);
        ACCEPTED(vh_setting_clear(game.world, scopes[i], "roll_lead"));
    }
    HOLDS(setting(ship, "roll_lead") == 3);
}

Test(api_orders, a_setting_takes_effect_in_mid_battle_and_only_in_its_scope)
{
    vh_id ship = game_ship(game.blue, 0, 0), peer = game_ship(game.blue, 0, 40);
    vh_id enemy = game_ship(game.red, 500, 0);
    game_ponder(0.5);
    ACCEPTED(vh_setting_set_word(game.world, game.blue, "stance", "passive"));
    ACCEPTED(vh_setting_set_word(game.world, peer, "stance", "aggressive"));
    game_ponder(0.01);
    HOLDS(!game_status(ship).lock && game_status(peer).lock == enemy && game_status(enemy).lock);
}

Test(api_orders, every_setting_has_its_default_and_keeps_to_its_range)
{
    vh_world_def def = game_world_def();
    def.length_scale = 3;
    game_open(def);
    for (uint32_t i = 0; i < vh_setting_count(); i++) {
        vh_setting_info row;
        ACCEPTED(vh_setting_describe(i, &row, sizeof row));
        double scale = row.type == VH_SETTING_LIGHT_SECONDS ? 30 : 1;
        scale = row.type == VH_SETTING_DISTANCE ? 3 : scale;
        HOLDS(setting(0, row.name) == row.default_value * scale);
        HOLDS(row.default_value >= row.minimum && row.default_value <= row.maximum);
        REFUSED(vh_setting_set(game.world, 0, row.name, row.minimum - 1), VH_ERROR_ARGUMENT,
                row.name);
        ACCEPTED(vh_setting_set(game.world, 0, row.name, row.maximum));
        HOLDS(setting(game.blue, row.name) == row.maximum);
        /* Left in force, `pilot` would change the settings that follow it. */
        ACCEPTED(vh_setting_clear(game.world, 0, row.name));
    }
    REFUSED(vh_setting_set(game.world, 0, "max_attackers", 1.5), VH_ERROR_ARGUMENT, "whole");
    REFUSED(vh_setting_set(game.world, 0, "valour", 1), VH_ERROR_ARGUMENT, "'valour'");
    REFUSED(vh_setting_set_word(game.world, 0, "stance", "sly"), VH_ERROR_ARGUMENT, "'sly'");
    REFUSED(vh_setting_set(game.world, game.gun, "juke", 0), VH_ERROR_ID, "scope");
}

Test(api_orders, a_host_flown_ship_locks_and_aims_but_does_only_what_is_left_to_it)
{
    vh_id player = game_ship(game.blue, 0, 0), enemy = game_ship(game.red, 100, 10);
    ACCEPTED(vh_setting_set(game.world, enemy, "non_combatant", 1));
    ACCEPTED(vh_ship_set_host_control(game.world, player, VH_HOST_HELM | VH_HOST_TRIGGERS));
    game_play(1);
    HOLDS(game_command_count() == 1 && game.shots == 0 && game_status(player).lock == enemy);
    vh_aim aims[2];
    uint32_t count;
    ACCEPTED(vh_world_read_aims(game.world, aims, 2, sizeof *aims, &count));
    HOLDS(aims[0].target == enemy && fabs(aims[0].direction.y / aims[0].direction.x - 0.1) < 1e-3);
    ACCEPTED(vh_ship_set_host_control(game.world, player, VH_HOST_HELM));
    game_play(1);
    HOLDS(game_command_count() == 1 && game.hits > 0);
    ACCEPTED(vh_ship_set_host_control(game.world, player, 0));
    game_play(0.1);
    HOLDS(game_command_count() == 2);
}
