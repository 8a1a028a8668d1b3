/* Ports, cargo, wrecks and ships that return, from the document to the simulator's events. */
#include "loading.h"

#include "voidhelm/vector.h"

#define SYSTEM                                                                                     \
    "until: duration\n"                                                                            \
    "weapons: {gun: {kind: beam, damage: 1, reload: 1, range: 100, ammo: 9}}\n"                    \
    "classes: {tug: {radius: 2, hull: 100, max_speed: 40, acceleration: 40, turn_rate: 180,\n"     \
    "                sensor_range: 900, cargo_space: 4, hardpoints: [{weapon: gun}]},\n"           \
    "          mother: {extends: tug, radius: 9, length: 30, ports: 4, max_speed: 70}}\n"          \
    "factions: {blue: {enemies: [red]}, red: {}, grey: {}}\n"                                      \
    "objects: [{name: base, kind: station, faction: blue, position: [0, 0], radius: 20,\n"         \
    "           hull: 50, cargo: 7, ports: 6}, {name: ring, kind: gate, position: [0, 200]},\n"    \
    "          {name: lode, kind: asteroid, position: [150, 0], radius: 9, cargo: 3}]\n"

#define TUG "class: tug, faction: blue"

static vh_ship_status status_of(battle b, const char *name)
{
    vh_ship_status status;
    cr_assert_eq(vh_ship_get_status(b.world, named(b, VH_ID_SHIP, name), &status, sizeof status),
                 VH_OK);
    return status;
}

static vh_condition condition_of(battle b, uint32_t kind, const char *name)
{
    vh_condition condition;
    cr_assert_eq(
        vh_world_get_condition(b.world, named(b, kind, name), &condition, sizeof condition), VH_OK);
    return condition;
}

/* Empties the queue of events. */
static uint32_t count_events(battle b, uint32_t kind)
{
    uint32_t count = 0;
    for (vh_sim_event event; vh_sim_next_event(b.sim, &event, sizeof event);)
        count += event.kind == kind;
    return count;
}

static vh_scenario *load_with(const char *yaml, const char *old, const char *with)
{
    char *changed = replaced(yaml, old, with);
    vh_scenario *scenario = load(changed);
    free(changed);
    return scenario;
}

Test(ports, a_docked_group_is_spread_round_its_host_even_if_it_arrives_late)
{
    battle b = begin(
        load(SYSTEM "ships: [{name: a, " TUG ", docked: base, count: 3, orders: wait},\n"
                    "  {name: b, " TUG ", docked: base, count: 3, orders: wait, arrives: 1}]"));
    play(b, 3);
    const char *names[] = {"a-1", "a-2", "a-3", "b-1", "b-2", "b-3"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        vh_vec3 place = ship_named(b, names[i]).position;
        cr_expect_eq(status_of(b, names[i]).docked, named(b, VH_ID_OBJECT, "base"));
        cr_expect_float_eq(vh_length(place), 23, 1e-9);
        for (size_t k = 0; k < i; k++)
            cr_expect_gt(vh_distance(place, ship_named(b, names[k]).position), 4);
    }
    cr_expect_eq(count_events(b, VH_SIM_EVENT_COLLIDED), 0);
    end(b);
}

Test(ports, only_a_friendly_port_repairs_and_rearms)
{
    for (int friendly = 0; friendly < 2; friendly++) {
        battle b = begin(load_with(
            SYSTEM
            "ships: [{name: a, class: tug, faction: SIDE, docked: base, hull: 10, orders: wait}]",
            "SIDE", friendly ? "blue" : "grey"));
        vh_hardpoint_state gun = {.ship = named(b, VH_ID_SHIP, "a")};
        cr_assert_eq(vh_world_set_hardpoints(b.world, &gun, 1, sizeof gun), VH_OK);
        play(b, 4.9);
        vh_world_get_hardpoint(b.world, gun.ship, 0, &gun, sizeof gun);
        cr_expect_eq(gun.ammo, 0);
        play(b, 6);
        vh_world_get_hardpoint(b.world, gun.ship, 0, &gun, sizeof gun);
        cr_expect_eq(gun.ammo, friendly ? 9 : 0);
        cr_expect_float_eq(condition_of(b, VH_ID_SHIP, "a").hull, friendly ? 40 : 10, 0.1);
        end(b);
    }
}

Test(ports, a_carrier_takes_its_ships_round_a_turn_and_through_a_gate)
{
    battle b = begin(load(
        SYSTEM "ships: [{name: a, " TUG ", docked: m, carrier: m, orders: wait},\n"
               "  {name: m, class: mother, faction: blue, position: [400, 200], orders: gate}]"));
    play(b, 3);
    vh_ship_def carrier = ship_named(b, "m");
    vh_vec3 offset = vh_sub(ship_named(b, "a").position, carrier.position);
    cr_expect(carrier.forward.x < 0.5 && vh_length(carrier.velocity) > 10);
    cr_expect_float_eq(vh_dot(offset, vh_cross(carrier.up, carrier.forward)), 12, 1e-6);
    cr_expect_eq(status_of(b, "a").carrier, named(b, VH_ID_SHIP, "m"));
    play(b, 40);
    cr_expect_eq(count_events(b, VH_SIM_EVENT_GATED), 2);
    end(b);
}

