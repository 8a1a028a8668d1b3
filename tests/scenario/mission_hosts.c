/* Missions in a game with its own physics: no simulator is made here. */
#include "loading.h"
#include "voidhelm/vector.h"

#define OK(call) cr_assert_eq(call, VH_OK, "%s", vh_world_error(game->world))

/* Its ships take up at once the velocity that they ask for. */
typedef struct own_game {
    vh_world *world;
    char said[64]; /* all lines, joined */
    uint32_t arrivals, failures;
} own_game;

static own_game start_game(const char *yaml, uint32_t up_axis)
{
    own_game game = {0};
    vh_scenario *scenario = load(yaml);
    vh_world_def def;
    vh_world_def_init(&def, sizeof def);
    vh_scenario_world_def(scenario, &def, sizeof def);
    def.up_axis = up_axis;
    cr_assert_eq(vh_world_create(&def, sizeof def, &game.world), VH_OK);
    cr_assert_eq(vh_scenario_populate(scenario, game.world, NULL, 0), VH_OK);
    vh_scenario_destroy(scenario);
    return game;
}

static void answer(own_game *game, const vh_event *event)
{
    vh_condition state;
    if (event->kind == VH_EVENT_ARRIVAL_DUE) {
        OK(vh_ship_set_in_play(game->world, event->ship, 1));
        game->arrivals++;
    } else if (event->kind == VH_EVENT_HIT_DUE) {
        OK(vh_world_get_condition(game->world, event->ship, &state, sizeof state));
        state.hull -= event->amount;
        OK(vh_world_set_conditions(game->world, &state, 1, sizeof state));
    } else if (event->kind == VH_EVENT_DESTRUCTION_DUE) {
        OK(vh_ship_remove(game->world, event->ship));
    } else if (event->kind == VH_EVENT_REQUEST && event->detail == VH_REQUEST_JUMP) {
        OK(vh_ship_answer(game->world, event->ship, 1));
        OK(vh_ship_remove(game->world, event->ship));
    } else if (event->kind == VH_EVENT_SAID) {
        size_t used = strlen(game->said);
        snprintf(game->said + used, sizeof game->said - used, "%s",
                 vh_mission_step_text(game->world, event->detail));
    }
    game->failures += event->kind == VH_EVENT_STEP_FAILED;
}

static void play_frames(own_game *game, int frames)
{
    const double dt = 0.05;
    while (frames-- > 0) {
        vh_command commands[8];
        uint32_t count = 0;
        OK(vh_world_think(game->world, dt));
        OK(vh_world_read_commands(game->world, commands, 8, sizeof *commands, &count));
        for (uint32_t i = 0; i < count; i++) {
            vh_body body;
            OK(vh_world_get_body(game->world, commands[i].ship, &body, sizeof body));
            body.velocity = commands[i].velocity;
            body.position = vh_add_scaled(body.position, body.velocity, dt);
            OK(vh_world_set_bodies(game->world, &body, 1, sizeof body));
        }
        for (vh_event event; vh_world_next_event(game->world, &event, sizeof event);)
            answer(game, &event);
    }
}

static vh_id id_of(const own_game *game, uint32_t kind, const char *name)
{
    return named((battle){game->world, NULL}, kind, name);
}

static uint32_t add_condition(own_game *game, vh_mission_condition def)
{
    uint32_t number = 0;
    OK(vh_mission_add_condition(game->world, &def, sizeof def, &number));
    return number;
}

static bool holds(own_game *game, uint32_t condition)
{
    OK(vh_mission_update(game->world));
    return vh_mission_holds(game->world, condition);
}

