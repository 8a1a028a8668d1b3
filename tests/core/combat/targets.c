/* Whom a ship fights. */
#include "support/battle.h"

#include <stdio.h>

#define BLUE(class, more)                                                                          \
    "ships:\n- {name: a, class: " class ", faction: blue, position: [0, 0]" more "}\n"

Test(targets, sight_ends_at_sensor_range_and_behind_rocks)
{
    static const struct {
        int x;
        const char *kind, *lock;
    } CASES[] = {{2002, "beacon", "t"},
                 {2004, "beacon", ""},
                 {900, "asteroid", ""},
                 {900, "planet", ""},
                 {900, "wreck", "t"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        load_battle("objects: [{name: o, kind: %s, position: [400, 0], radius: 50}]\n" BLUE(
                        "tower", "") "- {name: t, class: buoy, faction: red, position: [%d, 0]}\n",
                    CASES[i].kind, CASES[i].x);
        play(1);
        EXPECT_LOCK("a", CASES[i].lock);
    }
}

Test(targets, the_pursuit_class_limits_the_lock)
{
    static const char *const CASES[][2] = {
        {"fighter", "small"}, {"bomber", "large"}, {"capital", "large"}, {"utility", ""}};
    for (int i = 0; i < 4; i++) {
        load_battle(
            "classes: {own: {extends: tower, pursuit_class: %s}}\n" BLUE(
                "own", "") "- {name: small, class: buoy, faction: red, position: [100, 0]}\n"
                           "- {name: large, class: barge, faction: red, position: [0, 900]}\n"
                           "- {name: neutral, class: barge, faction: grey, position: [0, -60]}\n",
            CASES[i][0]);
        play(1);
        EXPECT_LOCK("a", CASES[i][1]);
    }
}

Test(targets, a_capital_fights_close_craft_but_never_chases_one)
{
    load_battle(BLUE(
        "frigate",
        "") "- {name: t, class: hulk, faction: red, position: [0, 40],\n"
            "   orders: [{order: wait, duration: 5}, {order: goto_pos, position: [0, 200]}]}\n");
    play(5);
    EXPECT_LOCK("a", "t");
    EXPECT_AT_LEAST(hits_on("t"), 5);
    EXPECT_AT_MOST(play_and_log("a", "t", 20).speed.most, 0.01);
    EXPECT_LOCK("a", "");
}

Test(targets, a_capital_leaves_close_craft_for_a_larger_hull_and_still_fires_at_it)
{
    load_battle("classes: {own: {extends: tower, pursuit_class: capital}}\n" BLUE(
        "own", "") "- {name: small, class: buoy, faction: red, position: [0, 40]}\n"
                   "- {name: large, class: barge, faction: red, position: [900, 0], arrives: 2}\n");
    play(1);
    EXPECT_LOCK("a", "small");
    play(9);
    EXPECT_LOCK("a", "large");
    EXPECT_AT_LEAST(hits_on("small"), 18);
}

#define SEVEN                                                                                      \
    "ships:\n- {name: a, class: fighter, faction: blue, position: [0, 0], count: 7, spacing: "     \
    "40}\n"

Test(targets, a_class_sets_its_own_cap_and_it_holds_in_every_tick)
{
    load_battle(
        "ai: {scan_interval: 0}\nclasses: {big: {extends: buoy, ai: {max_attackers: 5}}}\n" SEVEN
        "- {name: t, class: big, faction: red, position: [600, 0]}\n");
    for (int tick = 0; tick < 20; tick++) {
        play(1.0 / 60);
        EXPECT_AT_MOST(locks_held_on("t"), 5);
    }
    EXPECT_IS(locks_held_on("t"), 5);
}

Test(targets, joiners_take_the_least_contested)
{
    load_battle("ai: {when_all_full: join, max_attackers: 1, scan_interval: 0}\n" SEVEN
                "- {name: t, class: buoy, faction: red, position: [600, 0]}\n"
                "- {name: u, class: buoy, faction: red, position: [0, 1200]}\n");
    play(3);
    EXPECT_BETWEEN(locks_held_on("t"), 3, 4);
    EXPECT_IS(locks_held_on("t") + locks_held_on("u"), 7);
}

#define ONE_PLACE_TAKEN                                                                            \
    "ai: {max_attackers: 1}\n" BLUE(                                                               \
        "fighter",                                                                                 \
        ", arrives: 1") "- {name: first, class: fighter, faction: blue, position: [900, 100]}\n"   \
                        "- {name: t, class: buoy, faction: red, position: [900, 0]}\n"

Test(targets, a_reserve_waits_near_the_fight_and_takes_the_next_place)
{
    load_battle(ONE_PLACE_TAKEN "script: [{at: 40, do: destroy, target: first}]\n");
    play(39);
    EXPECT_IS(status_named("a").activity, VH_ACTIVITY_RESERVE);
    EXPECT_BETWEEN(distance_between("a", "t"), 200, 400);
    EXPECT_IS(shots_by("a"), 0);
    play(2);
    EXPECT_LOCK("a", "t");
}

Test(targets, a_crowd_of_reserves_waits_in_depth_and_steps_in_from_the_front)
{
    enum { SHIPS = 600, PLACES = 12 };
    load_battle("dimensions: 2\nai: {reserve_distance: 1, max_attackers: %d}\n"
                "ships:\n- {name: a, class: fighter, faction: blue, position: [0, 0], count: %d, "
                "spacing: 30}\n"
                "- {name: t, class: buoy, faction: red, position: [15, 15]}\n"
                "- {name: late, class: buoy, faction: red, position: [-15, -15], arrives: 30}\n",
                PLACES, SHIPS);
    play(32);
    double mean_range = 0, furthest_to_step_in = 0;
    for (int i = 1; i <= SHIPS; i++) {
        char name[16];
        snprintf(name, sizeof name, "a-%d", i);
        double range = distance_between(name, "t");
        mean_range += range / SHIPS;
        if (status_named(name).lock == id_named("late"))
            furthest_to_step_in = vh_max(furthest_to_step_in, range);
    }
    /* The usual wait is at the laser's 150, give or take a fifth. */
    EXPECT_BETWEEN(mean_range, 180, 4 * 150);
    EXPECT_AT_MOST(furthest_to_step_in, 180);
    EXPECT_IS(locks_held_on("late"), PLACES);
}

Test(targets, a_reserve_shoots_back_without_breaking_the_cap)
{
    load_battle("ai: {max_attackers: 1}\n" BLUE(
        "fighter", ", arrives: 1, heading: 180") "- {name: first, class: tower, faction: blue, "
                                                 "position: [100, 900]}\n"
                                                 "- {name: t, class: tower, faction: red, "
                                                 "position: [100, 0]}\n");
    play(10);
    EXPECT_IS(locks_held_on("t"), 1);
    EXPECT_AT_LEAST(events_of(VH_SIM_EVENT_HIT, "t", "a"), 10);
}

Test(targets, an_order_ignores_the_cap_but_counts_toward_it)
{
    load_battle(
        BLUE("fighter",
             ", arrives: 1") "- {name: sent, class: fighter, faction: blue, position: [0, 300], "
                             "count: 4,\n"
                             "   spacing: 40, orders: [{order: attack, target: t}]}\n"
                             "- {name: t, class: buoy, faction: red, position: [900, 0]}\n");
    play(3);
    EXPECT_IS(locks_held_on("t"), 4);
    EXPECT_LOCK("a", "");
}

Test(targets, a_lock_yields_only_to_one_much_nearer)
{
    for (int range = 690; range <= 710; range += 20) {
        load_battle(
            BLUE("tower",
                 "") "- {name: t, class: buoy, faction: red, position: [1003, 0]}\n"
                     "- {name: u, class: buoy, faction: red, position: [0, %d], arrives: 1}\n",
            range + 3);
        play(2);
        EXPECT_LOCK("a", range < 700 ? "u" : "t");
    }
}

#define RUNNER                                                                                     \
    "- {name: t, class: hulk, faction: red, position: [400, 0], velocity: [60, 0],\n"              \
    "   orders: [{order: hold_course, heading: 0}]}\n"

Test(targets, it_gives_up_a_chase_of_its_own_but_never_an_order)
{
    load_battle(BLUE("fighter", "") RUNNER);
    play(15);
    EXPECT_LOCK("a", "t");
    play(20);
    EXPECT_LOCK("a", "");
    EXPECT_IS(reason_on("a", VH_TOPIC_LOCK), VH_REASON_NO_PROGRESS);
    EXPECT_AT_MOST(speed_named("a"), 0.1);

    load_battle("classes: {blind: {extends: fighter, sensor_range: 50}}\n" BLUE(
        "blind", ", orders: [{order: attack, target: t}]") RUNNER);
    play(120);
    EXPECT_LOCK("a", "t");
    EXPECT_AT_LEAST(body_named("a").velocity.x, 59);
}

Test(targets, it_gives_up_on_a_whole_group_that_it_cannot_catch)
{
    load_battle(
        BLUE("fighter",
             "") "- {name: t, class: hulk, faction: red, position: [400, 0], velocity: [60, 0],\n"
                 "   count: 3, spacing: 30, orders: [{order: hold_course, heading: 0}]}\n");
    play(150);
    EXPECT_LOCK("a", "");
    EXPECT_AT_MOST(speed_named("a"), 0.1);
}

Test(targets, a_lock_within_reach_is_progress)
{
    load_battle(BLUE("fighter", "") "- {name: t, class: buoy, faction: red, position: [140, 0]}\n");
    play(90);
    EXPECT_IS(events_of(VH_EVENT_LOCK_CHANGED, "a", NULL), 1);
}

Test(targets, it_goes_to_look_where_it_lost_sight)
{
    load_battle(
        BLUE("fighter", "") "- {name: t, class: buoy, faction: red, position: [900, 300]}\n");
    play(1);
    vh_id blue = 0;
    vh_ship_def def;
    if (vh_ship_get(battle_world(), id_named("a"), &def, sizeof def) == VH_OK)
        blue = def.faction;
    EXPECT_IS(vh_ship_set_sight(battle_world(), id_named("t"), blue, VH_SIGHT_HIDDEN), VH_OK);
    play(1);
    EXPECT_LOCK("a", "");
    EXPECT_IS(status_named("a").activity, VH_ACTIVITY_SEARCH);
    play(40);
    EXPECT_AT_MOST(distance_between("a", "t"), 30);
    EXPECT_IS(status_named("a").activity, VH_ACTIVITY_IDLE);
    EXPECT_IS(shots_by("a"), 0);
}

Test(targets, defensive_and_utility_ships_only_answer_and_passive_ones_never_fire)
{
    static const char *const KINDS[] = {"ai: {stance: defensive}", "pursuit_class: utility",
                                        "ai: {stance: passive}", "ai: {non_combatant: true}"};
    for (int i = 0; i < 4; i++) {
        load_battle("classes: {own: {extends: fighter, %s}}\n" BLUE(
                        "own", "") "- {name: t, class: buoy, faction: red, position: [0, 140]}\n"
                                   "script: [{at: 5, do: hit, target: a, by: t, damage: 1}]\n",
                    KINDS[i]);
        play(5);
        EXPECT_IS(shots_by("a"), 0);
        EXPECT_AT_MOST(play_and_log("a", "t", 30).speed.most, 0.01);
        EXPECT_BETWEEN(hits_on("t"), i < 2 ? 26 : 0, i < 2 ? 31 : 0);
    }
}

Test(targets, a_host_changes_the_stance_in_mid_fight)
{
    load_battle(BLUE("fighter", "") "- {name: t, class: buoy, faction: red, position: [400, 0]}\n");
    play(15);
    uint32_t shots = shots_by("a");
    EXPECT_AT_LEAST(shots, 5);
    vh_setting_set_word(battle_world(), id_named("a"), "stance", "passive");
    play(15);
    EXPECT_IS(shots_by("a"), shots);
    EXPECT_LOCK("a", "");
    EXPECT_AT_MOST(speed_named("a"), 0.1);
}

#define SPENDER "classes:\n  own: {extends: hulk, hardpoints: [{weapon: dart}]}\n"

Test(spent, it_fails_its_order_and_shelters_by_the_biggest_capital)
{
    load_battle(
        SPENDER
        "  wide: {extends: barge, radius: 20, hull: 10}\n"
        "  stout: {extends: wide, hull: 20}\n" BLUE(
            "own",
            ", orders: [{order: attack, target: t}]") "- {name: t, class: buoy, faction: red, "
                                                      "position: [100, 0]}\n"
                                                      "- {name: near, class: barge, faction: "
                                                      "blue, position: [-100, 0]}\n"
                                                      "- {name: wide, class: wide, faction: "
                                                      "blue, position: [0, 400]}\n"
                                                      "- {name: stout, class: stout, faction: "
                                                      "blue, position: [0, -700]}\n");
    play(40);
    EXPECT_IS(latest_event(VH_EVENT_ORDER_ENDED, "a").outcome, VH_OUTCOME_FAILED);
    EXPECT_IS(status_named("a").activity, VH_ACTIVITY_SHELTER);
    EXPECT_BETWEEN(distance_between("a", "stout"), 30, 90);
}

Test(spent, with_no_capital_it_flees)
{
    load_battle(
        SPENDER BLUE("own", "") "- {name: t, class: buoy, faction: red, position: [100, 0]}\n");
    play(20);
    EXPECT_IS(shots_by("a"), 2);
    EXPECT_IS(status_named("a").activity, VH_ACTIVITY_FLEE);
    EXPECT_AT_LEAST(distance_between("a", "t"), 900);
}

Test(spent, a_drone_rams_a_capital_but_not_a_fighter)
{
    for (int i = 0; i < 4; i++) {
        bool is_capital = i % 2;
        load_battle(
            SPENDER "  drone: {extends: own, drone: true, flight: %s}\n" BLUE(
                "drone",
                "") "- {name: t, class: %s, faction: red, position: [300, 0], heading: 90,\n"
                    "   orders: [{order: hold_course, heading: 90, speed: 18}]}\n",
            i < 2 ? "naval" : "inertial", is_capital ? "barge" : "hulk");
        play(40);
        EXPECT_IS(latest_event(VH_SIM_EVENT_RAMMED, "a").amount, is_capital ? 80 : 0);
        EXPECT_IS(vh_world_has(battle_world(), id_named("a")), !is_capital);
    }
}
