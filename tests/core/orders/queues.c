/* Ships that share an asteroid, a wreck or a few ports all get their turn. */
#include "support/battle.h"

#include <stdio.h>

#define BASE(ports)                                                                                \
    "objects:\n- {name: base, kind: station, faction: blue, position: [0, 0], radius: 20, "        \
    "ports: " #ports "}\n"

/* A long naval hull, a round one, and one that has to turn round to brake. */
static const char *const HULLS[] = {
    "extends: barge, radius: 8, length: 30, turn_rate: 15",
    "extends: barge, turn_rate: 20",
    "extends: hulk, radius: 5, max_speed: 30, acceleration: 15, turn_rate: 45",
};
enum { HULL_COUNT = sizeof HULLS / sizeof *HULLS };

static const char *member(int number)
{
    static char name[16];
    snprintf(name, sizeof name, "a-%d", number);
    return name;
}

static double cargo_in(const char *name)
{
    vh_condition condition;
    vh_world_get_condition(battle_world(), id_named(name), &condition, sizeof condition);
    return condition.cargo;
}

static void expect_all_done(int count)
{
    for (int i = 1; i <= count; i++) {
        EXPECT_IS(latest_event(VH_EVENT_ORDER_ENDED, member(i)).outcome, VH_OUTCOME_DONE);
        EXPECT_IS(events_of(VH_SIM_EVENT_COLLIDED, member(i), NULL), 0);
    }
}

Test(queues, miners_empty_one_small_asteroid_through_one_port)
{
    for (int i = 0; i < 2 * HULL_COUNT; i++) {
        load_battle(
            "dimensions: %d\ntick_rate: 20\nclasses: {own: {%s, cargo_space: 10}}\n" BASE(
                1) "- {name: ore, kind: asteroid, position: [350, 0], radius: 15, cargo: 80}\n"
                   "ships:\n- {name: a, class: own, faction: blue, position: [200, -350], count: "
                   "4, "
                   "orders: [{order: mine, target: base}]}\n",
            2 + i % 2, HULLS[i / 2]);
        turn_collisions_on();
        play(900);
        EXPECT_IS(cargo_in("base"), 80);
        expect_all_done(4);
    }
}

Test(queues, looters_take_turns_and_stop_when_the_wreck_is_empty)
{
    for (int i = 0; i < HULL_COUNT; i++) {
        load_battle("tick_rate: 20\nclasses: {own: {%s, cargo_space: 10}}\nobjects:\n"
                    "- {name: wreck, kind: wreck, position: [0, 0], radius: 8, cargo: 25}\n"
                    "ships:\n- {name: a, class: own, faction: blue, position: [500, 0], count: 5, "
                    "orders: [{order: loot, target: wreck}]}\n",
                    HULLS[i]);
        turn_collisions_on();
        play(300);
        EXPECT_IS(cargo_in("wreck"), 0);
        expect_all_done(5);
    }
}

Test(queues, four_long_hulls_fit_round_a_small_station)
{
    for (int dimensions = 2; dimensions <= 3; dimensions++) {
        load_battle(
            "dimensions: %d\ntick_rate: 20\nclasses: {own: {extends: barge, length: 50}}\n" BASE(
                4) "ships:\n- {name: a, class: own, faction: blue, position: [-700, 200], count: "
                   "4, "
                   "orders: [{order: dock, target: base}]}\n",
            dimensions);
        turn_collisions_on();
        play(400);
        expect_all_done(4);
    }
}

Test(queues, a_hull_far_larger_than_the_docking_range_makes_round_trips)
{
    for (int length = 0; length <= 100; length += 100) {
        load_battle(
            "length_scale: 1\ntick_rate: 20\nclasses: {own: {extends: barge, radius: 250, "
            "length: %d, max_speed: 40, cargo_space: 5}}\n" BASE(
                1) "- {name: ore, kind: asteroid, position: [1800, 0], radius: 10, cargo: 15}\n"
                   "ships:\n- {name: a, class: own, faction: blue, position: [900, 900], "
                   "orders: [{order: mine, target: base}]}\n",
            length);
        turn_collisions_on();
        play_order("a", 1200);
        EXPECT_IS(cargo_in("base"), 15);
        EXPECT_IS(events_of(VH_SIM_EVENT_COLLIDED, "a", NULL), 0);
    }
}

