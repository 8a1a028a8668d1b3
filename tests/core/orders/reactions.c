/* How ships under orders react to attacks and threats. */
#include "support/battle.h"

#include <string.h>

static bool explains(const char *ship, const char *words)
{
    char text[2048];
    uint32_t length;
    vh_ship_explain(battle_world(), id_named(ship), text, sizeof text, &length);
    return strstr(text, words) != NULL;
}

Test(reactions, a_chase_stops_at_its_leash_and_does_not_shuttle)
{
    load_battle(
        "ships:\n- {name: a, class: fighter, faction: blue, position: [0, 0], orders: [wait], "
        "ai: {react_to_threat: chase}}\n"
        "- {name: t, class: hulk, faction: red, position: [250, 0], orders: [{order: goto_pos, "
        "position: [330, 0], speed: 5}, wait]}\n");
    play(5);
    EXPECT_IS(status_named("a").reaction, VH_REACTION_CHASE);
    cr_expect(explains("a", "its setting react_to_threat has it give chase"));
    play(25);
    EXPECT_AT_MOST(play_and_log("a", "t", 60).speed.most, 2);
    cr_expect(explains("a", "beyond its leash"));
}

Test(reactions, a_guard_cannot_be_sniped_from_beyond_its_leash)
{
    load_battle(
        "classes: {sniper: {extends: buoy, hull: 20, hardpoints: [{weapon: far, arc: 360}]}}\n"
        "weapons: {far: {kind: beam, damage: 1, reload: 2, range: 700}}\n"
        "objects: [{name: port, kind: station, faction: blue, position: [0, 0], radius: 15}]\n"
        "ships:\n- {name: a, class: fighter, faction: blue, position: [60, 0], orders: [{order: "
        "guard, target: port}]}\n"
        "- {name: t, class: sniper, faction: red, position: [600, 0]}\n");
    play(70);
    EXPECT_IS(events_of(VH_SIM_EVENT_DESTROYED, "t", "a"), 1);
    EXPECT_IS((double)status_named("a").docked, (double)id_named("port"));
}

Test(reactions, an_unseen_attacker_is_answered_through_its_carrier)
{
    for (int is_sent = 0; is_sent < 2; is_sent++) {
        load_battle(
            "classes: {carrier: {extends: barge, ports: 1}}\nscript: [{at: 1, do: hit, target: "
            "a, by: drone, damage: 1}]\n"
            "ships:\n- {name: a, class: fighter, faction: blue, position: [0, 0], orders: "
            "[wait], ai: {react_to_attack: chase}}\n"
            "- {name: mother, class: carrier, faction: red, position: [250, 0], orders: [wait]}\n"
            "- {name: drone, class: buoy, faction: red, position: [0, 5000]%s}\n",
            is_sent ? ", carrier: mother" : "");
        play(2);
        EXPECT_LOCK("a", is_sent ? "mother" : "");
        EXPECT_IS(reason_on("a", VH_TOPIC_REACTION),
                  is_sent ? VH_REASON_ANSWERING_ATTACK : VH_REASON_UNSEEN_ATTACKER);
    }
}

Test(reactions, a_ship_switches_only_to_a_much_nearer_attacker)
{
    for (int range = 130; range <= 150; range += 20) {
        load_battle(
            "classes: {own: {extends: tower, hardpoints: [{weapon: cannon, arc: 360}]}}\n"
            "script: [{at: 1, do: hit, target: a, by: t, damage: 1}, {at: 2, do: hit, target: a, "
            "by: u, damage: 1}]\n"
            "ships:\n- {name: a, class: own, faction: blue, position: [0, 0], orders: [wait], "
            "ai: {react_to_attack: deter}}\n"
            "- {name: t, class: buoy, faction: red, position: [203, 0]}\n- {name: u, class: "
            "buoy, faction: red, position: [0, %d]}\n",
            range + 3);
        play(3);
        EXPECT_LOCK("a", range < 140 ? "u" : "t");
    }
}

Test(reactions, hold_answers_about_one_hit_in_three)
{
    uint32_t answered = 0;
    for (uint32_t seed = 1; seed <= 150; seed++) {
        load_battle(
            "seed: %u\ntick_rate: 10\nscript: [{at: 0.2, do: hit, target: a, by: t, damage: 1}]\n"
            "ships:\n- {name: a, class: fighter, faction: blue, position: [0, 0], orders: "
            "[hold], ai: {no_attack_on_threat: true}}\n"
            "- {name: t, class: buoy, faction: red, position: [100, 0]}\n",
            seed);
        play(0.5);
        answered += status_named("a").reaction == VH_REACTION_DETER;
    }
    EXPECT_BETWEEN(answered, 32, 68);
}

Test(reactions, attack_nearest_target_keeps_the_attacker_cap)
{
    load_battle(
        "ships:\n- {name: a, class: fighter, faction: blue, position: [0, 0], count: 8, spacing: "
        "30, orders: [attack_nearest_target]}\n"
        "- {name: t, class: buoy, faction: red, position: [500, 0]}\n- {name: u, class: buoy, "
        "faction: red, position: [800, 0]}\n");
    play(5);
    EXPECT_IS(locks_held_on("t"), 3);
    EXPECT_IS(locks_held_on("u"), 3);
}

static void hit_friend(double pause)
{
    vh_hit hit = {.victim = id_named("a"), .attacker = id_named("player"), .damage = 1};
    vh_world_report_hit(battle_world(), &hit, sizeof hit);
    vh_world_report_hit(battle_world(), &hit, sizeof hit);
    play(pause);
}

Test(reactions, four_separate_hits_in_twenty_seconds_blacklist_a_player)
{
    for (int pause = 6; pause <= 7; pause++) {
        load_battle("ships:\n- {name: a, class: tower, faction: blue, position: [0, 0]}\n- {name: "
                    "player, class: hulk, faction: blue, position: [100, 0]}\n");
        vh_ship_set_host_control(battle_world(), id_named("player"),
                                 VH_HOST_HELM | VH_HOST_TRIGGERS);
        for (int i = 0; i < 3; i++)
            hit_friend(pause);
        EXPECT_IS(shots_by("a"), 0);
        hit_friend(pause);
        EXPECT_IS(events_of(VH_EVENT_BLACKLISTED, "player", NULL), pause == 6);
        EXPECT_IS(hits_on("player") > 0, pause == 6);
    }
}
