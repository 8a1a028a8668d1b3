/* Ships fly so that their guns bear: on the way in, round obstacles, and while they give ground. */
#include "support/battle.h"

/* The seconds from the target's coming within the laser's reach to the first shot. */
static double delay_of_first_shot(const char *settings, const char *hull, const char *foe)
{
    load_battle("%sclasses: {own: {extends: fighter, %s}}\nships:\n"
                "- {name: a, class: own, faction: blue, position: [0, 0], heading: 40}\n"
                "- {name: t, class: %s, faction: red, position: [700, 100], heading: 200}\n",
                settings, hull, foe);
    double delay = 0;
    for (int step = 0; step < 600 && shots_by("a") == 0; step++) {
        delay += distance_between("a", "t") - 3 <= 150 ? 0.05 : 0;
        play(0.05);
    }
    EXPECT_AT_LEAST(shots_by("a"), 1);
    return delay;
}

Test(guns_on, a_ship_fires_as_its_target_comes_into_reach)
{
    static const char *const HULLS[] = {"strafe: 0", "strafe: 8", "turn_rate: 50",
                                        "max_speed: 150"};
    for (int i = 0; i < 8; i++) {
        EXPECT_AT_MOST(delay_of_first_shot("", HULLS[i / 2], i % 2 ? "own" : "buoy"), 0.15);
        /* It goes on firing: 6 shots are all that the laser can add. */
        play(3);
        EXPECT_AT_LEAST(shots_by("a"), 6);
    }
}

Test(guns_on, braking_at_the_last_moment_costs_the_first_shots)
{
    EXPECT_AT_LEAST(delay_of_first_shot("ai: {brake_early: false}\n", "strafe: 0", "buoy"), 1);
}

Test(guns_on, a_ship_that_turns_slowly_keeps_pace_with_a_drifting_target)
{
    static const char *const DRIFTS[] = {"0, 15", "-15, 0", "-9, 9"};
    for (int i = 0; i < 3; i++) {
        load_battle(
            "tick_rate: 20\nclasses:\n"
            "  slow: {extends: barge, flight: inertial, max_speed: 35, turn_rate: 5,\n"
            "         hardpoints: [{weapon: laser, arc: 360}]}\n"
            "  wreck: {extends: barge, flight: inertial, acceleration: 0}\n"
            "ships:\n- {name: a, class: slow, faction: blue, position: [0, 0]}\n"
            "- {name: t, class: wreck, faction: red, position: [1200, 0], velocity: [%s]}\n",
            DRIFTS[i]);
        play(300);
        EXPECT_AT_MOST(play_and_log("a", "t", 200).distance.most - 12, 150);
    }
}

Test(guns_on, a_hull_comes_about_only_if_it_can_do_so_between_rolls)
{
    /* A half turn takes 13 s or 11 s, and rolls are 12 s apart. */
    for (int turn_rate = 14; turn_rate <= 16; turn_rate += 2) {
        load_battle(
            "dimensions: 2\nclasses:\n  own: {extends: frigate, turn_rate: %d}\n"
            "  fort: {extends: barge, max_speed: 0, hardpoints: [{weapon: cannon, arc: 360}]}\n"
            "ships:\n- {name: a, class: own, faction: blue, position: [0, 0], heading: 90}\n"
            "- {name: t, class: fort, faction: red, position: [260, 0]}\n",
            turn_rate);
        play(40);
        EXPECT_AT_LEAST(hits_on("a"), 30);
        EXPECT_IS(events_of(VH_EVENT_ROLLED, "a", NULL) > 0, turn_rate == 16);
    }
}