Test(queues, patience_lasts_while_the_queue_moves)
{
    load_battle("ai: {port_patience: 20}\n" BASE(
        1) "- {name: exit, kind: gate, position: [0, 400], radius: 30}\n"
           "ships:\n- {name: a, class: hulk, faction: blue, position: [200, 0], count: 6, "
           "orders: [{order: dock, target: base}, {order: wait, duration: 10}, gate]}\n");
    play(150);
    for (int i = 1; i <= 6; i++)
        EXPECT_IS(events_of(VH_EVENT_DOCKED, member(i), NULL), 1);
}

Test(queues, a_guard_lends_its_port_unless_told_not_to)
{
    for (int yields = 0; yields <= 1; yields++) {
        load_battle(
            "ai: {port_patience: 20, yield_port: %s}\n" BASE(
                1) "ships:\n"
                   "- {name: guard, class: fighter, faction: blue, docked: base, orders: [{order: "
                   "guard, target: base}]}\n"
                   "- {name: a, class: hulk, faction: blue, position: [200, 0], orders: [{order: "
                   "dock, target: base}, {order: goto_pos, position: [400, 0]}]}\n",
            yields ? "true" : "false");
        play(60);
        EXPECT_IS(events_of(VH_EVENT_DOCKED, "a", "base"), yields);
        EXPECT_IS(events_of(VH_EVENT_UNDOCKED, "guard", NULL), yields);
        EXPECT_IS(status_named("guard").docked == id_named("base"), 1);
    }
}

#define CARRIER                                                                                    \
    "weapons: {bomb: {kind: beam, damage: 50, reload: 1, range: 150, ammo: 2}}\n"                  \
    "classes:\n  carrier: {extends: barge, ports: 1}\n"                                            \
    "  own: {extends: hulk, hardpoints: [{weapon: bomb}, {weapon: laser}]}\n"                      \
    "ships:\n- {name: mother, class: carrier, faction: blue, position: [0, 0], orders: [wait]}\n"  \
    "- {name: t, class: buoy, faction: red, position: [600, 0]}\n"

Test(rearming, a_ship_goes_home_for_its_main_weapon_though_a_gun_is_left)
{
    load_battle(CARRIER
                "- {name: a, class: own, faction: blue, position: [100, 0], carrier: mother, "
                "orders: [{order: attack, target: t}]}\n");
    play(70);
    EXPECT_AT_LEAST(shots_from("a", 0, "t"), 4);
}

Test(rearming, a_rearmed_ship_with_nothing_to_do_makes_room)
{
    load_battle("script: [{at: 14, do: destroy, target: t}]\n" CARRIER
                "- {name: a, class: own, faction: blue, position: [200, 0], count: 3, carrier: "
                "mother}\n");
    turn_collisions_on();
    play(90);
    for (int i = 1; i <= 3; i++) {
        EXPECT_IS(events_of(VH_EVENT_DOCKED, member(i), "mother"), 1);
        EXPECT_IS(events_of(VH_SIM_EVENT_COLLIDED, member(i), NULL), 0);
    }
    EXPECT_IS(!!status_named("a-1").docked + !!status_named("a-2").docked +
                  !!status_named("a-3").docked,
              1);
}

#define GATHERER(kind, order)                                                                      \
    "classes: {own: {extends: hulk, cargo_space: 5}}\n" BASE(                                      \
        1) "- {name: fast, kind: " kind                                                            \
           ", position: [150, 0], radius: 8, cargo: 50, velocity: [%d, 0]}\n"                      \
           "- {name: still, kind: " kind ", position: [-400, 0], radius: 8, cargo: 5}\n"           \
           "ships:\n- {name: a, class: own, faction: blue, position: [60, 40], orders: [" order    \
           "]}\n"

