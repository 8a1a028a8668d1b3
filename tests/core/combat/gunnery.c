/* Aiming, and when to hold fire. */
#include "support/battle.h"

/* A fixed platform at the origin with one hardpoint. */
#define BATTERY(hardpoint)                                                                         \
    "classes:\n  own: {extends: buoy, turn_rate: 0, hardpoints: [{" hardpoint "}]}\n"              \
    "  frail: {extends: buoy, hull: 100}\n  swift: {extends: hulk, max_speed: 150}\n"              \
    "  boat: {extends: buoy, hardpoints: [{weapon: missile, arc: 360}]}\n"                         \
    "  long: {extends: barge, radius: 5, length: 200}\n"                                           \
    "ships:\n- {name: a, class: own, faction: blue, position: [0, 0]}\n"

Test(gunnery, only_a_led_shot_hits_a_crossing_target)
{
    for (int leads = 0; leads < 2; leads++) {
        load_battle(
            "ai: {lead_targets: %s}\n" BATTERY(
                "weapon: cannon, arc: 360") "- {name: t, class: hulk, faction: red, position: "
                                            "[150, -150], heading: 90,\n"
                                            "   velocity: [0, 60], orders: [{order: hold_course, "
                                            "heading: 90}]}\n",
            leads ? "true" : "false");
        play(5);
        uint32_t shots = shots_by("a");
        play(5);
        EXPECT_AT_LEAST(shots, 9);
        EXPECT_BETWEEN(hits_on("t"), leads ? shots_by("a") : 0, leads ? shots_by("a") : 0);
    }
}

Test(gunnery, a_moving_shooter_allows_for_its_own_motion)
{
    for (int inherits = 0; inherits < 2; inherits++) {
        load_battle(
            "weapons: {gun: {kind: projectile, damage: 1, reload: 0.5, range: 300, speed: 200,\n"
            "  inherits_velocity: %s}}\n"
            "classes: {own: {extends: hulk, hardpoints: [{weapon: gun, arc: 360}]}}\nships:\n"
            "- {name: a, class: own, faction: blue, position: [-400, 0], velocity: [60, 0],\n"
            "   orders: [{order: hold_course, heading: 0}]}\n"
            "- {name: t, class: buoy, faction: red, position: [0, 100]}\n",
            inherits ? "true" : "false");
        play(20);
        EXPECT_AT_LEAST(shots_by("a"), 15);
        EXPECT_IS(hits_on("t"), shots_by("a"));
    }
}

Test(gunnery, it_fires_only_within_arc_and_reach)
{
    static const int CASES[][3] = {
        {0, 152, 1}, {0, 154, 0}, {40, 100, 1}, {70, 100, 0}, {0, -99, 0}};
    for (int i = 0; i < 5; i++) {
        load_battle(
            BATTERY("weapon: laser, facing: 90, arc: 60") "- {name: t, class: buoy, faction: "
                                                          "red, position: [%d, %d]}\n",
            CASES[i][0], CASES[i][1]);
        play(2);
        EXPECT_IS(shots_by("a") > 0, CASES[i][2]);
        EXPECT_IS(hits_on("t"), shots_by("a"));
    }
}

Test(gunnery, a_capsule_is_hit_wherever_its_surface_is_in_reach)
{
    static const char *const WEAPONS[] = {"laser", "cannon", "missile"};
    static const int RANGES[] = {150, 300, 600};
    for (int i = 0; i < 3; i++) {
        load_battle(
            BATTERY("weapon: %s, arc: 360") "- {name: t, class: long, faction: red, position: "
                                            "[%d, 100], heading: 90}\n",
            WEAPONS[i], RANGES[i] - 2);
        play(20);
        EXPECT_AT_LEAST(hits_on("t"), 12);
    }
}

Test(gunnery, a_capsule_is_hit_where_it_crosses_the_arc)
{
    load_battle(
        BATTERY("weapon: laser, arc: 20") "- {name: t, class: long, faction: red, position: [80, "
                                          "70], heading: 90}\n");
    play(5);
    EXPECT_AT_LEAST(hits_on("t"), 9);
}

Test(gunnery, a_slow_turret_fires_once_it_has_swung_round)
{
    load_battle(
        BATTERY("weapon: laser, arc: 360, traverse_rate: 30") "- {name: t, class: buoy, faction: "
                                                              "red, position: [-100, 0]}\n");
    play(5.8);
    EXPECT_IS(shots_by("a"), 0);
    play(1.5);
    EXPECT_AT_LEAST(hits_on("t"), 2);
    EXPECT_IS(hits_on("t"), shots_by("a"));
}

