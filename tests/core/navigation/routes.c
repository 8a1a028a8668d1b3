/* Ships that fly routes, and the order nav_path. */
#include "support/rock_field.h"

#include <stdio.h>
#include <string.h>

static const char *const MODELS[] = {"flight: naval", "flight: inertial", "strafe: 6"};

#define TRIP(more)                                                                                 \
    "dimensions: 2\ntick_rate: 30\n"                                                               \
    "classes: {own: {extends: hulk, radius: 5, max_speed: 25, acceleration: 10, turn_rate: 60, "   \
    "%s}}\nships:\n- {name: a, class: own, faction: blue, " more "}\n%s"
#define GOING(from, to)                                                                            \
    TRIP("position: [" from "], orders: [{order: goto_pos, position: [" to "]}]")

static uint32_t outcome(void)
{
    return latest_event(VH_EVENT_ORDER_ENDED, "a").outcome;
}

static uint32_t waypoints_of(vh_id ship)
{
    uint32_t count = 0;
    cr_assert(vh_ship_read_route(battle_world(), ship, NULL, 0, 0, &count) == VH_OK);
    return count;
}

static void expect_safe_arrival(double most)
{
    EXPECT_AT_LEAST(field_cross("a", 5, 0, most), 0);
    EXPECT_IS(outcome(), VH_OUTCOME_DONE);
}

/* Rocks may overlap, so some gaps are too narrow and some ways lead nowhere. */
static void cross_random_field(uint32_t seed)
{
    static const int RATES[] = {10, 30, 20, 60, 15};
    uint64_t stream = vh_random_stream(seed, 3);
    bool is_flat = seed % 2, is_sluggish = seed % 8 >= 6;
    double top = field_draw(&stream, 10, 80), thrust = top / field_draw(&stream, 0.5, 8);
    double turn = 5 * vh_exp(field_draw(&stream, 0, 3.8)), wind_up = field_draw(&stream, 0.2, 2);
    double strafe = seed % 3 == 2 ? thrust * field_draw(&stream, 0.05, 1) : 0;
    double radius = field_draw(&stream, 2, 12);
    double length = seed % 7 < 2 ? radius * field_draw(&stream, 1, 3) : 0;
    vh_vec3 corner = vh_vec(400, is_flat ? 400 : 150, is_flat ? 0 : 150);
    vh_vec3 start = field_point(&stream, vh_vec(50, 100, corner.z)), goal = vh_vec(350, 0, 0);
    start.x -= 350;
    field_clear();
    for (uint32_t i = 0; i < 30 + seed % 40; i++) {
        vh_vec3 centre = field_point(&stream, corner);
        double size = field_draw(&stream, 10, 55), apart = size + 1.5 * radius + length / 2;
        if (vh_distance(centre, start) > apart && vh_distance(centre, goal) > apart)
            field_add(centre, size);
    }
    load_battle(
        "dimensions: %d\ntick_rate: %d\n"
        "classes: {own: {extends: hulk, flight: %s, max_speed: %g, acceleration: %g,\n"
        "  strafe: %g, turn_rate: %g, turn_acceleration: %g, radius: %g, length: %g}}\n"
        "ships: [{name: a, class: own, faction: blue, position: [%g, %g, %g], heading: %u,\n"
        "  orders: [{order: goto_pos, position: [350, 0]}]}] # seed %u\n%s",
        is_flat ? 2 : 3, RATES[seed % 5], seed % 3 ? "inertial" : "naval", top, thrust, strafe,
        turn, is_sluggish ? turn / wind_up : 1e6, radius, length, start.x, start.y, start.z,
        seed * 47 % 360, seed, field_text());
    double patience = 3000 / top + 40 * (180 / turn + top / thrust + wind_up);
    EXPECT_AT_LEAST(field_cross("a", radius, length, patience), 0);
    if (outcome() == VH_OUTCOME_FAILED && is_flat)
        EXPECT_IS(field_has_way(start, goal, 1.1 * (1.45 * radius + length / 2), 520), false);
    else
        EXPECT_IS(outcome(), VH_OUTCOME_DONE);
}

Test(routes, random_hulls_cross_random_fields_untouched)
{
    for (uint32_t seed = 0; seed < 150; seed++)
        cross_random_field(seed);
}

Test(routes, a_ship_backs_out_of_a_cup_and_gives_up_on_a_ring_once)
{
    for (int i = 0; i < 3; i++) {
        field_clear();
        field_arc(150, -130, 130, 25);
        load_battle(GOING("60, 0", "400, 0"), MODELS[i], field_text());
        expect_safe_arrival(90);
        field_arc(150, 140, 220, 25);
        load_battle(GOING("-400, 0", "0, 0"), MODELS[i], field_text());
        EXPECT_AT_MOST(play_order("a", 10), 1);
        EXPECT_IS(reason_on("a", VH_TOPIC_ORDER), VH_REASON_NO_ROUTE);
        EXPECT_AT_LEAST(field_cross("a", 5, 0, 20), 150);
        EXPECT_IS(events_of(VH_EVENT_ORDER_ENDED, "a", NULL), 1);
        EXPECT_IS(outcome(), VH_OUTCOME_FAILED);
    }
}

