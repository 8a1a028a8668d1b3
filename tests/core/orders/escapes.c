/* Keeping out of harm's way: the choice of a gate or a heading, last stands, and enemy stations. */
#include "support/battle.h"

#define CLASSES                                                                                    \
    "classes:\n  runner: {extends: hulk, flight: %s, hull: 30, max_speed: 30}\n"                   \
    "  picket: {extends: tower, hardpoints: [{weapon: cannon, arc: 360}]}\n"
#define COWARD                                                                                     \
    "ships:\n- {name: a, class: runner, faction: blue, position: [0, 0], ai: {personality: "       \
    "coward, safest_escape: %s}}\n"
#define PICKET(name, position)                                                                     \
    "- {name: " name ", class: picket, faction: red, position: " position "}\n"

static const char *const FLIGHTS[] = {"inertial", "naval"};

Test(escapes, a_ship_takes_the_further_gate_if_the_nearer_is_covered)
{
    for (int is_wary = 0; is_wary <= 1; is_wary++) {
        load_battle(CLASSES
                    "objects:\n- {name: near, kind: gate, position: [600, 0], radius: 15}\n"
                    "- {name: far, kind: gate, position: [0, 1100], radius: 15}\n" COWARD PICKET(
                        "x", "[600, -100]"),
                    "naval", is_wary ? "true" : "false");
        play(50);
        EXPECT_IS(hits_on("a") == 0, is_wary);
        EXPECT_IS(latest_event(VH_SIM_EVENT_GATED, "a").other == id_named("far"), is_wary);
    }
}

Test(escapes, a_ship_goes_round_a_line_of_guns_to_the_only_gate)
{
    for (int i = 0; i < 4; i++) {
        load_battle(
            "dimensions: %d\n" CLASSES
            "objects: [{name: exit, kind: gate, position: [1200, 0], radius: 15}]\n" COWARD PICKET(
                "x", "[600, 200]") PICKET("y", "[600, -250]"),
            2 + i / 2, FLIGHTS[i % 2], "true");
        play(100);
        EXPECT_IS(events_of(VH_SIM_EVENT_GATED, "a", NULL), 1);
        EXPECT_IS(hits_on("a"), 0);
    }
}

Test(escapes, with_no_gate_a_ship_does_not_run_from_one_enemy_into_another)
{
    for (int i = 0; i < 2; i++) {
        load_battle("dimensions: 2\n" CLASSES COWARD PICKET("x", "[400, 0]")
                        PICKET("y", "[-420, 0]"),
                    FLIGHTS[i], "true");
        play(40);
        EXPECT_IS(hits_on("a"), 0);
        EXPECT_AT_LEAST(vh_length(body_named("a").position), 800);
    }
}

#define CHASE                                                                                      \
    "classes:\n  own: {extends: hulk, flight: %s, hull: 100, max_speed: 30, turn_rate: 40, "       \
    "hardpoints: [{weapon: cannon, %s}]}\n"                                                        \
    "  hunter: {extends: fighter, hull: 8, max_speed: %d}\n"                                       \
    "ships:\n- {name: a, class: own, faction: blue, position: [0, 0], hull: 30, ai: "              \
    "{personality: cautious, last_stand: %s}}\n"                                                   \
    "- {name: x, class: hunter, faction: red, position: [600, 0], orders: [{order: attack, "       \
    "target: a}]}\n"

Test(escapes, a_wounded_ship_that_is_run_down_fights_with_whatever_guns_it_has)
{
    static const char *const MOUNTS[] = {"arc: 360", "arc: 20", "facing: 90, arc: 90"};
    for (int i = 0; i < 6; i++) {
        load_battle(CHASE, FLIGHTS[i % 2], MOUNTS[i / 2], 45, "true");
        play(90);
        EXPECT_IS(events_of(VH_SIM_EVENT_DESTROYED, "x", NULL), 1);
        EXPECT_IS(events_of(VH_SIM_EVENT_DESTROYED, "a", NULL), 0);
    }
    load_battle(CHASE, "naval", "arc: 360", 45, "false");
    play(90);
    EXPECT_IS(shots_by("a"), 0);
}

Test(escapes, a_wounded_ship_that_can_outrun_its_pursuer_keeps_running)
{
    load_battle(CHASE, "naval", "arc: 20", 25, "true");
    play(60);
    EXPECT_IS(shots_by("a"), 0);
    EXPECT_AT_LEAST(distance_between("a", "x"), 700);
}

Test(escapes, a_wounded_ship_runs_for_a_gate_from_a_guard_that_does_not_follow)
{
    load_battle(
        "weapons: {pop: {kind: beam, damage: 2, reload: 1, range: 100}}\n"
        "classes: {own: {radius: 2, hull: 100, max_speed: 30, acceleration: 30, turn_rate: 120, "
        "sensor_range: 900, hardpoints: [{weapon: pop}]}}\n"
        "objects: [{name: exit, kind: gate, position: [-900, 0], radius: 15}]\nships:\n"
        "- {name: a, class: own, faction: blue, position: [0, 0], hull: 30, ai: {personality: "
        "cautious}}\n"
        "- {name: x, class: own, faction: red, position: [60, 0], heading: 180, orders: [{order: "
        "attack_hold, target: a}]}\n");
    play(60);
    EXPECT_IS(events_of(VH_SIM_EVENT_GATED, "a", NULL), 1);
}

Test(berths, an_attacker_goes_round_stations_whose_berths_overlap)
{
#define FORT(name, y)                                                                              \
    "- {name: " name ", kind: station, faction: red, position: [600, " y "], radius: 20}\n"
    for (int i = 0; i < 4; i++) {
        load_battle(
            "dimensions: %d\nclasses: {own: {extends: fighter, flight: %s}}\nobjects:\n" FORT(
                "p", "150") FORT("q", "-150")
                FORT("r", "450") "ships:\n- {name: a, class: own, faction: blue, position: [0, "
                                 "10], orders: "
                                 "[{order: attack, target: t}]}\n"
                                 "- {name: t, class: buoy, faction: red, position: [1300, 0]}\n",
            2 + i / 2, FLIGHTS[i % 2]);
        EXPECT_AT_LEAST(play_and_log("a", "q", 50).distance.least, 215);
        EXPECT_AT_LEAST(hits_on("t"), 1);
    }
}

Test(berths, a_wanderer_never_stalls_between_two)
{
    for (int seed = 1; seed <= 4; seed++) {
        load_battle(
            "seed: %d\ndimensions: 2\ntick_rate: 20\nclasses: {own: {extends: hulk, flight: "
            "%s}}\nobjects:\n" FORT("p", "170")
                FORT("q", "-170") "ships:\n- {name: a, class: own, faction: blue, position: [300, "
                                  "0], orders: "
                                  "[wander]}\n",
            seed, FLIGHTS[seed % 2]);
        double slow_for = 0, longest = 0;
        for (int second = 0; second < 900; second++) {
            play(1);
            slow_for = speed_named("a") < 10 ? slow_for + 1 : 0;
            longest = fmax(longest, slow_for);
        }
        /* Turning back takes about 5 s; a stall would last until the leg timed out. */
        EXPECT_AT_MOST(longest, 8);
    }
}