Test(gunnery, the_rate_of_fire_is_the_same_at_every_tick_rate)
{
    static const int RATES[] = {10, 37, 240};
    for (int i = 0; i < 3; i++) {
        load_battle(
            "tick_rate: %d\nai: {scan_interval: 0}\n"
            "weapons: {gun: {kind: beam, damage: 1, reload: 0.07, range: 150}}\n" BATTERY(
                "weapon: gun") "- {name: t, class: buoy, faction: red, position: [100, 0]}\n",
            RATES[i]);
        play(14);
        EXPECT_BETWEEN(shots_by("a"), 197, 201);
    }
}

Test(gunnery, it_holds_fire_for_a_friend_or_a_neutral_in_the_line)
{
    static const char *const BETWEEN[] = {
        "class: buoy, faction: blue, position: [50, 0]",
        "class: buoy, faction: grey, position: [50, 0]",
        "class: long, faction: blue, position: [50, 90], heading: 90",
        "class: long, faction: blue, position: [50, 20]"};
    for (int i = 0; i < 4; i++) {
        load_battle(
            BATTERY(
                "weapon: cannon") "- {name: b, %s}\n"
                                  "- {name: t, class: buoy, faction: red, position: [100, 0]}\n",
            BETWEEN[i]);
        play(3);
        EXPECT_IS(reason_on("a", VH_TOPIC_FIRE), i < 3 ? VH_REASON_LINE_BLOCKED : VH_REASON_FIRING);
        EXPECT_IS(hits_on("b"), 0);
    }
}

#define SHELL                                                                                      \
    "weapons: {shell: {kind: projectile, damage: 1, reload: 1, range: 300, speed: 200,\n  "        \
    "blast_radius: 40}}\n"

Test(gunnery, it_holds_fire_for_a_friend_in_the_blast)
{
    for (int aside = 30; aside <= 60; aside += 30) {
        load_battle(
            SHELL BATTERY(
                "weapon: shell") "- {name: b, class: buoy, faction: blue, position: [200, %d]}\n"
                                 "- {name: t, class: buoy, faction: red, position: [200, 0]}\n",
            aside);
        play(5);
        EXPECT_IS(shots_by("a") > 0, aside > 40);
        EXPECT_IS(hits_on("b"), 0);
    }
}

Test(gunnery, a_blocked_ship_moves_for_a_clear_shot)
{
    for (int i = 0; i < 4; i++) {
        load_battle("ai: {move_for_clear_shot: %s}\nclasses: {own: {extends: fighter, flight: "
                    "%s}}\nships:\n"
                    "- {name: a, class: own, faction: blue, position: [0, 0]}\n"
                    "- {name: b, class: barge, faction: blue, position: [80, 0]}\n"
                    "- {name: t, class: buoy, faction: red, position: [136, 0]}\n",
                    i % 2 ? "true" : "false", i < 2 ? "naval" : "inertial");
        play(20);
        EXPECT_BETWEEN(hits_on("t"), i % 2 ? 20 : 0, i % 2 ? 40 : 0);
        EXPECT_IS(hits_on("b"), 0);
    }
}

/* The shell bursts on the near side of the hull, so from the far side the friend is safe. */
Test(gunnery, a_ship_moves_until_its_blast_spares_a_friend)
{
    for (int i = 0; i < 2; i++) {
        load_battle(SHELL
                    "classes:\n  own: {extends: hulk, flight: %s, hardpoints: [{weapon: shell}]}\n"
                    "  wide: {extends: buoy, radius: 30}\nships:\n"
                    "- {name: a, class: own, faction: blue, position: [0, 0]}\n"
                    "- {name: b, class: buoy, faction: blue, position: [255, 25]}\n"
                    "- {name: t, class: wide, faction: red, position: [300, 0]}\n",
                    i ? "naval" : "inertial");
        play(50);
        EXPECT_AT_LEAST(hits_on("t"), 20);
        EXPECT_IS(hits_on("b"), 0);
    }
}

Test(gunnery, a_ship_backs_out_of_its_own_blast)
{
    for (int i = 0; i < 2; i++) {
        load_battle(SHELL
                    "classes: {own: {extends: hulk, flight: %s, hardpoints: [{weapon: shell}]}}\n"
                    "ships:\n- {name: a, class: own, faction: blue, position: [0, 0]}\n"
                    "- {name: t, class: buoy, faction: red, position: [25, 0]}\n",
                    i ? "naval" : "inertial");
        play(20);
        EXPECT_AT_LEAST(hits_on("t"), 10);
        EXPECT_IS(hits_on("a"), 0);
    }
}

