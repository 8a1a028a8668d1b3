/* Escorts: their slots, their formations, and a leader that waits for them. */
#include "support/battle.h"

#include <stdio.h>
#include <string.h>

static const char *const HULLS[] = {
    "flight: naval", "flight: inertial", "flight: inertial, strafe: 10",
    "flight: naval, radius: 10, max_speed: 25, acceleration: 5, turn_rate: 12"};
enum { HULL_COUNT = sizeof HULLS / sizeof *HULLS };

#define WING(leader)                                                                               \
    "tick_rate: 30\ndimensions: %d\nclasses: {any: {extends: hulk, %s}}\nships:\n"                 \
    "- {name: leader, faction: blue, position: [0, 0], " leader "}\n"
#define EASTWARD "class: barge, orders: [{order: hold_course, heading: 0, speed: 12}]"
#define ESCORT(name, position, terms)                                                              \
    "- {name: " name ", class: any, faction: blue, position: " position ",\n"                      \
    "   orders: [{order: escort, " terms "}, wait]}\n"

/* Ahead of the leader, to its port, and above it. */
static vh_vec3 place_of(const char *escort)
{
    vh_body leader = body_named("leader");
    vh_vec3 offset = vh_sub(body_named(escort).position, leader.position);
    return vh_vec(vh_dot(offset, leader.forward),
                  vh_dot(offset, vh_cross(leader.up, leader.forward)), vh_dot(offset, leader.up));
}

static double off_slot(const char *escort, double bearing, double distance)
{
    double angle = vh_radians(bearing);
    return vh_distance(place_of(escort), vh_vec(distance * cos(angle), distance * sin(angle), 0));
}

static double worst_off_slot(double bearing, int seconds)
{
    double worst = 0;
    for (int i = 0; i < 2 * seconds; i++) {
        play(0.5);
        worst = vh_max(worst, off_slot("a", bearing, 60));
    }
    return worst;
}

Test(escorts, a_slot_beyond_the_leader_is_reached_round_it_and_held_without_wobble)
{
    for (int i = 0; i < 2 * HULL_COUNT; i++) {
        load_battle(WING(EASTWARD) ESCORT("a", "[-100, -100]", "target: leader, angle: 45"),
                    2 + i % 2, HULLS[i / 2]);
        EXPECT_AT_LEAST(play_and_log("a", "leader", 90).distance.least, 25);
        EXPECT_AT_MOST(play_and_log("a", "leader", 30).turned, 5);
        EXPECT_AT_MOST(worst_off_slot(45, 10), 3);
    }
}

Test(escorts, a_slot_is_held_while_the_leader_turns_and_after_it_has_stopped)
{
    for (int i = 0; i < HULL_COUNT; i++) {
        load_battle(
            WING("class: barge,\n   orders: [{order: orbit, target: hub, radius: 300, speed: 12,"
                 " duration: 150}, wait]")
                ESCORT("a", "[-100, -100]",
                       "target: leader, angle: 270") "objects: [{name: hub, kind: beacon, "
                                                     "position: [0, 300]}]\n",
            2, HULLS[i]);
        play(90);
        EXPECT_AT_MOST(worst_off_slot(270, 20), 3);
        EXPECT_AT_MOST(play_and_log("a", "leader", 30).turned, 75);
        play(90);
        EXPECT_AT_MOST(worst_off_slot(270, 5), 3);
        EXPECT_AT_MOST(play_and_log("a", "leader", 20).turned, 1);
    }
}

#define FOUR                                                                                       \
    ESCORT("a", "[-90, 90]", "target: leader")                                                     \
    ESCORT("b", "[-90, -90]", "target: leader")                                                    \
    ESCORT("c", "[-150, -200]", "target: leader") ESCORT("d", "[-150, 200]", "target: leader")

