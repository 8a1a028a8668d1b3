/* Guns neither stay silent nor waste their shots: reach, hollow hulls, scrap, crossing friends and
 * the choice of another target. */
#include "support/battle.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

/* A fixed platform at the origin, whose hardpoint is the first argument of the format. */
#define PLATFORM(classes)                                                                          \
    "classes:\n  own: {extends: buoy, hardpoints: [{%s}]}\n" classes                               \
    "ships:\n- {name: a, class: own, faction: blue, position: [0, 0]}\n"

static const char *const TURRETS[] = {"weapon: laser, arc: 360", "weapon: cannon, arc: 360",
                                      "weapon: missile, arc: 360"};

Test(fire_control, range_runs_from_the_muzzle)
{
    for (int i = 0; i < 8; i++) {
        int side = i % 2 ? 1 : -1, is_in_range = i / 2 % 2;
        load_battle("classes:\n  own: {extends: buoy, radius: 200, turn_rate: 0, hardpoints:\n"
                    "    [{weapon: laser, arc: 360, position: [%d, 0], secondary: %s}]}\nships:\n"
                    "- {name: a, class: own, faction: blue, position: [0, 0]}\n"
                    "- {name: t, class: buoy, faction: red, position: [%d, 0]}\n",
                    side > 0 ? 200 : -40, i / 4 ? "true" : "false",
                    (side > 0 ? 352 : 112) + (is_in_range ? 0 : 2));
        play(2);
        EXPECT_IS(shots_by("a") > 0, is_in_range);
        EXPECT_IS(hits_on("t"), shots_by("a"));
    }
}

Test(fire_control, a_narrow_gun_on_a_wingtip_is_brought_to_bear)
{
    load_battle(PLATFORM("") "- {name: t, class: buoy, faction: red, position: [100, 0]}\n",
                "weapon: laser, arc: 4, position: [0, 30]");
    play(6);
    EXPECT_AT_LEAST(hits_on("t"), 8);
}

/* The shell flies 300 in 1.5 s, in which the target gains 90. */
Test(fire_control, no_shot_is_fired_that_would_fall_short)
{
    for (int start = 190; start <= 230; start += 40) {
        load_battle(
            PLATFORM("") "- {name: t, class: hulk, faction: red, position: [%d, 0],\n"
                         "   velocity: [60, 0], orders: [{order: hold_course, heading: 0}]}\n",
            TURRETS[1], start);
        play(1);
        EXPECT_IS(reason_on("a", VH_TOPIC_FIRE), VH_REASON_WOULD_OUTRUN);
        play(3);
        EXPECT_IS(shots_by("a"), start < 210);
        EXPECT_IS(hits_on("t"), shots_by("a"));
    }
}

/* An open square of plates, 22 across, with the core in the middle of one side. */
#define FRAME                                                                                      \
    "parts:\n  core: {role: core, mass: 1, hull: 100000}\n"                                        \
    "  bar: {role: armour, size: [11, 1], mass: 11, hull: 100000}\n"                               \
    "  stub: {role: armour, size: [4, 1], mass: 4, hull: 100000}\n"                                \
    "  side: {role: armour, size: [9, 1], mass: 9, hull: 100000}\n"
#define FRAME_CLASS                                                                                \
    "  frame: {max_speed: 5, sensor_range: 10, layout: [{part: core, cell: [0, 0]},\n"             \
    "    {part: stub, cell: [0, 1], facing: 90}, {part: stub, cell: [0, -4], facing: 90},\n"       \
    "    {part: bar, cell: [0, 5]}, {part: bar, cell: [0, -5]},\n"                                 \
    "    {part: side, cell: [10, -4], facing: 90}]}\n"

Test(fire_control, every_kind_of_shot_hits_a_hollow_ship_from_above)
{
    static const char *const GUNS[] = {"weapon: laser, arc: 360", "weapon: cannon, arc: 360",
                                       "weapon: missile, arc: 360", "weapon: cannon, arc: 2"};
    for (int i = 0; i < COUNT(GUNS); i++) {
        load_battle(FRAME PLATFORM(FRAME_CLASS) "- {name: t, class: frame, faction: red,\n"
                                                "   position: [20, 10, -140], heading: 30}\n",
                    GUNS[i]);
        play(8);
        uint32_t shots = shots_by("a");
        play(2);
        EXPECT_AT_LEAST(shots, 7);
        EXPECT_AT_LEAST(hits_on("t"), shots);
    }
}

