/* How a ship flies in a fight. */
#include "support/battle.h"

static const char *const MODELS[] = {"flight: naval", "flight: inertial", "strafe: 15"};
static const char *const STYLES[] = {"head_on", "broadside", "flyby", "stand_off"};

Test(styles, skill_sets_the_fighting_range)
{
    static const double CASES[][3] = {
        {1000, 0.2, 0.95}, {600, 0.2, 0.95}, {24, 5, 0.6}, {0, 5, 0.6}};
    for (int i = 0; i < 4; i++) {
        load_battle("classes: {foe: {extends: buoy, turn_rate: %g}}\nships:\n"
                    "- {name: a, class: fighter, faction: blue, position: [0, 0]}\n"
                    "- {name: t, class: foe, faction: red, position: [600, 0]}\n",
                    CASES[i][0]);
        play(40);
        double range = 150 * CASES[i][2];
        EXPECT_BETWEEN(status_named("a").skill, CASES[i][1] - 1e-6, CASES[i][1] + 1e-6);
        EXPECT_BETWEEN(distance_between("a", "t") - 3, 0.9 * range, 1.06 * range);
    }
}

Test(styles, a_weapon_abeam_makes_a_broadside)
{
    static const int CASES[][2] = {{59, VH_SIDE_NONE},       {60, VH_SIDE_PORT},
                                   {120, VH_SIDE_PORT},      {180, VH_SIDE_NONE},
                                   {240, VH_SIDE_STARBOARD}, {-60, VH_SIDE_STARBOARD}};
    for (int i = 0; i < 18; i++) {
        load_battle(
            "classes: {own: {extends: hulk, %s, hardpoints: [{weapon: laser, facing: %d}]}}\n"
            "ships:\n- {name: a, class: own, faction: blue, position: [0, 0]}\n"
            "- {name: t, class: buoy, faction: red, position: [400, 0]}\n",
            MODELS[i / 6], CASES[i % 6][0]);
        play(60);
        EXPECT_IS(status_named("a").flank, CASES[i % 6][1]);
        EXPECT_AT_LEAST(hits_on("t"), 50);
    }
}

Test(styles, a_flyby_makes_repeated_runs_and_breaks_off_in_time)
{
    for (int i = 0; i < 12; i++) {
        load_battle(
            "dimensions: %d\nclasses: {own: {extends: fighter, %s, ai: {combat_style: flyby}}}\n"
            "ships:\n- {name: a, class: own, faction: blue, position: [0, 0]}\n"
            "- {name: t, class: barge, faction: red, position: [600, 0], heading: 150,\n"
            "   orders: [%s]}\n",
            2 + i % 2, MODELS[i / 4], i % 4 < 2 ? "wait" : "{order: hold_course, heading: 150}");
        for (int spell = 0; spell < 3; spell++) {
            uint32_t hits = hits_on("t");
            flight_log log = play_and_log("a", "t", 40);
            EXPECT_BETWEEN(log.distance.least, 15, 100);
            EXPECT_AT_LEAST(log.distance.most, 150);
            EXPECT_AT_LEAST(hits_on("t") - hits, 4);
        }
    }
}

Test(styles, stand_off_keeps_its_range_from_a_slower_pursuer_and_still_fires)
{
    for (int i = 0; i < 3; i++) {
        load_battle("classes:\n"
                    "  own: {extends: hulk, %s, hardpoints: [{weapon: cannon}], ai: {combat_style: "
                    "stand_off}}\n"
                    "  brawler: {extends: fighter, flight: naval, max_speed: 15}\n"
                    "ships:\n- {name: a, class: own, faction: blue, position: [0, 0]}\n"
                    "- {name: t, class: brawler, faction: red, position: [600, 0], heading: 180,\n"
                    "   orders: [{order: attack, target: a}]}\n",
                    MODELS[i]);
        EXPECT_AT_LEAST(play_and_log("a", "t", 120).distance.least, 160);
        EXPECT_IS(hits_on("a"), 0);
        EXPECT_AT_LEAST(hits_on("t"), 60);
    }
}

