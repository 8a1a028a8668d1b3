/* Which fights a ship takes on, and at what range, given what its weapons can do. */
#include "support/battle.h"

Test(judgement, a_ship_with_only_secondaries_stays_put_but_defends_itself)
{
    load_battle("classes: {tender: {extends: barge, hardpoints: [{weapon: flak, arc: 360, "
                "secondary: true}]}}\nships:\n"
                "- {name: a, class: tender, faction: blue, position: [0, 0]}\n"
                "- {name: far, class: barge, faction: red, position: [700, 0]}\n"
                "- {name: near, class: buoy, faction: red, position: [0, 80]}\n");
    EXPECT_AT_MOST(play_and_log("a", "far", 20).speed.most, 0);
    EXPECT_LOCK("a", "");
    EXPECT_AT_LEAST(hits_on("near"), 90);
}

Test(judgement, a_ship_whose_main_weapons_are_spent_shelters_though_its_flak_is_not)
{
    load_battle("classes: {raider: {extends: hulk, hardpoints: [{weapon: dart},\n"
                "  {weapon: flak, arc: 360, secondary: true}]}}\nships:\n"
                "- {name: a, class: raider, faction: blue, position: [0, 0], "
                "orders: [{order: attack, target: t}]}\n"
                "- {name: home, class: barge, faction: blue, position: [-400, 0]}\n"
                "- {name: t, class: tower, faction: red, position: [300, 0]}\n");
    play(40);
    EXPECT_IS(reason_on("a", VH_TOPIC_ORDER), VH_REASON_OUT_OF_AMMUNITION);
    EXPECT_IS(status_named("a").activity, VH_ACTIVITY_SHELTER);
    EXPECT_AT_MOST(distance_between("a", "home"), 100);
}

Test(judgement, a_ship_closes_until_most_of_its_damage_reaches)
{
    static const char *const MODELS[] = {"flight: naval", "flight: inertial", "strafe: 15"};
    static const char *const STYLES[] = {"head_on", "stand_off", "broadside"};
    for (int i = 0; i < 9; i++) {
        /* The mean range is 200, and the hammer does two thirds of the damage. */
        load_battle("ai: {combat_style: %s}\nweapons:\n"
                    "  hammer: {kind: beam, damage: 2, reload: 1, range: 50}\n"
                    "  needle: {kind: beam, damage: 1, reload: 1, range: 500}\n"
                    "classes: {own: {extends: hulk, %s, hardpoints:\n"
                    "  [{weapon: hammer, facing: %d, arc: 90}, {weapon: needle, arc: 360}]}}\n"
                    "ships:\n- {name: a, class: own, faction: blue, position: [0, 0]}\n"
                    "- {name: t, class: buoy, faction: red, position: [400, 100]}\n",
                    STYLES[i / 3], MODELS[i % 3], i / 3 == 2 ? 90 : 0);
        play(25);
        uint32_t before = shots_from("a", 0, "t");
        play(20);
        EXPECT_AT_LEAST(shots_from("a", 0, "t") - before, 18);
    }
}

Test(judgement, a_gun_on_the_bow_of_a_large_hull_reaches_from_there)
{
    load_battle("classes: {giant: {extends: barge, radius: 200,\n"
                "  hardpoints: [{weapon: laser, position: [200, 0]}]}}\nships:\n"
                "- {name: a, class: giant, faction: blue, position: [0, 0]}\n"
                "- {name: t, class: barge, faction: red, position: [700, 0]}\n");
    EXPECT_BETWEEN(play_and_log("a", "t", 100).distance.least - 12, 200, 200 + 150);
    EXPECT_AT_LEAST(hits_on("t"), 80);
}

/* Two lasers of 2 a second hold the places on a shielded target, and then `late` arrives. */
static void send_late(const char *settings, const char *shield, const char *hardpoints)
{
    load_battle("ai: {max_attackers: 2%s}\n"
                "weapons: {maul: {kind: beam, damage: 6, reload: 1, range: 150}}\nclasses:\n"
                "  boss: {extends: buoy, %s}\n  late: {extends: hulk, hardpoints: [%s]}\n"
                "ships:\n- {name: f, class: fighter, faction: blue, position: [0, 0], count: 2}\n"
                "- {name: late, class: late, faction: blue, position: [0, 300], arrives: 2}\n"
                "- {name: t, class: boss, faction: red, position: [300, 0]}\n",
                settings, shield, hardpoints);
    for (int tick = 0; tick < 40; tick++) {
        play(0.1);
        EXPECT_AT_MOST(locks_held_on("t"), 2);
    }
}