Test(ports, mining_neither_makes_nor_loses_cargo)
{
    battle b = begin(
        load(SYSTEM "ships: [{name: a, " TUG
                    ", position: [90, 0], cargo: 0.5, orders: {order: mine, target: base}}]"));
    play(b, 60);
    double taken = 0, delivered = 0;
    for (vh_sim_event event; vh_sim_next_event(b.sim, &event, sizeof event);)
        if (event.kind == VH_SIM_EVENT_CARGO)
            *(event.amount > 0 ? &taken : &delivered) += event.amount;
    cr_expect(taken == 3 && delivered == -3.5, "%g, %g", taken, delivered);
    cr_expect_eq(condition_of(b, VH_ID_OBJECT, "base").cargo, 10.5);
    cr_expect_eq(condition_of(b, VH_ID_OBJECT, "lode").cargo, 0);
    end(b);
}

Test(ports, ore_grows_back_in_whole_units_to_what_it_was)
{
    battle b = begin(load_with(SYSTEM, "cargo: 3", "cargo: 3, regrows: 0.5"));
    vh_condition empty = {.id = named(b, VH_ID_OBJECT, "lode")};
    vh_world_set_conditions(b.world, &empty, 1, sizeof empty);
    vh_sim_refresh(b.sim, empty.id);
    play(b, 5);
    cr_expect_eq(condition_of(b, VH_ID_OBJECT, "lode").cargo, 2);
    play(b, 20);
    cr_expect_eq(condition_of(b, VH_ID_OBJECT, "lode").cargo, 3);
    end(b);
}

Test(ports, a_destroyed_station_stays_as_a_wreck_and_ends_the_run)
{
    battle b =
        begin(load_with(SYSTEM "ships: [{name: a, " TUG ", docked: base, orders: wait},\n"
                               "  {name: foe, class: tug, faction: red, position: [5000, 0]}]\n"
                               "script: {at: 1, do: hit, target: base, by: foe, damage: 50}",
                        "until: duration", "until: {destroyed: base}"));
    vh_id base = named(b, VH_ID_OBJECT, "base");
    play(b, 5);
    vh_object_def wreck;
    cr_assert_eq(vh_object_get(b.world, base, &wreck, sizeof wreck), VH_OK);
    cr_expect(wreck.kind == VH_OBJECT_WRECK && !wreck.faction && wreck.ports == 1 &&
              wreck.cargo == 7);
    cr_expect_eq(status_of(b, "a").docked, 0);
    cr_expect_eq(count_events(b, VH_SIM_EVENT_DESTROYED), 1);
    cr_expect(vh_sim_time(b.sim) < 1.1 && vh_sim_winner(b.sim) == named(b, VH_ID_FACTION, "red"));
    end(b);
}

Test(ports, a_laden_ship_leaves_a_wreck_that_goes_in_time_or_once_looted)
{
    for (int looted = 0; looted < 2; looted++) {
        battle b = begin(
            load_with(SYSTEM "wreck_time: 50\nscript: {at: 1, do: destroy, target: a}\n"
                             "ships: [{name: a, " TUG ", position: [0, -200], cargo: 2},\n"
                             "  {name: b, " TUG
                             ", position: [60, -200], orders: [{order: wait, duration: 2}, NEXT]}]",
                      "NEXT", looted ? "scavenge" : "wait"));
        play(b, 2);
        cr_expect_eq(condition_of(b, VH_ID_OBJECT, "a wreck").cargo, 2);
        play(b, 45);
        cr_expect_eq(vh_world_find(b.world, VH_ID_OBJECT, "a wreck") == 0, looted);
        play(b, 52);
        cr_expect_eq(vh_world_find(b.world, VH_ID_OBJECT, "a wreck"), 0);
        end(b);
    }
}

