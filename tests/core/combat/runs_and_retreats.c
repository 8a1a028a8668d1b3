/* The tactics that turn on the reach of guns: falling back, kiting and attack runs. Each is tried
 * with its switch on and off. */
#include "support/battle.h"

#include <stdlib.h>

#define ARMS                                                                                       \
    "weapons:\n"                                                                                   \
    "  rifle: {kind: projectile, damage: 5, reload: 0.25, range: 120, speed: 400}\n"               \
    "  sling: {kind: projectile, damage: 30, reload: 2, range: 260, speed: 500}\n"                 \
    "  ward: {kind: beam, damage: 12, reload: 0.5, range: 170}\n"                                  \
    "  claw: {kind: beam, damage: 40, reload: 0.5, range: 60}\n"                                   \
    "  screen: {kind: beam, damage: 1, reload: 1.5, range: 100, point_defence: true}\n"            \
    "  fish: {kind: guided, damage: 50, reload: 8, range: 400, speed: 100, ammo: 3}\n"

static const char *const HULLS[] = {"flight: inertial", "strafe: 12", "flight: naval"};
static const char *const SWITCH[] = {"false", "true"};

static bool is_alive(const char *ship)
{
    return events_of(VH_SIM_EVENT_DESTROYED, ship, NULL) == 0;
}

/* Returns whether the ship gave that reason for its activity within the time. */
static bool comes_to(const char *ship, uint32_t reason, double seconds)
{
    for (int i = 0; i < 4 * seconds && is_alive(ship); i++) {
        play(0.25);
        if (is_alive(ship) && reason_on(ship, VH_TOPIC_ACTIVITY) == reason)
            return true;
    }
    return false;
}

static void load_siege(int dimensions, const char *hull, bool falls_back, const char *fort)
{
    load_battle("dimensions: %d\n" ARMS "classes:\n"
                "  own: {extends: hulk, %s, hull: 60, shield: 200, shield_regen: 10,\n"
                "        hardpoints: [{weapon: rifle}], ai: {falling_back: %s}}\n"
                "  fort: {extends: buoy, %s, hardpoints: [{weapon: ward, arc: 360}]}\n"
                "ships:\n- {name: a, class: own, faction: blue, position: [0, 0]}\n"
                "- {name: t, class: fort, faction: red, position: [400, 0]}\n",
                dimensions, hull, SWITCH[falls_back], fort);
}

Test(falling_back, wins_an_exchange_that_it_would_lose_by_staying)
{
    for (int i = 0; i < 6; i++) {
        load_siege(2 + i % 3 % 2, HULLS[i / 2], i % 2, "hull: 600");
        play(i % 2 ? 200 : 40);
        EXPECT_IS(is_alive("a"), i % 2);
        EXPECT_IS(is_alive("t"), !(i % 2));
    }
}

Test(falling_back, stays_if_it_would_win_cannot_get_away_or_would_gain_nothing)
{
    const char *const forts[] = {"hull: 100", "hull: 900, max_speed: 70, acceleration: 40",
                                 "hull: 100, shield: 900, shield_regen: 15"};
    for (int i = 0; i < 3; i++) {
        load_siege(2, HULLS[0], true, forts[i]);
        EXPECT_IS(comes_to("a", VH_REASON_RECHARGING, 40), false);
    }
}

Test(falling_back, a_hurt_ship_goes_behind_its_friend)
{
    for (int on = 0; on < 2; on++) {
        load_battle(ARMS "classes:\n"
                         "  own: {extends: hulk, hardpoints: [{weapon: laser}]}\n"
                         "  frail: {extends: own, hull: 30, ai: {falling_back: %s}}\n"
                         "  foe: {extends: tower, hardpoints: [{weapon: flak, arc: 360}]}\n"
                         "ships:\n- {name: a, class: frail, faction: blue, position: [-60, 0]}\n"
                         "- {name: b, class: own, faction: blue, position: [-60, 110]}\n"
                         "- {name: t, class: foe, faction: red, position: [0, 0]}\n",
                    SWITCH[on]);
        EXPECT_IS(comes_to("a", VH_REASON_TO_THE_REAR, 5), on);
        play(4);
        EXPECT_IS(is_alive("a") && distance_between("a", "t") > distance_between("b", "t"), on);
    }
}

static void load_chase(int dimensions, const char *hull, bool kites)
{
    load_battle("dimensions: %d\n" ARMS "classes:\n"
                "  own: {extends: hulk, hull: 60, %s, ai: {kiting: %s}}\n"
                "  brute: {extends: hulk, hull: 240, max_speed: 32, hardpoints: [{weapon: claw}]}\n"
                "ships:\n- {name: a, class: own, faction: blue, position: [0, 0]}\n"
                "- {name: t, class: brute, faction: red, position: [600, 0], heading: 180}\n"
                "- {name: u, class: brute, faction: red, position: [500, 300], heading: 180}\n"
                "- {name: v, class: brute, faction: red, position: [-600, 100]}\n",
                dimensions, hull, SWITCH[kites]);
}

