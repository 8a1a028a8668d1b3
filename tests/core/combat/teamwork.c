/* How pilots pick targets together, help each other and end a fight. Each test runs with its tactic
 * off and on. */
#include "support/battle.h"

#include <stdbool.h>

static const char *word(int on)
{
    return on ? "true" : "false";
}

/* Whether the ship gives this reason in any tick of the next seconds. */
static bool says(const char *ship, uint32_t topic, uint32_t reason, double seconds)
{
    for (double end = vh_sim_time(battle_sim()) + seconds; vh_sim_time(battle_sim()) < end;) {
        play(0.01);
        if (reason_on(ship, topic) == reason)
            return true;
    }
    return false;
}

static uint32_t shapes_of(const char *ship, uint32_t kind)
{
    vh_shape shapes[64];
    uint32_t count = 0, found = 0;
    vh_world_draw(battle_world(), id_named(ship), VH_LAYER_TACTICS, shapes, 64, sizeof *shapes,
                  &count);
    for (uint32_t i = 0; i < count; i++)
        found += shapes[i].kind == kind;
    return found;
}

Test(concentration, takes_the_enemy_whose_loss_cuts_most_fire_soonest)
{
    static const char *const FURTHER[] = {
        "{extends: tower, hull: 50}",
        "{extends: buoy, hull: 200, hardpoints: [{weapon: flak, arc: 360}]}"};
    for (int i = 0; i < 2; i++)
        for (int on = 0; on < 2; on++) {
            load_battle("classes: {near: {extends: tower, hull: 200}, far: %s}\nships:\n"
                        "- {name: a, class: tower, faction: blue, position: [0, 0],\n"
                        "   ai: {concentration: %s}}\n"
                        "- {name: near, class: near, faction: red, position: [60, 0]}\n"
                        "- {name: far, class: far, faction: red, position: [0, 90]}\n",
                        FURTHER[i], word(on));
            play(1);
            EXPECT_LOCK("a", on ? "far" : "near");
            EXPECT_IS(reason_on("a", VH_TOPIC_LOCK),
                      on ? VH_REASON_SOONEST_KILL : VH_REASON_NEAREST);
        }
}

Test(concentration, does_not_fly_past_an_enemy_in_reach)
{
    load_battle("classes: {whole: {extends: tower, hull: 40}, hurt: {extends: tower, hull: 20}}\n"
                "ships:\n- {name: a, class: fighter, faction: blue, position: [0, 0],\n"
                "   ai: {concentration: true}}\n"
                "- {name: near, class: whole, faction: red, position: [100, 0]}\n"
                "- {name: far, class: hurt, faction: red, position: [600, 50]}\n");
    play(1);
    EXPECT_LOCK("a", "near");
}

Test(concentration, the_cap_follows_what_a_kill_needs_unless_it_is_given)
{
    static const struct {
        const char *world, *target;
        int locks;
    } CASES[] = {{"", "", 6},
                 {", max_attackers: 3", "", 3},
                 {"", ", max_attackers: 2", 2},
                 {", concentration: false", "", 3}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        load_battle("ai: {pilot: veteran, finishing: false%s}\nships:\n"
                    "- {name: a, class: fighter, faction: blue, position: [0, 0], count: 6}\n"
                    "- {name: t, class: buoy, faction: red, position: [400, 0],\n"
                    "   ai: {stance: passive%s}}\n",
                    CASES[i].world, CASES[i].target);
        play(2);
        EXPECT_IS(locks_held_on("t"), CASES[i].locks);
    }
}