Test(routes, a_narrow_gap_is_taken_when_the_way_round_is_much_longer)
{
    field_clear();
    field_wall(vh_vec(0, 78.5, 0), vh_vec(0, 900, 0), 30);
    field_wall(vh_vec(0, 1.5, 0), vh_vec(0, -900, 0), 30);
    for (int i = 0; i < 3; i++) {
        load_battle(GOING("-200, -60", "200, -40"), MODELS[i], field_text());
        expect_safe_arrival(50);
    }
}

Test(routes, beacons_are_preferred_unless_their_legs_are_too_narrow)
{
    char objects[2048];
    field_clear();
    field_add(vh_vec(0, 0, 0), 40);
    field_add(vh_vec(0, 130, 0), 20);
    for (int i = 0; i < 2; i++) {
        snprintf(objects, sizeof objects, "%s- {name: mark, kind: beacon, position: [0, %d]}\n",
                 field_text(), i ? 106 : 90);
        load_battle(GOING("-300, 0", "300, 0"), MODELS[0], objects);
        play(0.5);
        EXPECT_IS(reason_on("a", VH_TOPIC_ROUTE), i ? VH_REASON_OWN_WAY : VH_REASON_BY_BEACONS);
        EXPECT_IS(play_and_log("a", "mark", 20).distance.least < 15, !i);
        expect_safe_arrival(30);
        EXPECT_IS(waypoints_of(id_named("a")), 0);
    }
}

Test(routes, a_ship_sets_off_from_one_side_of_a_planet_and_stops_close_to_the_other)
{
    field_clear();
    field_add(vh_vec(0, 0, 0), 200);
    for (int i = 0; i < 3; i++) {
        load_battle(GOING("-205.5, 0", "202, 10"), MODELS[i], field_text());
        expect_safe_arrival(150);
        EXPECT_AT_LEAST(field_cross("a", 5, 0, 15), 0);
        load_battle(GOING("-300, 0", "150, 10"), MODELS[i], field_text());
        play_order("a", 1);
        EXPECT_IS(reason_on("a", VH_TOPIC_ORDER), VH_REASON_NO_ROUTE);
    }
}

Test(routes, it_plans_again_when_a_rock_shuts_its_gap_and_when_one_goes)
{
    for (int i = 0; i < 3; i++) {
        field_clear();
        field_wall(vh_vec(0, 100, 0), vh_vec(0, 400, 0), 30);
        field_wall(vh_vec(0, 0, 0), vh_vec(0, -400, 0), 30);
        load_battle(GOING("-400, -50", "400, -50"), MODELS[i], field_text());
        play(5);
        vh_object_def def;
        vh_id plug;
        vh_object_def_init(&def, sizeof def);
        def.position = vh_vec(0, 50, 0);
        def.radius = 30;
        cr_assert(vh_object_add(battle_world(), &def, sizeof def, &plug) == VH_OK);
        play(6);
        EXPECT_AT_LEAST(fabs(body_named("a").velocity.y), 10);
        cr_assert(vh_object_remove(battle_world(), plug) == VH_OK);
        EXPECT_AT_MOST(play_and_log("a", "rock0", 22).distance.least, 100);
        expect_safe_arrival(40);
    }
}

Test(routes, a_held_course_goes_round_a_planet_and_on)
{
    field_clear();
    field_add(vh_vec(0, 5, 0), 300);
    for (int i = 0; i < 3; i++) {
        load_battle(TRIP("position: [-700, 0], orders: [{order: hold_course, heading: 0}]"),
                    MODELS[i], field_text());
        EXPECT_AT_LEAST(field_cross("a", 5, 0, 80), 0);
        EXPECT_AT_LEAST(body_named("a").position.x, 500);
        EXPECT_AT_LEAST(body_named("a").velocity.x, 24);
    }
}

Test(routes, a_blind_ship_plans_nothing)
{
    field_clear();
    field_add(vh_vec(0, 0, 0), 50);
    load_battle(TRIP("position: [-200, 0], ai: {avoid_collisions: false},\n"
                     "   orders: [{order: goto_pos, position: [0, 0]}]"),
                MODELS[0], field_text());
    EXPECT_AT_MOST(field_cross("a", 5, 0, 30), -40);
    EXPECT_IS(outcome(), VH_OUTCOME_DONE);
}

static uint32_t ships_with_routes(void)
{
    uint32_t count = 0;
    for (int i = 0; i < 40; i++) {
        char name[16];
        snprintf(name, sizeof name, "s%d", i);
        count += waypoints_of(id_named(name)) > 0;
    }
    return count;
}

Test(routes, a_fleet_that_asks_at_once_is_served_a_few_at_a_time)
{
    char ships[40 * 160] = "";
    for (int i = 0; i < 40; i++)
        snprintf(ships + strlen(ships), 160,
                 "- {name: s%d, class: hulk, faction: blue, position: [-600, %d],\n"
                 "   orders: [{order: goto_pos, position: [600, %d]}]}\n",
                 i, 20 * i - 400, 20 * i - 400);
    field_clear();
    field_wall(vh_vec(0, -500, 0), vh_vec(0, 500, 0), 30);
    load_battle("dimensions: 2\ntick_rate: 50\nships:\n%s%s", ships, field_text());
    uint32_t served = 0;
    for (int tick = 0; tick < 50; tick++) {
        play(0.02);
        EXPECT_AT_MOST(ships_with_routes() - served, 8);
        served = ships_with_routes();
    }
    EXPECT_IS(served, 40);
}