Test(ports, a_ship_returns_whole_with_its_settings_and_orders)
{
    battle b = begin(load(
        SYSTEM "ships:\n"
               "- {name: a, " TUG ", docked: base, returns: 2, hull: 5, cargo: 1, repeat: true,\n"
               "   blacklisted_by: grey, ai: {max_attackers: 7}, orders: [{order: wait_for_undock, "
               "target: b}]}\n"
               "- {name: b, " TUG ", docked: base, returns: 1, orders: wait}\n"
               "script: [{at: 1, do: destroy, target: a}, {at: 1, do: destroy, target: b}]"));
    vh_id first = named(b, VH_ID_SHIP, "a");
    play(b, 2.9);
    cr_expect_not(ship_named(b, "a").in_play);
    play(b, 3.1);
    vh_id heir = named(b, VH_ID_SHIP, "a");
    vh_condition condition = condition_of(b, VH_ID_SHIP, "a");
    vh_ship_status status = status_of(b, "a");
    cr_expect(heir != first && condition.hull == 100 && condition.cargo == 1);
    cr_expect(status.repeats && status.docked == named(b, VH_ID_OBJECT, "base"));
    cr_expect_eq(setting_of(b, heir, "max_attackers"), 7);
    uint32_t count = 0, is_listed = 0;
    vh_ship_get_blacklisted(b.world, heir, named(b, VH_ID_FACTION, "grey"), &is_listed);
    vh_order order = {0};
    vh_ship_read_orders(b.world, heir, &order, 1, sizeof order, &count);
    cr_expect(is_listed && order.target == named(b, VH_ID_SHIP, "b"));
    end(b);
}

Test(ports, ships_that_come_and_go_keep_to_a_few_slots)
{
    battle b = begin(load(SYSTEM "ships: [{name: a, " TUG
                                 ", position: [0, 170], count: 2, returns: 1, orders: gate}]"));
    play(b, 120);
    cr_expect_gt(count_events(b, VH_SIM_EVENT_GATED), 20);
    cr_expect_lt(vh_id_index(named(b, VH_ID_SHIP, "a-1")), 8);
    end(b);
}

Test(ports, scripted_orders_keep_their_parameters_and_their_place_in_the_queue)
{
    battle b = begin(load(
        SYSTEM "ships: [{name: a, " TUG ", position: [0, -90], orders: hold}]\nscript:\n"
               "- {at: 0, do: orders, ship: a, how: append, orders: [{order: trade_route, stops: "
               "base, leave_chance: 0.5},\n"
               "   {order: custom, code: 9}]}\n"
               "- {at: 0, do: orders, ship: a, how: interrupt, orders: {order: orbit_exact, "
               "target: base, radius: 9 ls,\n"
               "   period: 70, eccentricity: 0.25, angle: 10, periapsis: 20, inclination: 30}}"));
    play(b, 0.1);
    vh_order queue[4];
    uint32_t count = 0;
    cr_assert_eq(
        vh_ship_read_orders(b.world, named(b, VH_ID_SHIP, "a"), queue, 4, sizeof *queue, &count),
        VH_OK);
    cr_assert_eq(count, 4);
    cr_expect(queue[0].radius == 90 && queue[0].period == 70 && queue[0].eccentricity == 0.25);
    cr_expect(queue[0].angle == 10 && queue[0].periapsis == 20 && queue[0].inclination == 30);
    cr_expect(queue[1].kind == VH_ORDER_HOLD && queue[3].code == 9);
    cr_expect(queue[2].path_count == 1 && queue[2].leave_chance == 0.5);
    end(b);
}

Test(ports, mistakes_have_their_place)
{
#define SHIP SYSTEM "ships:\n- {name: a, " TUG ",\n   "
    expect_mistake(SHIP "heading: 9}", 11, 3, "needs `position`, or `docked`");
    expect_mistake(SHIP "docked: lode}", 12, 12, "`lode` has none");
    expect_mistake(SHIP "docked: a}", 12, 12, "the ship itself");
    expect_mistake(SHIP "cargo: 5, docked: base}", 12, 11, "`cargo_space` of its class, 4");
    expect_mistake(SHIP "blacklisted_by: rde, docked: base}", 12, 20, "did you mean `red`?");
    expect_mistake(SHIP "docked: base, orders: {order: trade_route,\n   stops: [ring]}}", 13, 12,
                   "a stop must be");
    expect_mistake(
        SHIP "docked: m}\n- {name: m, class: mother, faction: blue, position: [0, 99], arrives: 3}",
        12, 12, "arrives later");
}

Test(ports, what_the_world_refuses_has_its_place_too)
{
    const char *documents[] = {SHIP "count: 7,\n   docked: base}",
                               SHIP "docked: base, orders: {order: escort, target: b}}\n"
                                    "- {name: b, " TUG
                                    ", docked: base, orders: [{order: escort, target: a}]}"};
    const uint32_t columns[] = {12, 63};
    for (size_t i = 0; i < COUNT_OF(documents); i++) {
        vh_scenario *scenario = load(documents[i]);
        vh_scenario_error error;
        vh_world *world = NULL;
        vh_world_create(NULL, 0, &world);
        cr_expect_neq(vh_scenario_populate(scenario, world, &error, sizeof error), VH_OK);
        cr_expect(error.line == 13 && error.column == columns[i], "%s", error.message);
        vh_world_destroy(world);
        vh_scenario_destroy(scenario);
    }
}