Test(concentration, a_wing_gathers_on_one_target_but_not_on_one_that_needs_one_shot)
{
    for (int hull = 1; hull <= 100; hull += 99) {
        load_battle("classes: {prey: {extends: tower, hull: %d}}\nships:\n"
                    "- {name: a, class: fighter, faction: blue, position: [0, 0], count: 4,\n"
                    "   spacing: 40, ai: {concentration: true}}\n"
                    "- {name: t, class: prey, faction: red, position: [900, 0], count: 4,\n"
                    "   spacing: 40}\n",
                    hull);
        play(2);
        uint32_t most = 0;
        for (char name[] = "t-1"; name[2] <= '4'; name[2]++)
            most = locks_held_on(name) > most ? locks_held_on(name) : most;
        EXPECT_IS(most, hull == 1 ? 1 : 4);
        EXPECT_IS(shapes_of("a-1", VH_SHAPE_LINE), most - 1);
    }
}

Test(concentration, a_fighter_does_not_follow_heavy_guns_onto_a_hull_that_it_hardly_hurts)
{
    load_battle("weapons: {heavy: {kind: beam, damage: 100, reload: 1, range: 400}}\n"
                "classes: {fort: {extends: barge, hardpoints: [{weapon: heavy, arc: 360}]},\n"
                "          big: {extends: frigate, hull: 600}, small: {extends: tower, hull: 40}}\n"
                "ships:\n- {name: a, class: tower, faction: blue, position: [0, 0],\n"
                "   ai: {concentration: true}}\n"
                "- {name: b, class: fort, faction: blue, position: [0, 200]}\n"
                "- {name: big, class: big, faction: red, position: [100, 0]}\n"
                "- {name: small, class: small, faction: red, position: [-120, 0]}\n");
    play(1.5);
    EXPECT_LOCK("b", "big");
    EXPECT_LOCK("a", "small");
}

Test(concentration, respects_attraction)
{
    load_battle(
        "classes: {weak: {extends: tower, hull: 20}, tough: {extends: tower, hull: 60}}\n"
        "ships:\n- {name: a, class: tower, faction: blue, position: [0, 0],\n"
        "   ai: {concentration: true}}\n"
        "- {name: spared, class: weak, faction: red, position: [50, 0], ai: {attraction: 0}}\n"
        "- {name: weak, class: weak, faction: red, position: [0, 60]}\n"
        "- {name: prize, class: tough, faction: red, position: [0, -90], ai: {attraction: 4}}\n");
    play(60);
    EXPECT_IS(hits_on("spared"), 0);
    EXPECT_IS(latest_event(VH_SIM_EVENT_DESTROYED, "prize").time <
                  latest_event(VH_SIM_EVENT_DESTROYED, "weak").time,
              true);
}

Test(concentration, the_guns_of_the_other_flank_take_what_they_bear_on)
{
    for (int on = 0; on < 2; on++) {
        load_battle(
            "classes: {fort: {extends: frigate, max_speed: 0, turn_rate: 0, roll_rate: 0}}\n"
            "ships:\n- {name: a, class: fort, faction: blue, position: [0, 0],\n"
            "   ai: {concentration: %s}}\n"
            "- {name: port, class: barge, faction: red, position: [0, 150]}\n"
            "- {name: starboard, class: barge, faction: red, position: [0, -200]}\n",
            word(on));
        play(5);
        EXPECT_AT_LEAST(hits_on("port"), 6);
        EXPECT_IS(hits_on("starboard") >= 6, on);
    }
}

Test(teamwork, a_leader_lets_its_wing_catch_up)
{
    double leads[2]; /* seconds */
    for (int on = 0; on < 2; on++) {
        load_battle("ai: {teamwork: %s}\nships:\n"
                    "- {name: a, class: fighter, faction: blue, position: [300, 0]}\n"
                    "- {name: b, class: fighter, faction: blue, position: [0, 60]}\n"
                    "- {name: t, class: tower, faction: red, position: [1500, 0]}\n",
                    word(on));
        EXPECT_IS(says("a", VH_TOPIC_ACTIVITY, VH_REASON_KEEPING_WITH_WING, 2), on);
        leads[on] = 0;
        while (shots_by("b") == 0 && vh_sim_time(battle_sim()) < 60) {
            play(0.1);
            leads[on] += shots_by("a") > 0 ? 0.1 : 0;
        }
    }
    EXPECT_AT_LEAST(leads[0], 4);
    EXPECT_AT_MOST(leads[1], 2);
}