Test(guns_on, a_broadside_ship_fires_from_where_it_lies_when_rocks_block_its_circle)
{
    static const char *const MODELS[] = {"flight: naval", "flight: inertial, strafe: 2"};
    for (int i = 0; i < 4; i++) {
        load_battle("tick_rate: 20\ndimensions: %d\nclasses: {own: {extends: frigate, %s}}\n"
                    "objects:\n- {name: p, kind: planet, position: [0, 260], radius: 200}\n"
                    "- {name: q, kind: asteroid, position: [0, -220], radius: 160}\n"
                    "ships:\n- {name: a, class: own, faction: blue, position: [-700, 20]}\n"
                    "- {name: t, class: barge, faction: red, position: [0, 0]}\n",
                    2 + i / 2, MODELS[i % 2]);
        play(120);
        uint32_t before = hits_on("t");
        play(100);
        EXPECT_AT_LEAST(hits_on("t") - before, 180);
        EXPECT_IS(reason_on("a", VH_TOPIC_FLANK), VH_REASON_HEMMED_IN);
    }
}

Test(guns_on, narrow_arcs_bear_on_a_target_that_flies_a_circle)
{
    static const char *const MODELS[] = {"naval", "inertial"};
    for (int i = 0; i < 4; i++) {
        load_battle(
            "tick_rate: 20\ndimensions: %d\nclasses:\n"
            "  own: {extends: barge, flight: %s, max_speed: 36, acceleration: 12, turn_rate: 25,\n"
            "        hardpoints: [{weapon: laser, facing: 90, arc: 24},\n"
            "                     {weapon: laser, facing: 270, arc: 24}]}\n"
            "  runner: {extends: barge, max_speed: 27, turn_rate: 40}\n"
            "objects: [{name: mark, kind: beacon, position: [0, 0]}]\n"
            "ships:\n- {name: a, class: own, faction: blue, position: [0, 0],\n"
            "   orders: [{order: attack, target: t}]}\n"
            "- {name: t, class: runner, faction: red, position: [350, 0], heading: 90,\n"
            "   orders: [{order: orbit, target: mark, radius: 350}]}\n",
            2 + i / 2, MODELS[i % 2]);
        play(200);
        /* One laser can fire 400. An inertial hull has to turn away to follow the circle. */
        EXPECT_AT_LEAST(hits_on("t"), i % 2 ? 100 : 300);
    }
}

static void stand_off_from(int speed)
{
    load_battle("tick_rate: 20\nclasses:\n"
                "  own: {extends: barge, max_speed: 50, acceleration: 4, turn_rate: 25,\n"
                "        hardpoints: [{weapon: rifle, arc: 20}], ai: {combat_style: stand_off}}\n"
                "  pursuer: {extends: barge, max_speed: %d, turn_rate: 20,\n"
                "            hardpoints: [{weapon: knife, arc: 360}]}\n"
                "weapons: {knife: {kind: beam, damage: 1, reload: 1, range: 70},\n"
                "          rifle: {kind: beam, damage: 1, reload: 0.5, range: 550}}\n"
                "ships:\n- {name: a, class: own, faction: blue, position: [0, 0]}\n"
                "- {name: t, class: pursuer, faction: red, position: [800, 0], heading: 180,\n"
                "   orders: [{order: attack, target: a}]}\n",
                speed);
    play(50);
}

Test(guns_on, a_naval_ship_that_stands_off_runs_and_fires_by_turns)
{
    stand_off_from(27);
    uint32_t before = hits_on("t");
    play(150);
    EXPECT_AT_LEAST(hits_on("t") - before, 30);
    EXPECT_IS(hits_on("a"), 0);
}

Test(guns_on, it_stands_and_fights_a_pursuer_that_it_cannot_outrun)
{
    stand_off_from(55);
    uint32_t before = hits_on("t");
    play(50);
    EXPECT_AT_LEAST(hits_on("t") - before, 80);
}