Test(styles, a_broadside_fights_above_or_below_within_reach)
{
    load_battle("ai: {vertical_flip: 0}\nships:\n"
                "- {name: a, class: frigate, faction: blue, position: [0, 0]}\n"
                "- {name: t, class: barge, faction: red, position: [600, 0]}\n");
    play(120);
    flight_log log = play_and_log("a", "t", 120);
    EXPECT_BETWEEN(fabs(log.altitude.least), 20, 40);
    EXPECT_BETWEEN(fabs(log.altitude.most), 20, 40);
    EXPECT_BETWEEN(log.distance.most - 12, 250, 300);
}

Test(styles, a_battered_flank_is_turned_away_at_most_once_in_twelve_seconds)
{
    for (int i = 0; i < 4; i++) {
        load_battle(
            "dimensions: %d\nai: {evasive_roll: %s}\nclasses:\n"
            "  own: {extends: frigate, turn_rate: 45}\n"
            "  fort: {extends: buoy, pursuit_class: capital, hardpoints: [{weapon: cannon, arc: "
            "360}]}\n"
            "ships:\n- {name: a, class: own, faction: blue, position: [0, 0], heading: 90}\n"
            "- {name: t, class: fort, faction: red, position: [280, 0]}\n",
            2 + i / 2, i % 2 ? "true" : "false");
        play(60);
        EXPECT_BETWEEN(events_of(VH_EVENT_ROLLED, "a", NULL), i % 2 ? 3 : 0, i % 2 ? 5 : 0);
        EXPECT_AT_LEAST(hits_on("t"), 60);
    }
}

Test(styles, range_is_kept_from_the_surface_of_a_capsule)
{
    for (int i = 0; i < 3; i++) {
        load_battle("classes:\n  own: {extends: fighter, %s}\n"
                    "  long: {extends: buoy, turn_rate: 1, radius: 10, length: 600}\n"
                    "ships:\n- {name: a, class: own, faction: blue, position: [0, 0]}\n"
                    "- {name: t, class: long, faction: red, position: [900, 0]}\n",
                    MODELS[i]);
        play(40);
        vh_vec3 place = body_named("a").position;
        vh_vec3 on_spine = vh_vec(vh_clamp(place.x, 600, 1200), 0, 0);
        EXPECT_BETWEEN(vh_distance(place, on_spine) - 10, 75, 105);
        EXPECT_AT_LEAST(hits_on("t"), 50);
    }
}

Test(styles, every_style_copes_with_zeroes_and_with_ships_at_one_point)
{
    static const char *const LACKS[] = {"mass: 1", "turn_rate: 0", "acceleration: 0",
                                        "max_speed: 0, acceleration: 0", "roll_rate: 0"};
    for (int i = 0; i < 60; i++) {
        load_battle(
            "weapons: {toy: {kind: projectile, damage: 0, reload: 1, range: 100, speed: 100}}\n"
            "classes: {own: {extends: hulk, %s, %s, ai: {combat_style: %s},\n"
            "  hardpoints: [{weapon: toy, arc: 360}]}}\n"
            "ships:\n- {name: a, class: own, faction: blue, position: [5, 5]}\n"
            "- {name: t, class: own, faction: red, position: [5, 5]}\n",
            MODELS[i % 3], LACKS[i % 5], STYLES[i % 4]);
        EXPECT_AT_MOST(play_and_log("a", "t", 10).speed.most, 60.001);
        EXPECT_AT_LEAST(shots_by("a"), 1);
    }
}

/* The hits that a ship lands in 90 s, with every length times `unit`, `origin` units out. */
static double hits_landed(int variant, double unit, double origin, int tick_rate)
{
    load_battle(
        "length_scale: %.17g\ntick_rate: %d\n"
        "weapons: {gun: {kind: projectile, damage: 1, reload: 0.5, range: %.17g, speed: %.17g}}\n"
        "classes:\n  foe: {flight: %s, radius: %.17g, hull: 1000, max_speed: %.17g,\n"
        "    acceleration: %.17g, turn_rate: 90, sensor_range: %.17g}\n"
        "  own: {extends: foe, ai: {combat_style: %s}, hardpoints: [{weapon: gun, facing: %d, "
        "arc: 60}]}\n"
        "ships:\n- {name: a, class: own, faction: blue, position: [%.17g, 0]}\n"
        "- {name: t, class: foe, faction: red, position: [%.17g, %.17g],\n"
        "   orders: [{order: hold_course, heading: 70, speed: %.17g}]}\n",
        unit, tick_rate, 200 * unit, 400 * unit, variant < 4 ? "naval" : "inertial", 5 * unit,
        50 * unit, 30 * unit, 2000 * unit, STYLES[variant % 4], variant % 4 == 1 ? 90 : 0,
        origin * unit, (origin + 500) * unit, 100 * unit, 8 * unit);
    play(90);
    return hits_on("t");
}