Test(mission_hosts, a_file_is_played_without_the_simulator)
{
    static const char yaml[] = PREAMBLE
        "objects: [{name: exit, kind: gate, position: [0, 400], radius: 20}]\n"
        "ships:\n"
        "  - {name: convoy, class: dart, faction: blue, position: [0, 0], count: 3}\n"
        "  - {name: raid, class: dart, faction: red, position: [5000, 0], count: 2,\n"
        "     arrives: {near: convoy, of: [0, 200], radius: 60, count: 1}}\n"
        "objectives: [{name: Out, faction: blue, when: {gated: convoy, count: 2}}]\n"
        "script:\n"
        "  - {at: 1, do: orders, ship: convoy, orders: [gate]}\n"
        "  - {at: 2, do: hit, target: convoy-1, damage: 40}\n"
        "  - {when: {hull_below: 0.5, of: convoy-1}, delay: 1, do: destroy, target: convoy-1}\n"
        "  - {when: {objective: Out}, do: say, text: ' Through.'}\n"
        "  - {when: {destroyed: blue, count: 1}, do: say, text: One down.}\n"
        "  - {at: 4, do: say, ship: convoy-1, text: Too late.}\n";
    for (uint32_t up_axis = 0; up_axis < 2; up_axis++) {
        own_game game = start_game(yaml, up_axis);
        play_frames(&game, 50);
        cr_expect(game.arrivals == 0 && !*game.said);
        play_frames(&game, 300);
        cr_expect_eq(game.arrivals, 2);
        cr_expect_eq(game.failures, 1);
        cr_expect_str_eq(game.said, "One down. Through.");
        cr_expect_eq(vh_mission_faction_state(game.world, id_of(&game, VH_ID_FACTION, "blue")),
                     VH_OBJECTIVE_MET);
        vh_world_destroy(game.world);
    }
}

#define THREE PREAMBLE "ships: [{name: a, class: dart, faction: red, position: [0, 0], count: 3}]\n"

Test(mission_hosts, ships_that_are_late_gone_or_have_changed_sides)
{
    own_game own = start_game(THREE, VH_UP_Z), *game = &own;
    const vh_id red = id_of(game, VH_ID_FACTION, "red"), blue = id_of(game, VH_ID_FACTION, "blue");
    const vh_id ships[] = {id_of(game, VH_ID_SHIP, "a-1"), id_of(game, VH_ID_SHIP, "a-2"),
                           id_of(game, VH_ID_SHIP, "a-3")};
    uint32_t gone = add_condition(game, (vh_mission_condition){VH_WHEN_DESTROYED, .subject = red});
    uint32_t two =
        add_condition(game, (vh_mission_condition){VH_WHEN_DESTROYED, .count = 2, .subject = red});
    uint32_t near =
        add_condition(game, (vh_mission_condition){VH_WHEN_NEAR, .subject = red, .amount = 99});
    OK(vh_ship_set_in_play(game->world, ships[0], 0));
    cr_expect_not(holds(game, near));
    OK(vh_ship_remove(game->world, ships[0]));
    cr_expect(holds(game, near));
    OK(vh_ship_set_faction(game->world, ships[1], blue));
    OK(vh_ship_remove(game->world, ships[1]));
    cr_expect_not(holds(game, two) || holds(game, gone));
    char why[200];
    uint32_t length = 0;
    OK(vh_mission_explain_condition(game->world, gone, why, sizeof why, &length));
    cr_expect_str_eq(why, "It does not hold: all of red destroyed (no: 1 of 2).");
    OK(vh_ship_remove(game->world, ships[2]));
    cr_expect(holds(game, two) && holds(game, gone) && !holds(game, near));
    vh_world_destroy(game->world);
}

Test(mission_hosts, places_move_with_the_origin)
{
    own_game own = start_game(THREE, VH_UP_Y), *game = &own;
    const vh_id ship = id_of(game, VH_ID_SHIP, "a-1");
    uint32_t near =
        add_condition(game, (vh_mission_condition){VH_WHEN_NEAR, .subject = ship, .amount = 99});
    vh_order order;
    vh_order_init(&order, sizeof order, VH_ORDER_GOTO_POS);
    order.position = vh_vec(1, 2, 3);
    OK(vh_mission_schedule_orders(game->world, near, 0, ship, VH_QUEUE_REPLACE, &order, 1,
                                  sizeof order));
    OK(vh_world_shift_origin(game->world, &(vh_vec3){1000, 0, 2000}));
    vh_shape zone;
    uint32_t count = 0;
    OK(vh_world_draw(game->world, ship, VH_LAYER_ORDER, &zone, 1, sizeof zone, &count));
    cr_expect(count == 1 && zone.radius == 99);
    expect_vector(zone.position, -1000, 0, -2000);
    cr_expect(holds(game, near));
    OK(vh_ship_read_orders(game->world, ship, &order, 1, sizeof order, &count));
    expect_vector(order.position, -999, 2, -1997);
    vh_world_destroy(game->world);
}