Test(gathering, a_ship_takes_what_lies_still_before_what_it_could_hardly_catch)
{
    for (int speed = 54; speed <= 70; speed += 16) {
        load_battle(GATHERER("asteroid", "{order: mine, target: base}"), speed);
        play(25);
        EXPECT_IS(cargo_in("still"), 0);
        load_battle(GATHERER("wreck", "scavenge"), speed);
        play(25);
        EXPECT_IS(cargo_in("still"), 0);
    }
}

Test(gathering, an_order_for_what_cannot_be_caught_fails_and_says_so)
{
    load_battle(GATHERER("wreck", "{order: loot, target: fast}"), 70);
    EXPECT_AT_MOST(play_order("a", 100), 1);
    EXPECT_IS(latest_event(VH_EVENT_ORDER_ENDED, "a").reason, VH_REASON_CANNOT_CATCH);
    load_battle(GATHERER("asteroid", "{order: mine, target: base, speed: 30}"), 40);
    EXPECT_AT_MOST(play_order("a", 100), 50);
    EXPECT_IS(latest_event(VH_EVENT_ORDER_ENDED, "a").reason, VH_REASON_CANNOT_CATCH);
    EXPECT_IS(cargo_in("base"), 5);
}

Test(gathering, a_miner_passes_over_any_number_of_asteroids_that_it_cannot_reach)
{
    /* Six lie inside a barren one, in pairs that are equally far from the miner. */
    load_battle("dimensions: 2\nclasses: {own: {extends: hulk, cargo_space: 5}}\n" BASE(
        1) "- {name: shell, kind: asteroid, position: [250, 0], radius: 120}\n"
           "- {name: r1, kind: asteroid, position: [220, 20], radius: 5, cargo: 5}\n"
           "- {name: r2, kind: asteroid, position: [220, -20], radius: 5, cargo: 5}\n"
           "- {name: r3, kind: asteroid, position: [250, 20], radius: 5, cargo: 5}\n"
           "- {name: r4, kind: asteroid, position: [250, -20], radius: 5, cargo: 5}\n"
           "- {name: r5, kind: asteroid, position: [280, 20], radius: 5, cargo: 5}\n"
           "- {name: r6, kind: asteroid, position: [280, -20], radius: 5, cargo: 5}\n"
           "- {name: open, kind: asteroid, position: [-500, 0], radius: 8, cargo: 10}\n"
           "ships:\n- {name: a, class: own, faction: blue, position: [60, 0],\n"
           "   orders: [{order: mine, target: base}]}\n");
    EXPECT_AT_MOST(play_order("a", 300), 200);
    EXPECT_IS(cargo_in("base"), 10);
    EXPECT_IS(latest_event(VH_EVENT_ORDER_ENDED, "a").reason, VH_REASON_NO_ROUTE);
}

/* They arrive together and wheel round the station, so some dock well off their own sides. */
Test(queues, a_ship_that_is_boxed_out_of_its_port_takes_another_side)
{
    static const double RANGES[][6] = {{512.15, 512.61, 511.03, 513.52, 507.58, 510.25},
                                       {519.69, 504.82, 514.89, 506.14, 512.38, 505.31}};
    for (int run = 0; run < 8; run++) {
        char ships[1024];
        int used = 0;
        for (int i = 0; i < 6; i++) {
            double range = RANGES[run % 2][i], angle = vh_radians(60 * i);
            used += snprintf(ships + used, sizeof ships - (size_t)used,
                             "- {name: a-%d, class: own, faction: blue, position: [%.2f, %.2f],\n"
                             "   orders: [{order: dock, target: base}]}\n",
                             i + 1, range * cos(angle), range * sin(angle));
        }
        load_battle(
            "seed: %d\ndimensions: 2\nclasses: {own: {extends: barge, radius: 5, "
            "max_speed: 20, acceleration: 8, turn_rate: 45}}\n"
            "objects: [{name: base, kind: station, position: [0, 0], radius: 15, ports: 6}]\n"
            "ships:\n%s",
            run + 1, ships);
        turn_collisions_on();
        play(160);
        expect_all_done(6);
    }
}
