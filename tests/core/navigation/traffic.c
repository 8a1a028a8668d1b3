/* Giving way, and avoiding collisions. */
#include "support/battle.h"

#include <stdio.h>
#include <string.h>

static const char *const MODELS[] = {"naval", "inertial"};

#define TRADER                                                                                     \
    "classes: {own: {extends: hulk, flight: %s, radius: 5, max_speed: 20, acceleration: 8, "       \
    "turn_rate: 60}}\n"

/* A ship under way that passes the origin after `run` units, and stops as far beyond it. */
static const char *crossing(char *text, const char *name, double heading, double run, double speed,
                            const char *more)
{
    double x = cos(vh_radians(heading)), y = sin(vh_radians(heading));
    sprintf(text,
            "- {name: %s, class: own, faction: blue, position: [%g, %g], heading: %g, velocity: "
            "[%g, %g],\n   orders: [{order: goto_pos, position: [%g, %g], speed: %g}]%s}\n",
            name, -run * x, -run * y, heading, speed * x, speed * y, 500 * x, 500 * y, speed, more);
    return text;
}

static void set_up_meeting(const char *model, double heading, const char *more)
{
    char one[256], other[256];
    load_battle("dimensions: 2\n" TRADER "ships:\n%s%s", model, crossing(one, "a", 0, 400, 20, ""),
                crossing(other, "b", heading, 400, 20, more));
}

static uint32_t outcome_of(const char *ship)
{
    return latest_event(VH_EVENT_ORDER_ENDED, ship).outcome;
}

Test(traffic, the_ship_on_the_left_slows_and_the_other_stands_on)
{
    for (int heading = 40; heading <= 130; heading += 30) {
        set_up_meeting("naval", heading, "");
        play(10);
        flight_log left = play_and_log("a", "b", 15);
        EXPECT_IS(events_of(VH_EVENT_GAVE_WAY, "a", "b"), 1);
        EXPECT_IS(latest_event(VH_EVENT_GAVE_WAY, "a").reason, VH_REASON_CROSSING);
        EXPECT_BETWEEN(left.speed.least, 8, 19.6);
        EXPECT_AT_MOST(left.turned, 1);
        EXPECT_AT_LEAST(left.distance.least, 15);
        play(10);
        EXPECT_AT_LEAST(speed_named("a"), 19.9);
        EXPECT_IS(events_of(VH_EVENT_GAVE_WAY, "b", NULL), 0);
        EXPECT_BETWEEN(vh_length(body_named("b").position), 299, 301);
    }
}

Test(traffic, a_ship_stays_slow_for_the_give_way_time)
{
    set_up_meeting("naval", 90, "");
    while (!events_of(VH_EVENT_GAVE_WAY, "a", "b") && vh_world_time(battle_world()) < 20)
        play(0.1);
    vh_ship_remove(battle_world(), id_named("b"));
    play(2.7);
    EXPECT_AT_MOST(speed_named("a"), 19.6);
    play(2);
    EXPECT_AT_LEAST(speed_named("a"), 19.9);
}

Test(traffic, ships_that_meet_head_on_both_turn_to_starboard)
{
    for (int i = 0; i < 2; i++) {
        set_up_meeting(MODELS[i], 180, "");
        play(20);
        EXPECT_AT_MOST(body_named("a").position.y, -3);
        EXPECT_AT_LEAST(body_named("b").position.y, 3);
        EXPECT_IS(latest_event(VH_EVENT_GAVE_WAY, "b").reason, VH_REASON_HEAD_ON);
    }
}

Test(traffic, the_overtaking_ship_keeps_clear)
{
    for (int i = 0; i < 2; i++) {
        char one[256], other[256];
        load_battle(TRADER "ships:\n%s%s", MODELS[i], crossing(one, "fast", 0, 400, 20, ""),
                    crossing(other, "slow", 0, 200, 8, ""));
        flight_log slow = play_and_log("slow", "fast", 30);
        EXPECT_AT_LEAST(slow.distance.least, 14);
        EXPECT_AT_MOST(slow.turned, 1);
        EXPECT_AT_LEAST(body_named("fast").position.x, body_named("slow").position.x + 50);
        EXPECT_IS(latest_event(VH_EVENT_GAVE_WAY, "fast").reason, VH_REASON_OVERTAKING);
    }
}

Test(traffic, a_ship_that_stands_on_avoids_one_that_does_not_give_way)
{
    for (int i = 0; i < 8; i++) {
        set_up_meeting(MODELS[i % 2], -40 - 15 * i, ", ai: {avoid_collisions: false}");
        EXPECT_AT_LEAST(play_and_log("a", "b", 70).distance.least, 11);
        EXPECT_IS(outcome_of("a"), VH_OUTCOME_DONE);
    }
}

Test(traffic, with_the_rules_off_ships_run_into_each_other)
{
    char one[256], other[256];
    load_battle("ai: {give_way: false, dodge: false}\n" TRADER "ships:\n%s%s", "naval",
                crossing(one, "a", 0, 400, 20, ""), crossing(other, "b", 90, 400, 20, ""));
    EXPECT_AT_MOST(play_and_log("a", "b", 30).distance.least, 1);
}