Test(gunnery, a_blast_is_judged_where_the_shot_meets_a_capsule)
{
    load_battle(SHELL BATTERY(
        "weapon: shell") "- {name: b, class: buoy, faction: blue, position: [150, 25]}\n"
                         "- {name: t, class: long, faction: red, position: [260, 0]}\n");
    play(5);
    EXPECT_IS(reason_on("a", VH_TOPIC_FIRE), VH_REASON_BLAST_ENDANGERS);
    EXPECT_IS(hits_on("b"), 0);
}

Test(gunnery, a_side_launches_no_more_than_will_destroy_the_target)
{
    for (int avoids = 0; avoids < 2; avoids++) {
        load_battle(
            "ai: {avoid_overkill: %s, max_attackers: 0, scan_interval: 0}\n" BATTERY(
                "weapon: missile, arc: 360") "- {name: b, class: boat, faction: blue, position: "
                                             "[0, 100]}\n"
                                             "- {name: t, class: frail, faction: red, position: "
                                             "[500, 0]}\n",
            avoids ? "true" : "false");
        play(10);
        EXPECT_BETWEEN(shots_by("a") + shots_by("b"), avoids ? 3 : 10, avoids ? 3 : 20);
        EXPECT_IS(events_of(VH_SIM_EVENT_DESTROYED, "t", NULL), 1);
    }
}

Test(gunnery, nothing_is_launched_at_what_will_outrun_it)
{
    for (int avoids = 0; avoids < 2; avoids++) {
        load_battle(
            "ai: {avoid_outrun: %s}\n" BATTERY(
                "weapon: missile, arc: 360") "- {name: t, class: swift, faction: red, position: "
                                             "[200, 0], velocity: [90, 0],\n"
                                             "   orders: [{order: hold_course, heading: 0, "
                                             "speed: 90}]}\n",
            avoids ? "true" : "false");
        play(10);
        EXPECT_IS(shots_by("a") > 0, !avoids);
        EXPECT_IS(hits_on("t"), 0);
    }
}

Test(gunnery, point_defence_shoots_guided_shots_down)
{
    static const char *const MOUNTS[] = {"secondary: true", "secondary: false",
                                         "secondary: true, traverse_rate: 90"};
    for (int i = 0; i < 6; i++) {
        load_battle(
            "ai: {point_defence: %s}\n" BATTERY(
                "weapon: flak, arc: 360, %s") "- {name: t, class: boat, faction: red, position: "
                                              "[400, 200]}\n",
            i % 2 ? "true" : "false", MOUNTS[i / 2]);
        play(20);
        EXPECT_BETWEEN(hits_on("a"), i % 2 ? 0 : 14, i % 2 ? 0 : 16);
    }
}

Test(gunnery, under_orders_secondaries_spare_an_enemy_that_has_not_fired)
{
    static const char *const CASES[][2] = {{"", "buoy"},
                                           {"no_targets_of_opportunity: true", "tower"},
                                           {"", "tower"},
                                           {"aggressor: true", "buoy"}};
    for (int i = 0; i < 4; i++) {
        load_battle("classes: {own: {extends: buoy, ai: {%s},\n"
                    "  hardpoints: [{weapon: laser, arc: 360, secondary: true}]}}\nships:\n"
                    "- {name: a, class: own, faction: blue, position: [0, 0],\n"
                    "   orders: [{order: attack, target: far}]}\n"
                    "- {name: far, class: buoy, faction: red, position: [900, 0]}\n"
                    "- {name: t, class: %s, faction: red, position: [0, 100]}\n",
                    CASES[i][0], CASES[i][1]);
        play(3);
        EXPECT_IS(hits_on("t") > 0, i >= 2);
    }
}

Test(gunnery, an_armed_station_fires_and_is_fought_only_by_order)
{
    for (int is_ordered = 0; is_ordered < 2; is_ordered++) {
        load_battle(
            "objects: [{name: fort, kind: station, faction: red, position: [400, 0], radius: 20,\n"
            "  hull: 20, hardpoints: [{weapon: cannon, arc: 360}]}]\nships:\n"
            "- {name: a, class: fighter, faction: blue, position: [0, 0], orders: [%s]}\n",
            is_ordered ? "{order: attack, target: fort}" : "");
        play(40);
        EXPECT_IS(hits_on("a") > 0, is_ordered);
        EXPECT_IS(latest_event(VH_EVENT_ORDER_ENDED, "a").outcome,
                  is_ordered ? VH_OUTCOME_DONE : VH_OUTCOME_NONE);
    }
}