Test(teamwork, a_chased_ship_leads_its_chaser_to_a_friend_that_takes_it)
{
    for (int on = 0; on < 2; on++) {
        load_battle(
            "classes: {boat: {extends: fighter, flight: naval, turn_rate: 40}}\nships:\n"
            "- {name: a, class: boat, faction: blue, position: [0, 0], velocity: [60, 0],\n"
            "   ai: {teamwork: %s}}\n"
            "- {name: b, class: fighter, faction: blue, position: [100, 60], heading: 90,\n"
            "   ai: {teamwork: %s}}\n"
            "- {name: x, class: fighter, faction: red, position: [-170, 0], velocity: [60, 0],\n"
            "   orders: [{order: attack, target: a}]}\n"
            "- {name: y, class: buoy, faction: red, position: [100, 300]}\n",
            word(on), word(on));
        EXPECT_IS(says("a", VH_TOPIC_ACTIVITY, VH_REASON_DRAGGING, 1), on);
        EXPECT_IS(says("b", VH_TOPIC_LOCK, VH_REASON_FRIENDS_CHASER, 1), on);
        play(2);
        if (on)
            EXPECT_AT_LEAST(shots_from("b", 0, "x"), 1);
    }
}

Test(teamwork, bait_is_dropped_for_a_ship_that_shoots_and_sooner_by_the_less_patient)
{
    static const struct {
        const char *settings;
        double least, most;
    } CASES[] = {{"teamwork: false", 8, 9},
                 {"teamwork: true, bait_patience: 4", 4, 5},
                 {"teamwork: true, bait_patience: 1", 1, 2}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        load_battle(
            "ships:\n"
            "- {name: a, class: fighter, faction: blue, position: [0, 0], velocity: [60, 0],\n"
            "   ai: {sticky_switch_factor: 0.1, %s}}\n"
            "- {name: bait, class: hulk, faction: red, position: [175, 0], velocity: [60, 0],\n"
            "   orders: [{order: goto_pos, position: [9000, 0]}]}\n"
            "- {name: x, class: fighter, faction: red, position: [-100, 0], velocity: [60, 0],\n"
            "   arrives: 0.5, orders: [{order: attack, target: a}]}\n",
            CASES[i].settings);
        bool leaves = says("a", VH_TOPIC_LOCK, VH_REASON_IGNORING_BAIT, 8);
        EXPECT_BETWEEN(vh_sim_time(battle_sim()), CASES[i].least, CASES[i].most);
        EXPECT_LOCK("a", leaves ? "x" : "bait");
        EXPECT_IS(shapes_of("a", VH_SHAPE_CIRCLE), leaves);
    }
}

#define STRAFER "classes: {ace: {extends: fighter, strafe: 15}}\n"

Test(teamwork, an_outgunned_fighter_backs_out_of_reach_while_its_wingman_fires)
{
    uint32_t hits[2];
    for (int on = 0; on < 2; on++) {
        load_battle(STRAFER
                    "ships:\n"
                    "- {name: a, class: ace, faction: blue, position: [0, 0],\n"
                    "   ai: {dogfight: true, teamwork: true, drag_range: %g}}\n"
                    "- {name: b, class: ace, faction: blue, position: [0, 90],\n"
                    "   ai: {dogfight: true, teamwork: true, drag_range: 1.1}}\n"
                    "- {name: x, class: ace, faction: red, position: [500, 0], heading: 180,\n"
                    "   count: 2, spacing: 15, orders: [{order: attack, target: a}]}\n",
                    on ? 1.1 : 0);
        EXPECT_IS(says("a", VH_TOPIC_ACTIVITY, VH_REASON_DRAGGING, 10), on);
        play(30 - vh_sim_time(battle_sim()));
        hits[on] = hits_on("a");
        EXPECT_AT_LEAST(shots_by("b"), 20);
    }
    EXPECT_AT_LEAST(hits[0], 40);
    EXPECT_AT_MOST(hits[1], 10);
}