/* Six rocks on the axes seal a hollow, and one of them is left out for a second hollow. */
Test(routes, ships_sent_into_a_sealed_hollow_keep_no_other_waiting)
{
    static const vh_vec3 AXES[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    uint64_t stream = vh_random_stream(3, 0);
    field_clear();
    for (int i = 0; i < 11; i++)
        field_add(
            vh_add_scaled(vh_vec(0, i < 6 ? 0 : 3000, 0), AXES[i % 6 / 2], i % 2 ? 600 : -600),
            520);
    for (int i = 0; i < 100; i++)
        field_add(vh_add(vh_vec(2000, 0, 0), field_point(&stream, vh_vec(600, 600, 600))), 25);
    char ships[40 * 160] = "";
    for (int i = 0; i < 40; i++)
        snprintf(ships + strlen(ships), 160,
                 "- {name: s%d, class: hulk, faction: blue, position: [3000, %d, 0],\n"
                 "   orders: [{order: goto_pos, position: [%d, %d, 0]}]}\n",
                 i, 40 * i, i / 4, i % 4 == 3 ? 3000 : 0);
    load_battle("dimensions: 3\ntick_rate: 50\nships:\n%s%s", ships, field_text());
    play(4);
    EXPECT_IS(ships_with_routes(), 10);
    EXPECT_IS(reason_on("s0", VH_TOPIC_ORDER), VH_REASON_NO_ROUTE);
    EXPECT_IS(reason_on("s38", VH_TOPIC_ORDER), VH_REASON_NO_ROUTE);
}

Test(routes, a_ship_that_waits_long_for_its_route_stops_short_of_the_obstacle)
{
    field_clear();
    field_wall(vh_vec(0, -300, 0), vh_vec(0, 300, 0), 30);
    for (int i = 0; i < 3; i++) {
        load_battle(GOING("-200, 0", "200, 0"), MODELS[i], field_text());
        cr_assert(vh_setting_set(battle_world(), 0, "route_budget", 1) == VH_OK);
        cr_assert(vh_setting_set(battle_world(), 0, "dodge", 0) == VH_OK);
        EXPECT_AT_LEAST(field_cross("a", 5, 0, 30), 0);
        EXPECT_IS(reason_on("a", VH_TOPIC_ROUTE), VH_REASON_AWAITING_ROUTE);
        cr_assert(vh_setting_clear(battle_world(), 0, "route_budget") == VH_OK);
        expect_safe_arrival(70);
    }
}

Test(routes, a_path_is_flown_through_every_point_without_stopping)
{
    static const char *const MARKS[] = {"p", "q", "r", "s"};
    for (int i = 0; i < 3; i++) {
        load_battle(
            TRIP("position: [0, 0], orders: [{order: nav_path, path: [p, q, r, s, [0, 500]]}]"),
            MODELS[i],
            "objects:\n- {name: p, kind: beacon, position: [200, 0]}\n"
            "- {name: q, kind: beacon, position: [400, 10]}\n"
            "- {name: r, kind: beacon, position: [550, 150]}\n"
            "- {name: s, kind: beacon, position: [350, 300], velocity: [0, 1]}\n");
        double misses[] = {INFINITY, INFINITY, INFINITY, INFINITY}, speeds[4] = {0};
        for (int tenths = 0; tenths < 700; tenths++) {
            play(0.1);
            for (int j = 0; j < 4; j++) {
                if (distance_between("a", MARKS[j]) >= misses[j])
                    continue;
                misses[j] = distance_between("a", MARKS[j]);
                speeds[j] = speed_named("a");
            }
        }
        for (int j = 0; j < 4; j++) {
            EXPECT_AT_MOST(misses[j], 10);
            EXPECT_AT_LEAST(speeds[j], j < 1 ? 24 : 3);
        }
        EXPECT_IS(outcome(), VH_OUTCOME_DONE);
        EXPECT_AT_MOST(vh_distance(body_named("a").position, vh_vec(0, 500, 0)), 10);
    }
}

Test(routes, a_path_goes_round_rocks_visits_solid_points_and_skips_those_that_are_gone)
{
    field_clear();
    field_add(vh_vec(200, 0, 0), 40);
    field_add(vh_vec(400, 300, 0), 40);
    field_add(vh_vec(-3000, 0, 0), 40);
    for (int i = 0; i < 3; i++) {
        load_battle(
            TRIP("position: [0, 0],\n"
                 "   orders: [{order: nav_path, path: [[400, 0], rock1, rock2, [400, 500]]}]"),
            MODELS[i], field_text());
        cr_assert(vh_object_remove(battle_world(), id_named("rock2")) == VH_OK);
        expect_safe_arrival(70);
    }
}