Test(kiting, beats_three_slower_ships_without_a_hit)
{
    const char *const hulls[] = {
        "hardpoints: [{weapon: sling}]", "max_speed: 100000, hardpoints: [{weapon: sling}]",
        "flight: naval, turn_rate: 45, hardpoints: [{weapon: sling, arc: 360}]",
        ("flight: naval, turn_rate: 45, hardpoints: [{weapon: sling, facing: 90, arc: 110}, "
         "{weapon: sling, facing: 270, arc: 110}]")};
    for (int i = 0; i < 4; i++) {
        load_chase(2 + i % 2, hulls[i], true);
        play(130);
        EXPECT_IS(hits_on("a"), 0);
        EXPECT_IS(is_alive("t") + is_alive("u") + is_alive("v"), 0);
    }
    load_chase(2, hulls[0], false);
    play(40);
    EXPECT_IS(is_alive("a"), false);
}

Test(kiting, puts_up_with_a_weak_long_gun_but_not_a_strong_one)
{
    for (int weak = 0; weak < 2; weak++) {
        load_battle(ARMS
                    "classes:\n"
                    "  own: {extends: hulk, hardpoints: [{weapon: sling}], ai: {kiting: true}}\n"
                    "  brute: {extends: hulk, max_speed: 32,\n"
                    "          hardpoints: [{weapon: claw}, {weapon: %s}]}\n"
                    "ships:\n- {name: a, class: own, faction: blue, position: [0, 0]}\n"
                    "- {name: t, class: brute, faction: red, position: [400, 0]}\n",
                    weak ? "cannon" : "sling");
        EXPECT_IS(comes_to("a", VH_REASON_KITING, 3), weak);
    }
}

Test(kiting, curves_and_so_stays_near_where_it_began)
{
    load_battle(ARMS "classes:\n"
                     "  own: {extends: hulk, hardpoints: [{weapon: sling}], ai: {kiting: true}}\n"
                     "  brute: {extends: hulk, max_speed: 32, hardpoints: [{weapon: claw}]}\n"
                     "ships:\n- {name: a, class: own, faction: blue, position: [0, 0]}\n"
                     "- {name: t, class: brute, faction: red, position: [400, 0], heading: 180}\n"
                     "- {name: mark, class: buoy, faction: grey, position: [0, 60]}\n");
    EXPECT_AT_MOST(play_and_log("a", "mark", 150).distance.most, 1200);
    EXPECT_AT_LEAST(hits_on("t"), 50);
}

static void load_sniping(int speed, const char *order, const char *objects)
{
    load_battle(ARMS
                "classes:\n"
                "  own: {extends: hulk, max_speed: %d, hardpoints: [{weapon: claw}],\n"
                "        ai: {kiting: true}}\n"
                "  sniper: {extends: hulk, hardpoints: [{weapon: sling, arc: 360}],\n"
                "           ai: {kiting: true}}\n"
                "ships:\n- {name: a, class: own, faction: blue, position: [0, 0], orders: [%s]}\n"
                "- {name: t, class: sniper, faction: red, position: [240, 0]}\n"
                "objects: [%s]\n",
                speed, order, objects);
}

Test(kiting, an_outranged_ship_closes_hides_or_turns_away)
{
    load_sniping(30, "", "");
    EXPECT_IS(comes_to("a", VH_REASON_CLOSING_IN, 5), true);
    EXPECT_IS(comes_to("a", VH_REASON_REFUSING_CHASE, 25), true);

    load_sniping(30, "", "{name: rock, kind: asteroid, position: [100, -150], radius: 40}");
    EXPECT_IS(comes_to("a", VH_REASON_TAKING_COVER, 25), true);
    EXPECT_AT_MOST(play_and_log("a", "rock", 20).distance.least, 65);

    load_sniping(30, "{order: attack, target: t}", "");
    EXPECT_IS(comes_to("a", VH_REASON_REFUSING_CHASE, 40), false);
}

static void load_raid(int dimensions, const char *hull, const char *settings)
{
    load_battle("dimensions: %d\n" ARMS "classes:\n"
                "  own: {extends: hulk, %s, hardpoints: [{weapon: rifle}], ai: {%s}}\n"
                "  fort: {extends: buoy, radius: 12, turn_rate: 0,\n"
                "         hardpoints: [{weapon: ward, arc: 250}]}\n"
                "ships:\n- {name: a, class: own, faction: blue, position: [0, 0]}\n"
                "- {name: t, class: fort, faction: red, position: [500, 0], heading: 170}\n",
                dimensions, hull, settings);
}

Test(attack_runs, come_in_from_the_side_with_no_guns_and_break_off)
{
    for (int i = 0; i < 6; i++) {
        load_raid(2 + i % 2, HULLS[i / 2], "attack_runs: true, anticipation: 1");
        turn_collisions_on();
        EXPECT_IS(comes_to("a", VH_REASON_COMING_ROUND, 2), true);
        play(25);
        flight_log log = play_and_log("a", "t", 45);
        EXPECT_BETWEEN(log.distance.least, 17, 75);
        EXPECT_BETWEEN(log.distance.most, 105, 260);
        EXPECT_AT_LEAST(hits_on("t"), 50);
        EXPECT_AT_MOST(hits_on("a"), 30);
    }
    load_raid(2, HULLS[0], "attack_runs: true, run_flanking: 0");
    play(70);
    EXPECT_AT_LEAST(hits_on("a"), 60);
}