Test(teamwork, a_wing_stops_following_bait_that_is_under_way_and_as_fast)
{
    for (int on = 0; on < 2; on++) {
        load_battle(
            STRAFER
            "ships:\n"
            "- {name: a, class: ace, faction: blue, position: [0, 0], velocity: [60, 0],\n"
            "   count: 2, spacing: 30, ai: {dogfight: true, teamwork: true, drag_range: %d}}\n"
            "- {name: t, class: ace, faction: red, position: [200, 0], velocity: [60, 0],\n"
            "   orders: [{order: goto_pos, position: [9000, 0]}]}\n",
            on);
        EXPECT_IS(says("a-1", VH_TOPIC_ACTIVITY, VH_REASON_STALKING, 4), on);
        play(3);
        EXPECT_IS(speed_named("a-1") < 30, on);
    }
}

Test(finishing, a_bomber_with_no_large_hull_to_strike_fights_small_craft)
{
    for (int on = 0; on < 2; on++) {
        load_battle("classes: {bomber: {extends: fighter, pursuit_class: bomber}}\nships:\n"
                    "- {name: a, class: bomber, faction: blue, position: [0, 0],\n"
                    "   ai: {finishing: %s}}\n"
                    "- {name: t, class: buoy, faction: red, position: [400, 0]}\n"
                    "- {name: large, class: barge, faction: red, position: [900, 0], arrives: 5}\n",
                    word(on));
        play(4);
        EXPECT_LOCK("a", on ? "t" : "");
        play(2);
        EXPECT_LOCK("a", "large");
    }
}

Test(finishing, a_runner_is_cut_off_by_the_faster_and_let_go_by_the_slower)
{
    for (int on = 0; on < 2; on++) {
        load_battle(
            "classes: {prey: {extends: hulk, hull: 5, max_speed: 45},\n"
            "          slow: {extends: fighter, max_speed: 30}}\n"
            "ai: {finishing: %s}\nships:\n"
            "- {name: fast, class: fighter, faction: blue, position: [0, 0]}\n"
            "- {name: slow, class: slow, faction: blue, position: [0, 60]}\n"
            "- {name: t, class: prey, faction: red, position: [500, 0], velocity: [45, 0],\n"
            "   orders: [{order: goto_pos, position: [9000, 3000]}]}\n",
            word(on));
        EXPECT_IS(says("fast", VH_TOPIC_ACTIVITY, VH_REASON_RUNNING_DOWN, 2), on);
        EXPECT_IS(says("slow", VH_TOPIC_LOCK, VH_REASON_OUTRUN, 10), on);
        play(30);
        EXPECT_IS(events_of(VH_SIM_EVENT_DESTROYED, "t", NULL), 1);
    }
}

Test(finishing, reserves_join_in_against_the_last_enemy)
{
    for (int on = 0; on < 2; on++) {
        load_battle("ai: {finishing: %s}\nships:\n"
                    "- {name: a, class: fighter, faction: blue, position: [0, 0], count: 6}\n"
                    "- {name: t, class: buoy, faction: red, position: [400, 0]}\n",
                    word(on));
        play(2);
        EXPECT_IS(locks_held_on("t"), on ? 6 : 3);
    }
}

Test(finishing, a_ship_that_sees_no_enemy_goes_to_where_a_friend_fights)
{
    for (int on = 0; on < 2; on++) {
        load_battle(
            "classes: {dim: {extends: fighter, sensor_range: 400}}\nships:\n"
            "- {name: a, class: dim, faction: blue, position: [0, 0], ai: {finishing: %s}}\n"
            "- {name: b, class: tower, faction: blue, position: [380, 60]}\n"
            "- {name: t, class: buoy, faction: red, position: [500, 0]}\n",
            word(on));
        play(15);
        EXPECT_IS(shots_by("a") > 0, on);
    }
}