Test(guns_on, a_ship_reloads_while_it_comes_about)
{
    for (int i = 0; i < 3; i++) {
        /* No gun bears for 80 degrees, which takes as long as a reload. */
        load_battle(
            "dimensions: 2\nweapons: {heavy: {kind: beam, damage: 1, reload: 4, range: 300}}\n"
            "classes:\n  own: {extends: barge, turn_rate: 20, ai: {roll_cooldown: %d},\n"
            "        hardpoints: [{weapon: heavy, facing: 90, arc: 100},\n"
            "                     {weapon: heavy, facing: 270, arc: 100}]}\n"
            "  fort: {extends: barge, max_speed: 0, hardpoints: [{weapon: cannon, arc: 360}]}\n"
            "ships:\n- {name: a, class: own, faction: blue, position: [0, 0], heading: 90}\n"
            "- {name: t, class: fort, faction: red, position: [260, 0]}\n",
            13 + i);
        play(200);
        EXPECT_AT_LEAST(events_of(VH_EVENT_ROLLED, "a", NULL), 10);
        /* On one flank all the time, it would fire 50. */
        EXPECT_AT_LEAST(hits_on("t"), 47);
    }
}

Test(guns_on, a_ship_goes_round_a_wall_of_friends_and_turns_back_from_a_planet)
{
    static const char *const HULLS[] = {"fighter", "frigate", "drifter"};
    for (int i = 0; i < 9; i++) {
        load_battle("tick_rate: 20\ndimensions: 2\n"
                    "classes: {drifter: {extends: frigate, flight: inertial}}\n"
                    "objects: [{name: p, kind: planet, position: [0, %d], radius: 400}]\n"
                    "ships:\n- {name: a, class: %s, faction: blue, position: [-500, 5]}\n"
                    "- {name: t, class: barge, faction: red, position: [0, 0]}\n"
                    "- {name: w1, class: barge, faction: blue, position: [-45, 24]}\n"
                    "- {name: w2, class: barge, faction: blue, position: [-50, 0]}\n"
                    "- {name: w3, class: barge, faction: blue, position: [-45, -24]}\n",
                    (int[]){5000, 440, -440}[i / 3], HULLS[i % 3]);
        play(300);
        EXPECT_AT_LEAST(hits_on("t"), 100);
    }
}

Test(guns_on, a_ship_that_cannot_fire_abeam_does_not_fight_broadside)
{
    for (int arc = 20; arc <= 200; arc += 180) {
        load_battle("classes: {own: {extends: barge, ai: {combat_style: broadside},\n"
                    "                hardpoints: [{weapon: cannon, arc: %d}]}}\n"
                    "ships:\n- {name: a, class: own, faction: blue, position: [0, 0]}\n"
                    "- {name: t, class: barge, faction: red, position: [400, 0]}\n",
                    arc);
        play(60);
        EXPECT_AT_LEAST(hits_on("t"), 60);
        EXPECT_IS(status_named("a").activity,
                  arc < 180 ? VH_ACTIVITY_HEAD_ON : VH_ACTIVITY_BROADSIDE);
    }
}

Test(guns_on, a_large_hull_turns_the_side_that_has_its_turret_to_the_target)
{
    static const char *const TURRETS[] = {"{weapon: laser, arc: 360, position: [-250, 0]}",
                                          "{weapon: laser, arc: 360, position: [0, 250]}",
                                          ("{weapon: laser, arc: 360, position: [0, -250]}, "
                                           "{weapon: laser, arc: 360, position: [0, 250]}")};
    for (int i = 0; i < 6; i++) {
        load_battle("tick_rate: 20\n"
                    "classes: {own: {extends: barge, flight: %s, radius: 250, hardpoints: [%s]}}\n"
                    "ships:\n- {name: a, class: own, faction: blue, position: [0, 0]}\n"
                    "- {name: t, class: barge, faction: red, position: [900, 0]}\n",
                    i % 2 ? "naval" : "inertial", TURRETS[i / 2]);
        /* The hulls would touch at 262. */
        EXPECT_AT_LEAST(play_and_log("a", "t", 200).distance.least, 263);
        EXPECT_AT_LEAST(hits_on("t"), 200);
    }
}
