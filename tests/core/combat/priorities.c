/* Whom a ship and its guns choose, when targets have weights. */
#include "support/battle.h"

#include <string.h>

#define NEAR_AND_FAR                                                                               \
    "- {name: near, class: buoy, faction: red, position: [100, 0]}\n"                              \
    "- {name: far, class: buoy, faction: red, position: [0, 250], tags: [prize, slow]}\n"

Test(priorities, a_weight_makes_a_target_count_as_so_many_times_as_near)
{
    /* The ranges are 97 and 247. */
    static const struct {
        const char *world, *own, *lock;
    } CASES[] = {{"{}", "{}", "near"},
                 {"{prize: 2.5}", "{}", "near"},
                 {"{prize: 2.6}", "{}", "far"},
                 {"{prize: 2}", "{slow: 2}", "far"},
                 {"{prize: 9}", "{prize: 2}", "near"},
                 {"{prize: 9}", "{slow: 0}", "near"},
                 {"{buoy: 9}", "{prize: 2}", "near"},
                 {"{fighter: 0}", "{prize: 9}", ""}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        load_battle("ai: {priorities: %s}\nships:\n- {name: a, class: tower, faction: blue, "
                    "position: [0, 0], ai: {priorities: %s}}\n" NEAR_AND_FAR,
                    CASES[i].world, CASES[i].own);
        play(1);
        EXPECT_LOCK("a", CASES[i].lock);
        EXPECT_IS(reason_on("a", VH_TOPIC_LOCK) == VH_REASON_PRIORITY, *CASES[i].lock == 'f');
    }
}

Test(priorities, every_pilot_follows_changes_of_weight_and_attraction)
{
    static const char *const PILOTS[] = {"basic", "rookie", "regular", "veteran", "ace"};
    for (size_t i = 0; i < sizeof PILOTS / sizeof *PILOTS; i++) {
        load_battle("ships:\n- {name: a, class: fighter, faction: blue, position: [0, 0], "
                    "ai: {pilot: %s}}\n" NEAR_AND_FAR,
                    PILOTS[i]);
        play(3);
        EXPECT_LOCK("a", "near");
        vh_setting_set(battle_world(), id_named("far"), "attraction", 50);
        play(3);
        EXPECT_LOCK("a", "far");
        vh_priority_set(battle_world(), id_named("a"), "slow", 0);
        play(3);
        EXPECT_LOCK("a", "near");
        vh_world_add_tag(battle_world(), id_named("near"), "slow");
        play(1);
        EXPECT_LOCK("a", "");
        EXPECT_IS(reason_on("a", VH_TOPIC_LOCK), VH_REASON_SPARED);
    }
}

Test(priorities, a_weight_of_0_spares_an_attacker_unless_an_order_names_it)
{
    static const char *const ORDERS[] = {"",
                                         "sentry",
                                         "wander",
                                         "attack_nearest_target",
                                         "{order: guard, target: home}",
                                         "{order: goto_pos, position: [90, 9]}",
                                         "{order: attack, target: t}"};
    for (size_t i = 0; i < 2 * sizeof ORDERS / sizeof *ORDERS; i++) {
        load_battle("classes: {own: {extends: hulk, hardpoints: [{weapon: laser, arc: 360},\n"
                    "  {weapon: flak, arc: 360, secondary: true}]}}\n"
                    "objects: [{name: home, kind: station, faction: blue, position: [0, -60]}]\n"
                    "ships:\n- {name: a, class: own, faction: blue, position: [0, 0], "
                    "orders: [%s], ai: {aggressor: true, priorities: {tower: %d}}}\n"
                    "- {name: t, class: tower, faction: red, position: [60, 0], "
                    "ai: {attraction: %d}}\n",
                    ORDERS[i / 2], i % 2 == 0, i % 2 == 1);
        play(5);
        bool is_named = strstr(ORDERS[i / 2], "target: t") != NULL;
        EXPECT_AT_LEAST(hits_on("a"), 1);
        EXPECT_IS(shots_by("a") > 0, is_named);
        EXPECT_LOCK("a", is_named ? "t" : "");
    }
}

Test(priorities, a_spared_enemy_is_kept_out_of_the_line_of_fire)
{
    load_battle("ships:\n- {name: a, class: tower, faction: blue, position: [0, 0], "
                "ai: {priorities: {hospital: 0}}}\n"
                "- {name: ward, class: buoy, faction: red, position: [50, 0], tags: hospital}\n"
                "- {name: t, class: buoy, faction: red, position: [100, 0]}\n");
    play(3);
    EXPECT_LOCK("a", "t");
    EXPECT_IS(hits_on("ward"), 0);
}