Test(finishing, a_pilot_goes_back_for_an_enemy_that_it_saw_and_then_rests)
{
    for (int on = 0; on < 2; on++) {
        load_battle(
            "classes: {dim: {extends: fighter, sensor_range: 400},\n"
            "          prey: {extends: buoy, hull: 5}}\nships:\n"
            "- {name: a, class: dim, faction: blue, position: [0, 0], ai: {finishing: %s}}\n"
            "- {name: t, class: prey, faction: red, position: [350, 0]}\n"
            "- {name: u, class: prey, faction: red, position: [-390, 0]}\n",
            word(on));
        play(50);
        EXPECT_IS(events_of(VH_SIM_EVENT_DESTROYED, "t", NULL), 1);
        EXPECT_IS(events_of(VH_SIM_EVENT_DESTROYED, "u", NULL), on);
        EXPECT_AT_MOST(speed_named("a"), 1);
    }
}

Test(finishing, a_capital_does_not_wait_for_ever_for_a_small_craft)
{
    for (int on = 0; on < 2; on++) {
        load_battle("ships:\n- {name: a, class: frigate, faction: blue, position: [0, 0],\n"
                    "   ai: {finishing: %s, stalemate_time: 10}}\n"
                    "- {name: t, class: tower, faction: red, position: [600, 0]}\n",
                    word(on));
        play(9);
        EXPECT_LOCK("a", "");
        EXPECT_IS(says("a", VH_TOPIC_ACTIVITY, VH_REASON_ENDING_STALEMATE, 2), on);
        play(70);
        EXPECT_IS(hits_on("t") > 10, on);
    }
}

Test(attention, a_new_target_an_attacker_and_a_threat_each_take_the_reaction_time)
{
    static const char *const CASES[][2] = {{"", "buoy"},
                                           {", stance: defensive", "tower"},
                                           {", stance: defensive, react_to_threat: chase", "buoy"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        for (int delay = 0; delay <= 2; delay += 2) {
            load_battle("ships:\n- {name: a, class: fighter, faction: blue, position: [0, 0],\n"
                        "   ai: {reaction_time: %d%s}}\n"
                        "- {name: t, class: %s, faction: red, position: [100, 0]}\n",
                        delay, CASES[i][0], CASES[i][1]);
            while (!status_named("a").lock && vh_sim_time(battle_sim()) < 5)
                play(0.01);
            EXPECT_BETWEEN(vh_sim_time(battle_sim()), delay, delay + 0.6);
        }
}

Test(attention, a_pilot_flies_on_until_it_has_picked_out_a_target)
{
    load_battle("ai: {scan_interval: 0}\nships:\n"
                "- {name: a, class: fighter, faction: blue, position: [0, 0], velocity: [50, 0],\n"
                "   ai: {reaction_time: 3}}\n"
                "- {name: t, class: buoy, faction: red, position: [900, 0]}\n");
    EXPECT_AT_LEAST(play_and_log("a", "t", 2.9).speed.least, 49);
    EXPECT_IS(reason_on("a", VH_TOPIC_ACTIVITY), VH_REASON_YET_TO_NOTICE);
}

Test(attention, a_craft_that_stays_behind_a_pilot_shakes_it_off)
{
    for (int on = 0; on < 2; on++) {
        load_battle("classes: {clumsy: {extends: fighter, turn_rate: 20}}\nships:\n"
                    "- {name: a, class: clumsy, faction: blue, position: [0, 0],\n"
                    "   ai: {shake_off_time: %d}}\n"
                    "- {name: t, class: hulk, faction: red, position: [-80, 10]}\n",
                    on);
        EXPECT_IS(says("a", VH_TOPIC_LOCK, VH_REASON_SHAKEN_OFF, 2), on);
        play(0.7);
        EXPECT_LOCK("a", on ? "" : "t");
        play(0.7);
        EXPECT_LOCK("a", "t");
    }
}