Test(judgement, a_place_under_the_cap_goes_to_a_ship_that_can_hurt_the_target)
{
    send_late("", "shield: 100, shield_regen: 5", "{weapon: maul}");
    EXPECT_LOCK("late", "t");
    EXPECT_LOCK("f-2", "t");
    EXPECT_IS(reason_on("f-1", VH_TOPIC_LOCK), VH_REASON_CANNOT_HURT);
    EXPECT_IS(status_named("f-1").activity, VH_ACTIVITY_RESERVE);

    /* One shot goes through this shield, however fast it recharges. */
    send_late("", "shield: 4, shield_regen: 50", "{weapon: maul}");
    EXPECT_LOCK("late", "t");
}

Test(judgement, no_place_changes_hands_for_nothing)
{
    send_late("", "shield: 100, shield_regen: 1", "{weapon: maul}");
    EXPECT_LOCK("late", "");
    /* Only one flank bears at a time. */
    send_late("", "shield: 100, shield_regen: 14",
              "{weapon: maul, facing: 90, arc: 90}, {weapon: maul, facing: 270, arc: 90}");
    EXPECT_LOCK("late", "");
    send_late(", yield_place: false", "shield: 100, shield_regen: 5", "{weapon: maul}");
    EXPECT_LOCK("late", "");
}

Test(judgement, the_places_go_to_ships_that_can_hurt_the_target_together)
{
    /* Two lasers do 4 a second, and two mauls 12. The shield regains 9. */
    load_battle("ai: {max_attackers: 2}\n"
                "weapons: {maul: {kind: beam, damage: 6, reload: 1, range: 150}}\nclasses:\n"
                "  boss: {extends: buoy, shield: 30, shield_regen: 9}\n"
                "  late: {extends: hulk, hardpoints: [{weapon: maul}]}\n"
                "ships:\n- {name: a, class: fighter, faction: blue, position: [0, 0]}\n"
                "- {name: b, class: fighter, faction: blue, position: [0, -40]}\n"
                "- {name: c, class: late, faction: blue, position: [0, 300], arrives: 1}\n"
                "- {name: d, class: late, faction: blue, position: [0, 340], arrives: 2}\n"
                "- {name: t, class: boss, faction: red, position: [130, 0]}\n");
    play(0.9);
    EXPECT_LOCK("a", "t");
    play(3);
    EXPECT_LOCK("c", "t");
    EXPECT_LOCK("d", "t");
    EXPECT_IS(locks_held_on("t"), 2);
}

Test(judgement, a_ship_that_spends_its_heavy_weapon_yields_its_place)
{
    load_battle("ai: {max_attackers: 1}\nweapons:\n"
                "  maul: {kind: beam, damage: 6, reload: 1, range: 150}\n"
                "  bomb: {kind: beam, damage: 6, reload: 1, range: 150, ammo: 4}\nclasses:\n"
                "  boss: {extends: buoy, shield: 100, shield_regen: 5}\n"
                "  first: {extends: hulk, hardpoints: [{weapon: bomb}, {weapon: laser}]}\n"
                "  late: {extends: hulk, hardpoints: [{weapon: maul}]}\n"
                "ships:\n- {name: first, class: first, faction: blue, position: [0, 0]}\n"
                "- {name: late, class: late, faction: blue, position: [0, 300], arrives: 1}\n"
                "- {name: t, class: boss, faction: red, position: [130, 0]}\n");
    play(2);
    EXPECT_LOCK("first", "t");
    play(4);
    EXPECT_LOCK("late", "t");
    EXPECT_LOCK("first", "");
}

Test(judgement, a_chase_stays_given_up_until_the_target_slows_or_comes_back)
{
    static const char *const AFTERWARDS[] = {"heading: 0, speed: 30", "heading: 180"};
    for (int i = 0; i < 2; i++) {
        load_battle(
            "tick_rate: 20\nclasses:\n  hunter: {extends: fighter, sensor_range: 50000}\n"
            "  runner: {extends: hulk, flight: naval}\n"
            "ships:\n- {name: a, class: hunter, faction: blue, position: [0, 0]}\n"
            "- {name: t, class: runner, faction: red, position: [500, 0], orders: [\n"
            "  {order: hold_course, heading: 0, duration: 150}, {order: hold_course, %s}]}\n",
            AFTERWARDS[i]);
        play(40);
        EXPECT_IS(reason_on("a", VH_TOPIC_LOCK), VH_REASON_NO_PROGRESS);
        EXPECT_AT_MOST(play_and_log("a", "t", 109).speed.most, 0.1);
        play(6);
        EXPECT_LOCK("a", "t");
    }
}