Test(mission_hosts, a_test_between_large_fleets_is_spread_over_updates)
{
    own_game own = start_game(
        PREAMBLE
        "ships:\n"
        "- {name: a, class: dart, faction: red, position: [0, 0], count: 343, spacing: 9}\n"
        "- {name: b, class: dart, faction: blue, position: [4, 0], count: 343, spacing: 9}",
        VH_UP_Z);
    uint32_t near = add_condition(
        &own, (vh_mission_condition){VH_WHEN_NEAR, .subject = id_of(&own, VH_ID_FACTION, "red"),
                                     .other = id_of(&own, VH_ID_FACTION, "blue"), .amount = 2.5});
    uint32_t apart = 0;
    vh_mission_combine(own.world, VH_WHEN_NOT, &near, 1, &apart);
    int updates = 1;
    for (; updates < 99 && !holds(&own, near); updates++)
        cr_expect_not(vh_mission_holds(own.world, apart));
    cr_expect(updates > 1 && updates < 20, "%d updates", updates);
    vh_world_destroy(own.world);
}

static void expect_refusal(const own_game *game, vh_status status, const char *words)
{
    cr_expect(status != VH_OK && strstr(vh_world_error(game->world), words), "not `%s`, but `%s`",
              words, vh_world_error(game->world));
}

Test(mission_hosts, bad_calls_are_refused_and_change_nothing)
{
    own_game own = start_game(THREE, VH_UP_Z), *game = &own;
    vh_world *world = game->world;
    const vh_id red = id_of(game, VH_ID_FACTION, "red"), lost = id_of(game, VH_ID_SHIP, "a-1");
    OK(vh_ship_remove(world, lost));
    const uint64_t without = vh_world_hash(world);
    uint32_t one = 0, two = 0, number = 0;
    OK(vh_mission_add_objective(world, "One", red, &one));
    OK(vh_mission_add_objective(world, "Two", red, &two));
    uint32_t met = add_condition(game, (vh_mission_condition){VH_WHEN_OBJECTIVE, .objective = one});
    OK(vh_mission_set_objective(world, two, met, 0));
    met = add_condition(game, (vh_mission_condition){VH_WHEN_OBJECTIVE, .objective = two});
    OK(vh_mission_combine(world, VH_WHEN_NOT, &met, 1, &met));
    const uint64_t before = vh_world_hash(world);

    vh_mission_condition stale = {VH_WHEN_GATED, .subject = lost};
    vh_order order;
    vh_order_init(&order, sizeof order, VH_ORDER_GOTO_POS);
    expect_refusal(game, vh_mission_set_objective(world, one, 0, met), "in a circle");
    expect_refusal(game, vh_mission_combine(world, VH_WHEN_ALL, &(uint32_t){4}, 1, &number),
                   "there is no condition 4");
    expect_refusal(game, vh_mission_add_condition(world, &stale, sizeof stale, &number), "stale");
    expect_refusal(game, vh_mission_schedule_destroy(world, 0, -1, red), "delay");
    expect_refusal(game, vh_mission_schedule_setting(world, 0, 1, red, "stanse", 1), "stanse");
    expect_refusal(game, vh_mission_schedule_relation(world, 0, 1, red, red, VH_ENEMY), "itself");
    expect_refusal(game, vh_mission_schedule_say(world, 0, 1, "", 0), "from 1 to");
    expect_refusal(game, vh_mission_schedule_orders(world, 0, 1, red, 0, &order, 1, sizeof order),
                   "needs a position");
    cr_expect_eq(vh_world_hash(world), before);
    OK(vh_mission_clear(world));
    cr_expect_eq(vh_world_hash(world), without);
    vh_world_destroy(world);
}