Test(fire_control, guns_break_scrap_that_is_in_the_way)
{
    for (int i = 0; i < 2 * COUNT(TURRETS); i++) {
        load_battle(
            "ai: {shoot_through_scrap: %s}\n"
            "objects: [{name: junk, kind: scrap, position: [60, 0], radius: 4, hull: "
            "3}]\n" PLATFORM("") "- {name: t, class: buoy, faction: red, position: [120, 0]}\n",
            i % 2 ? "true" : "false", TURRETS[i / 2]);
        play(0.3);
        EXPECT_IS(reason_on("a", VH_TOPIC_FIRE),
                  i % 2 ? VH_REASON_FIRING_THROUGH_SCRAP : VH_REASON_LINE_BLOCKED);
        play(6);
        EXPECT_IS(hits_on("t") > 0, i % 2);
    }
}

Test(fire_control, a_ship_flies_round_scrap_that_is_too_tough)
{
    load_battle("objects: [{name: junk, kind: scrap, position: [50, 0], radius: 8, hull: 9000}]\n"
                "ships:\n- {name: a, class: fighter, faction: blue, position: [0, 0]}\n"
                "- {name: t, class: buoy, faction: red, position: [95, 0]}\n");
    play(20);
    EXPECT_AT_LEAST(hits_on("t"), 20);
}

Test(fire_control, no_shell_bursts_on_scrap_beside_its_own_ship)
{
    load_battle(
        "weapons: {shell: {kind: projectile, damage: 5, reload: 1, range: 300, speed: 200,\n"
        "  blast_radius: 30}}\n"
        "objects: [{name: junk, kind: scrap, position: [20, 0], radius: 4, hull: 3}]\n" PLATFORM(
            "") "- {name: t, class: buoy, faction: red, position: [200, 0]}\n",
        "weapon: shell");
    play(3);
    EXPECT_IS(reason_on("a", VH_TOPIC_FIRE), VH_REASON_BLAST_ENDANGERS);
    EXPECT_IS(hits_on("a"), 0);
}

Test(fire_control, a_gun_whose_target_is_screened_fires_at_another)
{
    static const char *const GUNS[] = {
        "weapon: laser, arc: 360", "weapon: laser, arc: 360, secondary: true",
        "weapon: laser, arc: 360, traverse_rate: 45", "weapon: laser, arc: 10"};
    for (int i = 0; i < 2 * COUNT(GUNS); i++) {
        load_battle("ai: {switch_gun_targets: %s}\n" PLATFORM(
                        "") "- {name: b, class: barge, faction: blue, position: [50, 0]}\n"
                            "- {name: near, class: buoy, faction: red, position: [100, 0]}\n"
                            "- {name: far, class: buoy, faction: red, position: [0, 140]}\n",
                    i % 2 ? "true" : "false", GUNS[i / 2]);
        play(10);
        EXPECT_BETWEEN(hits_on("far"), i % 2 ? 13 : 0, i % 2 ? 20 : 0);
        EXPECT_IS(hits_on("b"), 0);
    }
}

/* A missile needs 5 s to get there, and one is enough. */
Test(fire_control, a_launcher_does_not_wait_for_a_doomed_target_to_die)
{
    static const char *const LAUNCHERS[] = {"weapon: missile, arc: 360",
                                            "weapon: missile, arc: 360, secondary: true",
                                            "weapon: missile, arc: 10"};
    for (int i = 0; i < COUNT(LAUNCHERS); i++) {
        load_battle(
            PLATFORM("  frail: {extends: buoy, hull: 40}\n") "- {name: t, class: frail, faction: "
                                                             "red, position: [500, 0]}\n"
                                                             "- {name: u, class: frail, faction: "
                                                             "red, position: [370, 370]}\n"
                                                             "- {name: v, class: frail, faction: "
                                                             "red, position: [0, 540]}\n",
            LAUNCHERS[i]);
        play(4.5);
        EXPECT_IS(shots_by("a"), 3);
        play(6);
        EXPECT_IS(shots_by("a"), 3);
        EXPECT_IS(events_of(VH_SIM_EVENT_DESTROYED, "v", NULL), 1);
    }
}

/* The last launcher faces away, so its missiles fly a curve. */
Test(fire_control, no_slow_shot_is_fired_into_a_friend_that_will_cross)
{
    static const char *const GUNS[] = {"weapon: slug, arc: 360", "weapon: missile, arc: 360",
                                       "weapon: missile, facing: 60, arc: 122"};
    for (int i = 0; i < COUNT(GUNS); i++) {
        load_battle(
            "weapons: {slug: {kind: projectile, damage: 1, reload: 0.3, range: 600, "
            "speed: 80}}\n" PLATFORM(
                "  ferry: {extends: hulk, radius: 25}\n") "- {name: t, class: buoy, faction: red, "
                                                          "position: [500, 0]}\n"
                                                          "- {name: b, class: ferry, faction: "
                                                          "blue, position: [400, -400],\n"
                                                          "   velocity: [0, 60], orders: [{order: "
                                                          "hold_course, heading: 90}]}\n",
            GUNS[i]);
        play(15);
        EXPECT_IS(hits_on("b"), 0);
        EXPECT_AT_LEAST(hits_on("t"), 7);
    }
}

