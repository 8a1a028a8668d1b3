/* Docking, undocking and queueing for a port. */
#include "support/battle.h"

#define PORT(ports)                                                                                \
    "objects:\n- {name: port, kind: station, faction: blue, position: [0, 0], radius: 15, hull: "  \
    "500, ports: " #ports "}\n"

static vh_sim_event ending_of(const char *ship)
{
    return latest_event(VH_EVENT_ORDER_ENDED, ship);
}

Test(ports, ships_dock_in_the_order_in_which_they_came)
{
#define VISIT                                                                                      \
    "orders: [{order: dock, target: port}, {order: wait, duration: 10}, {order: goto_pos, "        \
    "position: [0, 900], radius: 200}]}\n"
    load_battle(
        PORT(1) "ships:\n- {name: third, class: hulk, faction: blue, position: [700, 0], " VISIT
                "- {name: first, class: hulk, faction: blue, position: [-200, 0], " VISIT
                "- {name: second, class: hulk, faction: blue, position: [0, -450], " VISIT);
    play(90);
    EXPECT_BETWEEN(latest_event(VH_EVENT_DOCKED, "second").time,
                   latest_event(VH_EVENT_UNDOCKED, "first").time, 60);
    EXPECT_BETWEEN(latest_event(VH_EVENT_DOCKED, "third").time,
                   latest_event(VH_EVENT_UNDOCKED, "second").time, 80);
}

Test(ports, a_wait_for_a_port_times_out)
{
    load_battle("ai: {port_patience: 20}\n" PORT(
        1) "ships:\n- {name: hog, class: hulk, faction: blue, docked: port, orders: [wait]}\n"
           "- {name: a, class: hulk, faction: blue, position: [200, 0], orders: [{order: dock, "
           "target: port}]}\n");
    EXPECT_BETWEEN(play_order("a", 60), 20, 28);
    EXPECT_IS(ending_of("a").reason, VH_REASON_NO_PORT);
}

Test(ports, random_hulls_dock_with_stations_planets_and_carriers_without_contact)
{
    static const char *const HOSTS[] = {"port", "world", "mother", "steamer"};
    for (uint32_t seed = 0; seed < 96; seed++) {
        uint64_t stream = vh_random_stream(seed, 5);
        double speed = 15 * pow(4, vh_random(&stream)), radius = 2 * pow(8, vh_random(&stream));
        double thrust = speed / (0.7 * pow(8, vh_random(&stream))),
               turn = 6 * pow(30, vh_random(&stream));
        double x = 1200 * vh_random(&stream) - 600, heading = 360 * vh_random(&stream);
        load_battle(
            "dimensions: %u\ntick_rate: 20\nclasses:\n  own: {extends: hulk, flight: %s, radius: "
            "%g, length: %g, max_speed: %g, acceleration: %g, turn_rate: %g}\n"
            "  carrier: {extends: barge, length: 60, ports: 2}\n" PORT(
                4) "- {name: world, kind: planet, position: [0, 900], radius: 200}\n"
                   "ships:\n- {name: mother, class: carrier, faction: blue, position: [900, 0], "
                   "heading: 70, orders: [wait]}\n"
                   "- {name: steamer, class: carrier, faction: blue, position: [-900, 0], "
                   "heading: 200, orders: [{order: hold_course, heading: 200, speed: 4}]}\n"
                   "- {name: a, class: own, faction: blue, position: [%g, -500, %d], heading: "
                   "%g, orders: [{order: dock, target: %s}]}\n",
            2 + seed / 8 % 2, seed / 4 % 2 ? "naval" : "inertial", radius,
            seed % 3 ? 0 : 3 * radius, speed, thrust, turn, x, seed / 8 % 2 ? 100 : 0, heading,
            HOSTS[seed % 4]);
        turn_collisions_on();
        play_order("a", 900);
        EXPECT_IS(ending_of("a").reason, VH_REASON_DOCKED);
        EXPECT_IS(events_of(VH_SIM_EVENT_COLLIDED, "a", NULL) +
                      events_of(VH_SIM_EVENT_COLLIDED, "mother", NULL) +
                      events_of(VH_SIM_EVENT_COLLIDED, "steamer", NULL),
                  0);
    }
}

Test(ports, a_docked_ship_holds_its_fire_and_undocks_to_chase)
{
    load_battle(PORT(1) "ships:\n- {name: a, class: fighter, faction: blue, docked: port, orders: "
                        "[{order: wait, duration: 5}], ai: {react_to_threat: deter}}\n"
                        "- {name: t, class: buoy, faction: red, position: [100, 100]}\n");
    play(5);
    EXPECT_IS(shots_by("a"), 0);
    play(5);
    EXPECT_BETWEEN(latest_event(VH_EVENT_UNDOCKED, "a").time, 5, 6);
    EXPECT_AT_LEAST(shots_by("a"), 1);
}

Test(ports, a_spent_ship_rearms_at_its_carrier_and_returns)
{
    load_battle(
        "classes:\n  carrier: {extends: barge, ports: 1}\n  own: {extends: hulk, hardpoints: "
        "[{weapon: dart}]}\n"
        "ships:\n- {name: mother, class: carrier, faction: blue, position: [0, 0], orders: "
        "[wait]}\n"
        "- {name: a, class: own, faction: blue, docked: mother, carrier: mother, orders: "
        "[{order: attack, target: t}]}\n"
        "- {name: t, class: buoy, faction: red, position: [500, 0]}\n");
    play(120);
    EXPECT_AT_LEAST(shots_by("a"), 6);
    EXPECT_AT_LEAST(events_of(VH_EVENT_DOCKED, "a", "mother"), 2);
    EXPECT_IS(events_of(VH_EVENT_ORDER_ENDED, "a", NULL), 0);
}

Test(ports, a_miner_passes_over_a_rock_that_it_cannot_reach)
{
    load_battle("dimensions: 2\nclasses: {own: {extends: hulk, cargo_space: 4}}\n" PORT(
        1) "- {name: sealed, kind: asteroid, position: [200, 0], radius: 5, cargo: 9}\n- {name: "
           "shell, kind: planet, position: [200, 0], radius: 60}\n"
           "- {name: open, kind: asteroid, position: [-400, 0], radius: 20, cargo: 6}\n"
           "ships:\n- {name: a, class: own, faction: blue, position: [0, 60], orders: [{order: "
           "mine, target: port}]}\n");
    play_order("a", 300);
    vh_condition base;
    vh_world_get_condition(battle_world(), id_named("port"), &base, sizeof base);
    EXPECT_IS(base.cargo, 6);
    EXPECT_IS(ending_of("a").reason, VH_REASON_NO_ROUTE);
}

Test(ports, a_queue_that_repeats_goes_round_until_an_order_fails)
{
    load_battle(
        PORT(1) "script: [{at: 100, do: destroy, target: port}]\nships:\n- {name: a, class: "
                "hulk, faction: blue, position: [200, 0], repeat: true,\n"
                "   orders: [{order: dock, target: port}, {order: goto_pos, position: [200, 0]}, "
                "{order: wait, duration: 1}]}\n");
    play(100);
    EXPECT_AT_LEAST(events_of(VH_EVENT_DOCKED, "a", "port"), 4);
    EXPECT_IS(status_named("a").order_count, 3);
    play(30);
    EXPECT_IS(status_named("a").order_count, 2);
}