Test(priorities, a_weapon_takes_its_turret_off_the_lock_but_not_off_an_ordered_target)
{
    for (int i = 0; i < 8; i++) {
        bool is_secondary = i & 1, is_ordered = i & 2;
        load_battle(
            "weapons: {picky: {extends: cannon, reload: %g, priorities: {prize: 4}}}\n"
            "classes: {own: {extends: buoy, hardpoints: [{weapon: laser, arc: 360},\n"
            "  {weapon: picky, arc: 360, secondary: %d}]}}\nships:\n"
            "- {name: a, class: own, faction: blue, position: [0, 0], ai: {aggressor: true},"
            " orders: [%s]}\n" NEAR_AND_FAR,
            i & 4 ? 0.1 : 1.0, is_secondary, is_ordered ? "{order: attack, target: near}" : "");
        play(1.5);
        uint32_t at_near = shots_from("a", 1, "near"), at_far = shots_from("a", 1, "far");
        play(5);
        bool turns_away = is_secondary || !is_ordered;
        EXPECT_IS(shots_from("a", 1, "far") > at_far, turns_away);
        EXPECT_IS(shots_from("a", 1, "near") > at_near, !turns_away);
        EXPECT_IS(shots_from("a", 0, "far"), 0);
    }
}

Test(priorities, a_ship_does_not_lock_what_all_its_weapons_spare)
{
    load_battle("weapons: {laser: {extends: laser, priorities: {prize: 0}}}\nships:\n"
                "- {name: a, class: fighter, faction: blue, position: [0, 240]}\n" NEAR_AND_FAR);
    play(2);
    EXPECT_LOCK("a", "near");
    EXPECT_IS(hits_on("far"), 0);
}

Test(priorities, a_sentry_and_a_turret_without_a_lock_go_by_weight)
{
    load_battle("ai: {aggressor: true, sentry_range: 300, priorities: {prize: 4}}\n"
                "classes: {own: {extends: buoy, hardpoints: [{weapon: cannon, arc: 360, "
                "secondary: true}]}}\nships:\n"
                "- {name: a, class: own, faction: blue, position: [0, 0]}\n"
                "- {name: b, class: tower, faction: blue, position: [0, -9], orders: "
                "sentry}\n" NEAR_AND_FAR);
    play(5);
    EXPECT_AT_LEAST(shots_from("a", 0, "far"), 9);
    EXPECT_LOCK("b", "far");
}

Test(priorities, a_prize_is_found_beyond_a_crowd)
{
    load_battle("ships:\n- {name: a, class: tower, faction: blue, position: [0, 0], "
                "ai: {priorities: {prize: 1000}}}\n"
                "- {name: crowd, class: buoy, faction: red, position: [500, 0], count: 900}\n"
                "- {name: far, class: buoy, faction: red, position: [1900, 0], tags: prize}\n");
    play(0.6);
    EXPECT_LOCK("a", "far");
}

Test(priorities, a_ship_that_returns_has_its_tags_and_priorities)
{
    load_battle("ships: [{name: a, class: tower, faction: blue, position: [0, 0], returns: 1,\n"
                "         tags: hero, ai: {priorities: {buoy: 3}}}]\n"
                "script: [{at: 0.1, do: destroy, target: a}]\n");
    vh_id first = id_named("a");
    play(2);
    vh_id second = vh_world_find(battle_world(), VH_ID_SHIP, "a");
    double weight = 0;
    vh_priority_get(battle_world(), second, "buoy", &weight);
    EXPECT_IS(second != first && vh_world_has_tag(battle_world(), second, "hero"), 1);
    EXPECT_IS(weight, 3);
}

Test(priorities, a_tag_that_nothing_carries_gets_one_warning)
{
    char text[2048];
    uint32_t length;
    load_battle("ai: {priorities: {prize: 2, bomber: 2, frigate: 2, prise: 2}}\nships:\n"
                "- {name: a, class: tower, faction: blue, position: [0, 0], "
                "ai: {priorities: {prise: 3}}}\n" NEAR_AND_FAR);
    cr_assert_eq(vh_sim_warnings(battle_sim(), text, sizeof text, &length), VH_OK);
    const char *name = strstr(text, "name `");
    cr_expect(name && name == strstr(text, "name `prise`") && !strstr(name + 1, "name `"), "%s",
              text);
}