Test(escorts, shared_slots_go_to_the_nearest_and_close_up)
{
    for (int i = 0; i < 3; i++) {
        load_battle(WING(EASTWARD ", ai: {formation: %s}") FOUR, 2, HULLS[i],
                    i % 2 ? "line" : "wedge");
        double bearing = i % 2 ? 90 : 135;
        play(40);
        EXPECT_AT_MOST(off_slot("a", bearing, 60), 3);
        EXPECT_AT_MOST(off_slot("b", -bearing, 60), 3);
        EXPECT_AT_MOST(off_slot("c", -bearing, 90), 3);
        EXPECT_AT_MOST(off_slot("d", bearing, 90), 3);
        cr_assert(vh_ship_end_order(battle_world(), id_named("b"), VH_OUTCOME_CANCELLED) == VH_OK);
        play(30);
        EXPECT_AT_MOST(off_slot("a", bearing, 60), 3);
        EXPECT_AT_MOST(off_slot("c", -bearing, 60), 3);
        EXPECT_AT_MOST(off_slot("d", bearing, 90), 3);
    }
}

Test(escorts, a_ring_grows_to_hold_a_large_wing)
{
    enum { COUNT = 40 };
    char escorts[8192] = "", names[COUNT][8];
    for (int i = 0; i < COUNT; i++) {
        snprintf(names[i], sizeof names[i], "e%d", i);
        snprintf(escorts + strlen(escorts), sizeof escorts - strlen(escorts),
                 ESCORT("%s", "[%d, %d]", "target: leader"), names[i], -100 - 30 * (i / 8),
                 30 * (i % 8) - 100);
    }
    load_battle(WING(EASTWARD ", ai: {formation: ring}") "%s", 2, HULLS[0], escorts);
    play(70);
    for (int i = 0; i < COUNT; i++) {
        EXPECT_BETWEEN(distance_between(names[i], "leader"), 195, 205);
        for (int j = 0; j < i; j++)
            EXPECT_AT_LEAST(distance_between(names[i], names[j]), 25);
    }
}

Test(escorts, escorts_of_escorts_get_room_of_their_own)
{
    static const char *const NAMES[] = {"leader", "a", "b", "c", "d", "e", "f"};
    for (int hull = 0; hull < 3; hull++) {
        load_battle(WING(EASTWARD) FOUR ESCORT("e", "[-300, 50]", "target: a")
                        ESCORT("f", "[-300, -50]", "target: a"),
                    2, HULLS[hull]);
        play(70);
        EXPECT_BETWEEN(distance_between("a", "e"), 57, 63);
        for (int i = 0; i < 7; i++)
            for (int j = 0; j < i; j++)
                EXPECT_AT_LEAST(distance_between(NAMES[i], NAMES[j]), 40);
    }
}

Test(escorts, a_leader_that_is_told_to_waits_for_its_slowest_able_escort)
{
    for (int i = 0; i < 2; i++) {
        load_battle(
            WING("class: hulk, ai: {wait_for_escorts: %s},\n"
                 "   orders: [{order: hold_course, heading: 0}]")
                ESCORT(
                    "a", "[-500, 0]",
                    "target: leader, angle: 90") "- {name: wreck, class: buoy, faction: blue, "
                                                 "position: [-90, -90],\n"
                                                 "   orders: [{order: escort, target: leader}]}\n",
            2, HULLS[3], i ? "true" : "false");
        play(150);
        EXPECT_BETWEEN(speed_named("leader"), i ? 20 : 59, i ? 23 : 60.1);
        EXPECT_BETWEEN(off_slot("a", 90, 60), i ? 0 : 1000, i ? 3 : INFINITY);
    }
}

Test(escorts, an_escort_follows_through_a_gate_and_is_done_when_the_leader_is_gone)
{
    load_battle(WING("class: hulk, orders: [gate]")
                    ESCORT("a", "[-100, 0]", "target: leader") "objects: [{name: ring, kind: gate, "
                                                               "position: [600, 0], radius: 20}]\n",
                2, HULLS[0]);
    EXPECT_AT_MOST(play_order("a", 60), 60);
    EXPECT_IS(latest_event(VH_EVENT_ORDER_ENDED, "a").reason, VH_REASON_JUMPED);
    load_battle(WING(EASTWARD)
                    ESCORT("a", "[-100, 0]",
                           "target: leader") "script: [{at: 5, do: destroy, target: leader}]\n",
                2, HULLS[0]);
    EXPECT_BETWEEN(play_order("a", 60), 5, 5.2);
    EXPECT_IS(latest_event(VH_EVENT_ORDER_ENDED, "a").reason, VH_REASON_TARGET_GONE);
}