Test(fire_control, a_missile_that_is_launched_at_a_passing_ship_hits)
{
    static const char *const LAUNCHERS[] = {"weapon: stiff, arc: 360", "weapon: stiff, arc: 10",
                                            "weapon: stiff, arc: 90"};
    for (int i = 0; i < 3 * COUNT(LAUNCHERS); i++) {
        load_battle(
            "weapons: {stiff: {kind: guided, damage: 1, reload: 0.5, range: 250, speed: 110,\n"
            "  turn_rate: %d}}\n" PLATFORM(
                "") "- {name: t, class: hulk, faction: red, position: [70, -300],\n"
                    "   velocity: [0, 60], orders: [{order: hold_course, heading: 90}]}\n",
            i % 3 * 25, LAUNCHERS[i / 3]);
        play(12);
        EXPECT_AT_LEAST(shots_by("a"), 8);
        EXPECT_IS(hits_on("t"), shots_by("a"));
    }
}

Test(fire_control, a_bomber_keeps_its_torpedoes_for_large_hulls)
{
    static const struct {
        const char *ai, *target, *gun, *order;
        int launches, strafes;
    } CASES[] = {
        {"", "buoy", "{weapon: laser}", "", 0, 1},
        {"", "barge", "{weapon: laser}", "", 1, 1},
        {"save_torpedoes: false", "buoy", "{weapon: laser}", "", 1, 1},
        {"", "buoy", "{weapon: laser}", "{order: attack, target: t}", 0, 1},
        {"", "buoy", "", "{order: attack, target: t}", 1, 0},
    };
    for (int i = 0; i < COUNT(CASES); i++) {
        load_battle("classes: {own: {extends: hulk, pursuit_class: bomber, ai: {%s},\n"
                    "  hardpoints: [{weapon: missile}, %s]}}\nships:\n"
                    "- {name: a, class: own, faction: blue, position: [0, 0], orders: [%s]}\n"
                    "- {name: t, class: %s, faction: red, position: [%d, 0]}\n",
                    CASES[i].ai, CASES[i].gun, CASES[i].order, CASES[i].target,
                    *CASES[i].order ? 500 : 45);
        play(15);
        EXPECT_IS(shots_from("a", 0, "t") > 0, CASES[i].launches);
        EXPECT_IS(shots_from("a", 1, "t") > 0, CASES[i].strafes);
    }
}

Test(fire_control, a_chaser_closes_until_its_missiles_can_catch_up)
{
    load_battle("classes: {own: {extends: hulk, turn_rate: 60, hardpoints: [{weapon: missile}]}}\n"
                "ships:\n- {name: a, class: own, faction: blue, position: [0, 0],\n"
                "   orders: [{order: attack, target: t}]}\n"
                "- {name: t, class: hulk, faction: red, position: [500, 0], velocity: [40, 0],\n"
                "   orders: [{order: hold_course, heading: 0, speed: 40}]}\n");
    play(40);
    EXPECT_AT_LEAST(hits_on("t"), 15);
}

Test(fire_control, a_holding_ship_turns_from_a_screened_threat_to_a_clear_one)
{
    load_battle("ships:\n- {name: a, class: fighter, faction: blue, position: [0, 0],\n"
                "   orders: [hold], ai: {aggressor: true}}\n"
                "- {name: b, class: barge, faction: blue, position: [50, 0]}\n"
                "- {name: near, class: buoy, faction: red, position: [100, 0]}\n"
                "- {name: far, class: buoy, faction: red, position: [0, 140]}\n");
    play(10);
    EXPECT_AT_LEAST(hits_on("far"), 15);
    EXPECT_IS(hits_on("b"), 0);
}

Test(fire_control, a_closing_ship_does_not_launch_a_scarce_shot_from_the_edge_of_its_range)
{
    load_battle(
        "weapons: {torpedo: {kind: guided, damage: 1, reload: 9, range: 300, speed: 100,\n"
        "  ammo: 1}}\nclasses: {own: {extends: hulk, hardpoints: [{weapon: torpedo}]}}\n"
        "ships:\n- {name: a, class: own, faction: blue, position: [0, 0], velocity: [60, 0],\n"
        "   orders: [{order: hold_course, heading: 0}]}\n"
        "- {name: t, class: barge, faction: red, position: [512, 0]}\n");
    play(5);
    EXPECT_BETWEEN(500 - latest_event(VH_SIM_EVENT_FIRED, "a").position.x, 260, 270);
}
