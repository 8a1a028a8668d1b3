/* Ships that are sent to one goal together. */
#include "support/battle.h"

#include <stdio.h>

static const struct {
    const char *text;
    double extent;
} HULLS[] = {{"{extends: hulk}", 3},
             {"{extends: hulk, flight: naval}", 3},
             {"{extends: barge}", 12},
             {"{extends: barge, flight: inertial, turn_rate: 30, radius: 6, length: 20}", 16}};

static const char *const ORDERS[] = {"goto_pos, position: [0, 0]", "goto, target: mark",
                                     "approach, target: host",
                                     "nav_path, path: [[-400, 100], [-200, -50], [0, 0]]"};

static const char *const TARGETS[] = {
    "", "objects: [{name: mark, kind: station, position: [0, 0], radius: 10}]\n",
    "- {name: host, class: hulk, faction: blue, position: [0, 0]}\n", ""};

/* With a spacing of four extents, half a disc of this radius holds them all. */
static double room_for(int count, double extent)
{
    return 20 + 4 * extent * sqrt(count);
}

static void expect_gathered(const char *group, int count, double room)
{
    for (int i = 1; i <= count; i++) {
        char name[16];
        snprintf(name, sizeof name, "%s-%d", group, i);
        EXPECT_IS(events_of(VH_EVENT_ORDER_ENDED, name, NULL), 1);
        EXPECT_IS(latest_event(VH_EVENT_ORDER_ENDED, name).outcome, VH_OUTCOME_DONE);
        EXPECT_IS(events_of(VH_SIM_EVENT_COLLIDED, name, NULL), 0);
        EXPECT_AT_MOST(vh_length(body_named(name).position), room);
        EXPECT_AT_MOST(speed_named(name), 0.05);
    }
}

Test(groups, any_hulls_gather_round_one_goal_and_come_to_rest)
{
    for (int i = 0; i < 16; i++) {
        int hull = i % 4, order = i / 4, count = hull < 2 ? 9 : 5;
        load_battle("tick_rate: 20\ndimensions: %d\nlength_scale: 1\nclasses: {own: %s}\nships:\n"
                    "- {name: a, class: own, faction: blue, position: [-600, 0], count: %d,\n"
                    "   orders: [{order: %s}]}\n%s",
                    2 + (hull + order) % 2, HULLS[hull].text, count, ORDERS[order], TARGETS[order]);
        turn_collisions_on();
        play(hull < 2 ? 50 : 130);
        expect_gathered("a", count, room_for(count, HULLS[hull].extent));
    }
}

Test(groups, latecomers_stop_at_the_edge_and_move_nobody)
{
    load_battle("dimensions: 2\nships:\n"
                "- {name: a, class: hulk, faction: blue, position: [-300, 0], count: 6,\n"
                "   orders: &rally [{order: goto_pos, position: [0, 0]}]}\n"
                "- {name: b, class: hulk, faction: blue, position: [-300, 0], count: 6,\n"
                "   arrives: 30, orders: *rally}\n");
    turn_collisions_on();
    play(30);
    vh_vec3 before = body_named("a-1").position;
    play(3);
    EXPECT_IS(reason_on("b-1", VH_TOPIC_ACTIVITY), VH_REASON_BOUND_FOR_SPOT);
    play(17);
    expect_gathered("a", 6, room_for(6, 3));
    expect_gathered("b", 6, room_for(12, 3));
    EXPECT_IS(latest_event(VH_EVENT_ORDER_ENDED, "b-1").reason, VH_REASON_ARRIVED_NEARBY);
    EXPECT_AT_MOST(vh_distance(body_named("a-1").position, before), 3);
}

Test(groups, a_ship_stops_beside_a_taken_goal_unless_it_is_not_to_share)
{
    for (int shares = 0; shares <= 1; shares++) {
        load_battle("length_scale: 1\nai: {share_goals: %s}\nships:\n"
                    "- {name: a, class: hulk, faction: blue, position: [-300, 0],\n"
                    "   orders: [{order: goto_pos, position: [0, 0]}]}\n"
                    "- {name: c, class: wide, faction: blue, position: [0, 0]}\n"
                    "classes: {wide: {extends: buoy, radius: 30}}\n",
                    shares ? "true" : "false");
        play(20);
        EXPECT_IS(events_of(VH_EVENT_ORDER_ENDED, "a", NULL), shares);
        EXPECT_AT_LEAST(distance_between("a", "c"), 33);
        if (shares)
            EXPECT_AT_MOST(distance_between("a", "c"), 45);
    }
}

Test(groups, fast_ships_from_all_sides_gather_untouched)
{
    for (int count = 14; count <= 26; count += 4) {
        char ships[4096];
        int used = 0;
        for (int i = 0; i < count; i++) {
            double angle = vh_radians(360.0 * i / count);
            used += snprintf(ships + used, sizeof ships - (size_t)used,
                             "- {name: a-%d, class: own, faction: blue, position: [%g, %g],\n"
                             "   orders: [{order: goto_pos, position: [0, 0]}]}\n",
                             i + 1, round(350 * cos(angle)), round(350 * sin(angle)));
        }
        load_battle("dimensions: 2\nclasses: {own: {extends: hulk, radius: 2, acceleration: 70, "
                    "turn_rate: 200}}\nships:\n%s",
                    ships);
        turn_collisions_on();
        play(40);
        expect_gathered("a", count, room_for(count, 3));
    }
}

Test(groups, built_ships_off_the_plane_of_their_goal_come_as_near_as_they_can)
{
    /* The host of ORDERS[2] is too small for every plane to pass near it. */
    for (int order = 0; order < 4; order += 1 + (order == 1)) {
        load_battle("dimensions: 3\ntick_rate: 20\nlength_scale: 1\n"
                    "parts: {core: {role: core, mass: 1, hull: 50, torque: 100},\n"
                    "        jet: {role: engine, mass: 1, hull: 50, thrust: 40}}\n"
                    "classes: {own: {max_speed: 30, sensor_range: 500, layout:\n"
                    "  [{part: core, cell: [0, 0]}, {part: jet, cell: [-1, 0]}]}}\nships:\n"
                    "- {name: a, class: own, faction: blue, position: [-600, 0], count: 9,\n"
                    "   orders: [{order: %s}]}\n%s",
                    ORDERS[order], TARGETS[order]);
        play(100);
        for (int i = 1; i <= 9; i++) {
            char name[16];
            snprintf(name, sizeof name, "a-%d", i);
            EXPECT_IS(latest_event(VH_EVENT_ORDER_ENDED, name).outcome, VH_OUTCOME_DONE);
            EXPECT_AT_MOST(vh_length(body_named(name).position), room_for(9, 4));
        }
    }
}