Test(traffic, a_fighter_sidesteps_a_charge_and_fires)
{
    for (int i = 0; i < 12; i++) {
        double radius = 4 + 4 * (i % 3), speed = 40 + 6 * i;
        load_battle(
            "classes: {own: {extends: fighter, flight: %s},\n  bull: {extends: hulk, radius: %g, "
            "max_speed: %g}}\n"
            "ships:\n- {name: a, class: own, faction: blue, position: [0, 0]}\n"
            "- {name: t, class: bull, faction: red, position: [700, 0], heading: 180, velocity: "
            "[-%g, 0],\n"
            "   orders: [{order: hold_course, heading: 180}], ai: {avoid_collisions: false}}\n",
            MODELS[i % 2], radius, speed, speed);
        EXPECT_AT_LEAST(play_and_log("a", "t", 20).distance.least, radius + 3);
        EXPECT_AT_LEAST(hits_on("t"), 1);
    }
}

Test(traffic, a_ship_at_rest_gets_out_of_the_way)
{
    for (int i = 0; i < 2; i++) {
        char blind[256];
        load_battle(
            TRADER
            "ships:\n- {name: a, class: own, faction: blue, position: [0, 0], orders: [wait]}\n%s",
            MODELS[i], crossing(blind, "b", 30, 400, 20, ", ai: {avoid_collisions: false}"));
        EXPECT_AT_LEAST(play_and_log("a", "b", 40).distance.least, 11);
        EXPECT_AT_MOST(speed_named("a"), 0.1);
    }
}

static void append(char *text, size_t size, const char *more)
{
    size_t used = strlen(text);
    snprintf(text + used, size - used, "%s", more);
}

/* The long way round is so long that only the corridor will do in the time. */
Test(traffic, two_ships_take_turns_in_a_corridor_that_holds_one)
{
    for (int i = 0; i < 2; i++) {
        char one[256], other[256];
        load_battle(
            "dimensions: 2\ntick_rate: 20\n" TRADER
            "objects:\n- {name: north, kind: planet, position: [0, 2012], radius: 2000}\n"
            "- {name: south, kind: planet, position: [0, -2012], radius: 2000}\nships:\n%s%s",
            MODELS[i], crossing(one, "a", 0, 400, 20, ""), crossing(other, "b", 180, 400, 20, ""));
        EXPECT_AT_LEAST(play_and_log("a", "b", 300).distance.least, 10);
        EXPECT_IS(outcome_of("a"), VH_OUTCOME_DONE);
        EXPECT_IS(outcome_of("b"), VH_OUTCOME_DONE);
    }
}

Test(traffic, a_ship_that_insists_on_a_goal_under_a_fixed_one_fails_the_order)
{
    for (int i = 0; i < 2; i++) {
        load_battle("tick_rate: 20\nai: {share_goals: false}\n" TRADER
                    "ships:\n- {name: t, class: buoy, faction: grey, position: [0, 0]}\n"
                    "- {name: a, class: own, faction: blue, position: [-200, 0], orders: [{order: "
                    "goto_pos, position: [0, 0], radius: 2}]}\n",
                    MODELS[i]);
        EXPECT_AT_LEAST(play_and_log("a", "t", 400).distance.least, 8);
        EXPECT_IS(outcome_of("a"), VH_OUTCOME_FAILED);
        EXPECT_IS(latest_event(VH_EVENT_ORDER_ENDED, "a").reason, VH_REASON_NO_ROUTE);
    }
}

enum { CROWD = 8 };

/* From nimble fighters to capitals that turn 5 degrees a second; one in four is a capsule. */
static void add_random_hull(uint64_t *stream, int index, char *classes, char *ships, size_t size)
{
    char line[256];
    double speed = 10 * pow(6, vh_random(stream)), radius = 2 * pow(8, vh_random(stream));
    double thrust = speed / (0.7 * pow(10, vh_random(stream))),
           turn = 5 * pow(40, vh_random(stream));
    double length = vh_random(stream) < 0.25 ? 3 * radius : 0;
    double heading = 360.0 * index / CROWD + 10 * vh_random(stream), run = 300 + 20 * speed;
    double x = run * cos(vh_radians(heading)), y = run * sin(vh_radians(heading));
    snprintf(line, sizeof line,
             "  c%d: {extends: hulk, flight: %s, radius: %.3g, length: %.3g, max_speed: %.3g, "
             "acceleration: %.3g, turn_rate: %.3g}\n",
             index, MODELS[vh_random(stream) < 0.5], radius, length, speed, thrust, turn);
    append(classes, size, line);
    snprintf(line, sizeof line,
             "- {name: s%d, class: c%d, faction: blue, position: [%.0f, %.0f], heading: %.0f, "
             "orders: [{order: goto_pos, position: [%.0f, %.0f]}]}\n",
             index, index, -x, -y, heading, x, y);
    append(ships, size, line);
}

Test(traffic, random_hulls_change_sides_without_contact)
{
    for (uint32_t seed = 0; seed < 16; seed++) {
        uint64_t stream = vh_random_stream(seed, 4);
        char classes[1500] = "", ships[1500] = "";
        for (int i = 0; i < CROWD; i++)
            add_random_hull(&stream, i, classes, ships, sizeof ships);
        load_battle("dimensions: %u\ntick_rate: %u\nclasses:\n%sships:\n%s", 2 + seed % 2,
                    10 + 5 * (seed % 3), classes, ships);
        turn_collisions_on();
        play(300);
        for (int i = 0; i < CROWD; i++) {
            const char name[] = {'s', (char)('0' + i), 0};
            EXPECT_IS(events_of(VH_SIM_EVENT_COLLIDED, name, NULL), 0);
            EXPECT_IS(outcome_of(name), VH_OUTCOME_DONE);
        }
    }
}