Test(attack_runs, with_no_anticipation_come_round_only_once_the_foe_has_fired)
{
    load_raid(2, HULLS[0], "attack_runs: true");
    EXPECT_IS(comes_to("a", VH_REASON_COMING_ROUND, 40), true);
    EXPECT_AT_LEAST(shots_by("t"), 1);
}

Test(attack_runs, keep_moving_and_firing_at_a_hull_that_is_larger_than_their_reach)
{
    for (int i = 0; i < 6; i++) {
        load_battle(ARMS
                    "classes:\n"
                    "  own: {extends: hulk, %s, hardpoints: [{weapon: rifle}],\n"
                    "        ai: {attack_runs: true}}\n"
                    "  fort: {extends: buoy, radius: 200, turn_rate: 0, hardpoints: [%s]}\n"
                    "ships:\n- {name: a, class: own, faction: blue, position: [0, 0]}\n"
                    "- {name: t, class: fort, faction: red, position: [600, 0], heading: 180}\n",
                    HULLS[i / 2], i % 2 ? "{weapon: ward, position: [200, 0], arc: 360}" : "");
        turn_collisions_on();
        play(30);
        flight_log log = play_and_log("a", "t", 40);
        EXPECT_AT_LEAST(log.distance.least, 205);
        EXPECT_AT_LEAST(log.speed.most, 15);
        EXPECT_AT_LEAST(hits_on("t"), 60);
    }
}

Test(attack_runs, keep_the_guns_of_an_inertial_ship_on_as_it_passes)
{
    uint32_t hits[2];
    for (int on = 0; on < 2; on++) {
        load_raid(2, HULLS[0],
                  on ? "combat_style: flyby, attack_runs: true, run_flanking: 0"
                     : "combat_style: flyby");
        play(70);
        hits[on] = hits_on("t");
    }
    EXPECT_AT_LEAST(hits[1], 225);
    EXPECT_AT_MOST(hits[0], 170);
}

Test(attack_runs, bombers_launch_so_that_their_shots_strike_together)
{
    for (int wait = 0; wait <= 6; wait += 6) {
        load_battle(
            ARMS "classes:\n"
                 "  own: {extends: hulk, max_speed: 40, hardpoints: [{weapon: fish, arc: 40}],\n"
                 "        ai: {attack_runs: true, salvo_wait: %d}}\n"
                 "  fort: {extends: buoy, radius: 12, hardpoints: [{weapon: screen, arc: 360}]}\n"
                 "ships:\n- {name: a, class: own, faction: blue, position: [0, 0]}\n"
                 "- {name: b, class: own, faction: blue, position: [-70, 60]}\n"
                 "- {name: c, class: own, faction: blue, position: [-140, -60]}\n"
                 "- {name: t, class: fort, faction: red, position: [700, 0]}\n",
            wait);
        play(60);
        EXPECT_IS(shots_by("a") + shots_by("b") + shots_by("c"), 9);
        EXPECT_BETWEEN(hits_on("t"), wait ? 4 : 0, wait ? 6 : 1);
    }
}

Test(attack_runs, allow_for_point_defence_before_they_call_a_shot_overkill)
{
    for (int on = 0; on < 2; on++) {
        load_battle(ARMS
                    "classes:\n"
                    "  own: {extends: buoy, hardpoints: [{weapon: fish}, {weapon: fish}],\n"
                    "        ai: {attack_runs: %s}}\n"
                    "  fort: {extends: buoy, hull: 40, hardpoints: [{weapon: screen, arc: 360}]}\n"
                    "ships:\n- {name: a, class: own, faction: blue, position: [0, 0]}\n"
                    "- {name: t, class: fort, faction: red, position: [300, 0]}\n",
                    SWITCH[on]);
        play(2);
        EXPECT_IS(shots_by("a"), 1 + on);
    }
}

static void expect_resumes_alike(double at)
{
    play(at);
    uint64_t length = 0;
    vh_sim_save(battle_sim(), NULL, 0, &length);
    void *snapshot = malloc(length);
    EXPECT_IS(vh_sim_save(battle_sim(), snapshot, length, &length), VH_OK);
    play(20);
    uint64_t hash = vh_world_hash(battle_world());
    EXPECT_IS(vh_sim_load(battle_sim(), snapshot, length), VH_OK);
    free(snapshot);
    play(20);
    EXPECT_IS(vh_world_hash(battle_world()) == hash, true);
}

Test(attack_runs, these_tactics_resume_from_a_snapshot)
{
    load_siege(3, HULLS[0], true, "hull: 600");
    expect_resumes_alike(22);
    load_chase(3, "hardpoints: [{weapon: sling}]", true);
    expect_resumes_alike(15);
    load_sniping(30, "", "");
    expect_resumes_alike(15);
    load_raid(3, HULLS[1], "attack_runs: true");
    expect_resumes_alike(8);
}