Test(styles, a_fight_does_not_depend_on_unit_origin_or_tick_rate)
{
    for (int variant = 0; variant < 8; variant++) {
        double usual = hits_landed(variant, 1, 0, 60), low = 0.85 * usual - 3,
               high = 1.15 * usual + 3;
        EXPECT_AT_LEAST(usual, 15);
        EXPECT_IS(hits_landed(variant, 1.0 / 1024, 0, 60), usual);
        EXPECT_BETWEEN(hits_landed(variant, 1000, 0, 60), low, high);
        EXPECT_BETWEEN(hits_landed(variant, 1, 1e9, 60), low, high);
        EXPECT_BETWEEN(hits_landed(variant, 1, 0, 10), low, high);
        EXPECT_BETWEEN(hits_landed(variant, 1, 0, 240), low, high);
    }
}

Test(styles, random_hulls_bring_their_guns_to_bear_in_every_style)
{
    for (uint32_t seed = 0; seed < 96; seed++) {
        uint64_t stream = vh_random_stream(seed, 1);
        double top = 30 + 100 * vh_random(&stream), thrust = top / (1 + 5 * vh_random(&stream));
        double turn = 20 + 160 * vh_random(&stream), heading = 360 * vh_random(&stream);
        load_battle(
            "seed: %u\ndimensions: %u\ntick_rate: 20\n"
            "classes: {own: {extends: hulk, %s, max_speed: %g, acceleration: %g, turn_rate: %g,\n"
            "  turn_acceleration: %g, ai: {combat_style: %s},\n"
            "  hardpoints: [{weapon: cannon, facing: %d, arc: 60, position: [2, 1]}]}}\n"
            "ships:\n- {name: a, class: own, faction: blue, position: [0, 0]}\n"
            "- {name: t, class: barge, faction: red, position: [600, 0], heading: %g,\n"
            "   orders: [{order: hold_course, heading: %g, speed: 8}]}\n",
            seed, 2 + seed / 12 % 2, MODELS[seed % 3], top, thrust, turn, 2 * turn,
            STYLES[seed % 4], seed % 4 == 1 ? 90 : 0, heading, heading);
        play(60);
        uint32_t hits = hits_on("t");
        EXPECT_AT_LEAST(play_and_log("a", "t", 120).distance.least, 15);
        /* Of 240 that the gun could fire. A flyby spends most of its time turned away. */
        EXPECT_AT_LEAST(hits_on("t") - hits, seed % 4 == 2 ? 15 : 120);
    }
}

Test(styles, the_fighting_range_is_outside_the_ships_own_blast)
{
    load_battle("weapons: {bomb: {kind: projectile, damage: 1, reload: 1, range: 100, speed: 300,\n"
                "                 blast_radius: 65}}\n"
                "classes: {own: {extends: hulk, hardpoints: [{weapon: bomb}]}}\nships:\n"
                "- {name: a, class: own, faction: blue, position: [-300, 0]}\n"
                "- {name: t, class: barge, faction: red, position: [0, 0], orders: [wait]}\n");
    play(20);
    uint32_t before = shots_by("a");
    EXPECT_AT_LEAST(play_and_log("a", "t", 40).distance.least, 12 + 65 + 3);
    EXPECT_AT_LEAST(shots_by("a") - before, 36);
}

Test(styles, a_broadside_without_strafe_keeps_firing_for_minutes_on_end)
{
    for (int turn_rate = 5; turn_rate <= 9; turn_rate++) {
        load_battle(
            "dimensions: %d\nclasses: {own: {extends: frigate, flight: inertial, turn_rate: %d}}\n"
            "ships:\n- {name: a, class: own, faction: blue, position: [-600, 100]}\n"
            "- {name: t, class: barge, faction: red, position: [0, 0], orders: [wait]}\n",
            2 + turn_rate % 2, turn_rate);
        play(180);
        uint32_t before = shots_by("a");
        play(360);
        EXPECT_AT_LEAST(shots_by("a") - before, 0.8 * 720);
    }
}
