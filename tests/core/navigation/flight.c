/* The helm, and the orders that travel. */
#include "support/battle.h"

static const char *const MODELS[] = {"flight: naval", "flight: inertial", "strafe: 15"};

#define LONE_SHIP(hull, more)                                                                      \
    "classes: {own: {extends: hulk, " hull "}}\nships:\n"                                          \
    "- {name: start, class: buoy, faction: grey, position: [0, 0]}\n"                              \
    "- {name: a, class: own, faction: blue, position: [0, 0], " more "}\n"

static uint32_t outcome(void)
{
    return latest_event(VH_EVENT_ORDER_ENDED, "a").outcome;
}

static double draw(uint64_t *stream, double low, double high)
{
    return low + (high - low) * vh_random(stream);
}

Test(flight, it_arrives_in_near_the_least_time)
{
    /* 1,200 units at 60 a second, and 1.5 s lost in all to gaining and shedding speed. */
    for (int i = 0; i < 3; i++) {
        load_battle(LONE_SHIP("%s", "orders: [{order: goto_pos, position: [1200, 0], radius: 2}]"),
                    MODELS[i]);
        EXPECT_BETWEEN(play_order("a", 60), 20, 23);
        EXPECT_IS(outcome(), VH_OUTCOME_DONE);
    }
}

Test(flight, random_hulls_arrive_and_come_to_rest_without_jitter)
{
    static const int RATES[] = {10, 30, 60, 20, 120};
    for (uint32_t seed = 0; seed < 240; seed++) {
        uint64_t stream = vh_random_stream(seed, 0);
        bool is_flat = seed % 2, is_sluggish = seed % 8 >= 6;
        double top = draw(&stream, 10, 150), thrust = top / draw(&stream, 0.5, 10);
        double turn = 8 * vh_exp(draw(&stream, 0, 3.4)), wind_up = draw(&stream, 0.2, 3);
        double strafe = seed % 3 == 2 ? thrust * draw(&stream, 0.05, 1) : 0;
        double reach = 20 * vh_exp(draw(&stream, 0, 4)), way = top * draw(&stream, 0, 1);
        vh_vec3 goal = {0};
        goal.x = draw(&stream, -reach, reach);
        goal.y = draw(&stream, -reach, reach);
        goal.z = is_flat ? 0 : draw(&stream, -reach, reach);
        load_battle(
            "dimensions: %d\ntick_rate: %d\n" LONE_SHIP(
                "flight: %s, max_speed: %g, acceleration: %g, strafe: %g,\n"
                "  turn_rate: %g, turn_acceleration: %g",
                "velocity: [%g, 0],\n   orders: [{order: goto_pos, position: [%g, %g, %g]}]"),
            is_flat ? 2 : 3, RATES[seed % 5], seed % 3 ? "inertial" : "naval", top, thrust, strafe,
            turn, is_sluggish ? turn / wind_up : 1e6, way, goal.x, goal.y, goal.z);

        /* The plain way: turn round, stop, turn to the goal, fly there, turn round and stop. */
        double half_turn = 180 / turn + (is_sluggish ? wind_up : 0);
        double overrun = way * (half_turn + way / thrust / 2);
        double plain = 3 * half_turn + (way + top) / thrust + (vh_length(goal) + overrun) / top;
        EXPECT_AT_MOST(play_order("a", 5 * plain), 1.5 * plain);
        play(2 * half_turn + top / thrust + 2);
        flight_log rest = play_and_log("a", "start", 5);
        EXPECT_AT_MOST(vh_distance(body_named("a").position, goal), 10.5);
        EXPECT_AT_MOST(rest.speed.most, 0.001 * top);
        EXPECT_AT_MOST(rest.turned, 1);
    }
}

Test(flight, a_goal_inside_the_turning_circle_is_not_circled)
{
    load_battle(LONE_SHIP("flight: naval, turn_rate: 20",
                          "velocity: [60, 0],\n"
                          "   orders: [{order: goto_pos, position: [0, 60], radius: 2}]"));
    EXPECT_AT_MOST(play_and_log("a", "start", 30).turned, 270);
    EXPECT_IS(outcome(), VH_OUTCOME_DONE);
}

Test(flight, a_turn_that_is_slow_to_wind_up_does_not_overshoot)
{
    load_battle(LONE_SHIP("flight: naval, turn_acceleration: 10",
                          "orders: [{order: hold_course, heading: 90}]"));
    double early = play_and_log("a", "start", 2).turned;
    EXPECT_BETWEEN(early, 19, 21);
    EXPECT_BETWEEN(early + play_and_log("a", "start", 5).turned, 89, 91);
}

Test(flight, hold_course_flies_its_heading_speed_and_distance)
{
    for (int i = 0; i < 3; i++) {
        load_battle(
            LONE_SHIP("%s",
                      "orders: [{order: hold_course, heading: 90, distance: 400, speed: 20}]"),
            MODELS[i]);
        EXPECT_BETWEEN(play_and_log("a", "start", 15).speed.most, 19.9, 20.1);
        EXPECT_BETWEEN(play_order("a", 30), 20, 21.5);
        EXPECT_BETWEEN(body_named("a").position.y, 399, 401);
        EXPECT_BETWEEN(body_named("a").position.x, -10, 10);
    }
}

Test(flight, orders_follow_one_another_and_end_when_their_time_is_up)
{
    for (int i = 0; i < 3; i++) {
        load_battle(
            LONE_SHIP("%s",
                      "velocity: [60, 0], orders: [{order: wait, duration: 6},\n"
                      "   {order: goto_pos, position: [0, 5000], speed: 25, duration: 8}, wait]"),
            MODELS[i]);
        EXPECT_BETWEEN(play_order("a", 20), 5.98, 6.02);
        EXPECT_AT_MOST(speed_named("a"), 0.05);
        EXPECT_BETWEEN(play_and_log("a", "start", 7).speed.most, 24.5, 25.1);
        EXPECT_BETWEEN(play_order("a", 20), 13.98, 14.05);
        EXPECT_IS(outcome(), VH_OUTCOME_DONE);
        EXPECT_IS(play_order("a", 20), INFINITY);
        EXPECT_AT_MOST(speed_named("a"), 0.05);
    }
}

Test(flight, a_ship_that_cannot_move_fails_to_travel)
{
    static const char *const LACKS[] = {"max_speed: 0, acceleration: 0", "acceleration: 0",
                                        "turn_rate: 0"};
    for (int i = 0; i < 6; i++) {
        load_battle(LONE_SHIP("%s", "orders: [{order: %s}]"), LACKS[i / 2],
                    i % 2 ? "goto_pos, position: [0, 300]" : "hold_course, heading: 120");
        EXPECT_AT_MOST(play_order("a", 5), 0.1);
        EXPECT_IS(outcome(), VH_OUTCOME_FAILED);
        EXPECT_IS(reason_on("a", VH_TOPIC_ORDER), VH_REASON_CANNOT_MOVE);
    }
}

Test(flight, strafe_alone_is_enough_to_arrive)
{
    load_battle(LONE_SHIP("turn_rate: 0, strafe: 10",
                          "orders: [{order: goto_pos, position: [-200, 300, 50]}]"));
    EXPECT_AT_MOST(play_order("a", 60), 15);
    EXPECT_IS(outcome(), VH_OUTCOME_DONE);
}
