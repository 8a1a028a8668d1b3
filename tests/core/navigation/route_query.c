/* The route query, against brute force. */
#include "support/rock_field.h"

#include <stdio.h>
#include <string.h>

enum { MOST_POINTS = 256, BEACONS = 14 };

#define BYSTANDER "ships: [{name: a, class: buoy, faction: grey, position: [0, 90000]}]\n"

static vh_waypoint route[MOST_POINTS];

static vh_route_query query_for(vh_vec3 start, vh_vec3 goal, double clearance)
{
    vh_route_query query;
    vh_route_query_init(&query, sizeof query);
    query.start = start;
    query.goal = goal;
    query.berth = clearance;
    return query;
}

static uint32_t find(vh_route_query query)
{
    uint32_t count = 0;
    vh_status status = vh_world_find_route(battle_world(), &query, sizeof query, route, MOST_POINTS,
                                           sizeof *route, &count);
    cr_assert(status == VH_OK, "%s", vh_world_error(battle_world()));
    return count;
}

/* Infinite if there is no route. Every leg must keep the clearance. */
static double length_of(vh_route_query query)
{
    uint32_t count = find(query);
    double length = 0, gap = INFINITY;
    vh_vec3 from = query.start;
    for (uint32_t i = 0; i < count; from = route[i++].position) {
        length += vh_distance(from, route[i].position);
        gap = vh_min(gap, field_gap(from, route[i].position));
    }
    EXPECT_AT_LEAST(gap, query.berth * (1 - 1e-6));
    EXPECT_AT_MOST(count ? vh_distance(from, query.goal) : 0, query.tolerance);
    return count ? length : INFINITY;
}

static void scatter(uint64_t *stream, uint32_t rocks, vh_vec3 corner)
{
    field_clear();
    for (uint32_t i = 0; i < rocks; i++) {
        vh_vec3 centre = field_point(stream, corner);
        field_add(centre, field_draw(stream, 15, 60));
    }
}

static vh_vec3 free_point(uint64_t *stream, vh_vec3 corner, double clearance)
{
    vh_vec3 point = field_point(stream, corner);
    while (field_gap(point, point) < clearance)
        point = field_point(stream, corner);
    return point;
}

/* The Bellman-Ford shortest path, from the first place to the second. */
static double shortest_chain(const vh_vec3 *places, uint32_t count, double clearance)
{
    double best[BEACONS + 2];
    for (uint32_t i = 0; i < count; i++)
        best[i] = i ? INFINITY : 0;
    for (uint32_t round = 0; round < count; round++)
        for (uint32_t i = 0; i < count; i++)
            for (uint32_t j = 0; j < count; j++)
                if (best[i] + vh_distance(places[i], places[j]) < best[j] &&
                    field_gap(places[i], places[j]) >= clearance)
                    best[j] = best[i] + vh_distance(places[i], places[j]);
    return best[1];
}

Test(routes_query, a_chain_of_beacons_is_as_short_as_brute_force_finds)
{
    uint32_t chains = 0, failures = 0;
    for (uint32_t seed = 0; seed < 200; seed++) {
        uint64_t stream = vh_random_stream(seed, 1);
        vh_vec3 corner = vh_vec(500, 400, seed % 2 ? 0 : 40), places[BEACONS + 2];
        double clearance = field_draw(&stream, 0, 15);
        char beacons[BEACONS * 140] = "";
        scatter(&stream, 24, corner);
        for (uint32_t i = 0; i < BEACONS + 2; i++) {
            places[i] = free_point(&stream, corner, i < 2 ? clearance : -100);
            if (i >= 2)
                snprintf(beacons + strlen(beacons), 140,
                         "- {name: b%u, kind: beacon, position: [%.12g, %.12g, %.12g]}\n", i,
                         places[i].x, places[i].y, places[i].z);
        }
        load_battle("dimensions: %d\n" BYSTANDER "%s%s", seed % 2 ? 2 : 3, field_text(), beacons);
        if (seed % 4 < 2)
            play(0.01);
        vh_route_query query = query_for(places[0], places[1], clearance);
        query.means = VH_ROUTE_BY_BEACONS;
        double wanted = shortest_chain(places, BEACONS + 2, clearance);
        EXPECT_BETWEEN(length_of(query), wanted - 1e-6, wanted + 1e-6);
        chains += wanted < INFINITY && route[0].id;
        failures += wanted == INFINITY;
    }
    EXPECT_AT_LEAST(chains, 60);
    EXPECT_AT_LEAST(failures, 10);
}

Test(routes_query, a_maze_of_overlapping_rocks_is_solved_whenever_a_flood_gets_through)
{
    uint32_t solved = 0, shut = 0;
    for (uint32_t seed = 0; seed < 60; seed++) {
        uint64_t stream = vh_random_stream(seed, 2);
        vh_vec3 corner = vh_vec(400, 400, 0);
        scatter(&stream, 90 + seed, corner);
        vh_vec3 start = free_point(&stream, corner, 14), goal = free_point(&stream, corner, 14);
        load_battle("dimensions: 2\n" BYSTANDER "%s", field_text());
        bool is_found = length_of(query_for(start, goal, 6)) < INFINITY;
        if (!is_found)
            EXPECT_IS(field_has_way(start, goal, 6.6, 500), false);
        solved += is_found;
        shut += !is_found;
    }
    EXPECT_AT_LEAST(solved, 20);
    EXPECT_AT_LEAST(shut, 5);
}

/* Rocks that overlap all over a sphere, up to a height. */
static void build_shell(double top)
{
    field_clear();
    for (int i = 0; i < 120; i++) {
        double z = (2 * i + 1) / 120.0 - 1, ring = sqrt(1 - z * z), sine, cosine;
        vh_sin_cos(2.399963 * i, &sine, &cosine);
        if (z < top)
            field_add(vh_scale(vh_vec(ring * cosine, ring * sine, z), 200), 55);
    }
    load_battle(BYSTANDER "%s", field_text());
}

Test(routes_query, a_shell_in_3d_is_left_and_entered_by_its_one_hole)
{
    vh_vec3 inside = vh_vec(30, 20, -60), outside = vh_vec(40, -50, -500);
    build_shell(0.93);
    EXPECT_AT_MOST(length_of(query_for(inside, outside, 5)), 1500);
    EXPECT_AT_MOST(length_of(query_for(outside, inside, 5)), 1500);
    build_shell(1);
    EXPECT_IS(find(query_for(inside, outside, 5)), 0);
    EXPECT_IS(find(query_for(outside, inside, 5)), 0);
}

Test(routes_query, the_way_round_one_body_is_near_the_shortest_at_any_size_and_place)
{
    for (int i = 0; i < 12; i++) {
        double radius = i % 3 == 0 ? 0.01 : i % 3 == 1 ? 40 : 1e6, far = i < 6 ? 0 : 1e7;
        field_clear();
        field_add(vh_vec(far, far, 0), radius);
        load_battle("dimensions: %d\n" BYSTANDER "%s", 2 + i % 2, field_text());
        double clearance = vh_min(0.1 * radius, 5), reach = radius + clearance;
        double length = length_of(
            query_for(vh_vec(far - 2 * reach, far, 0), vh_vec(far + 2 * reach, far, 0), clearance));
        EXPECT_BETWEEN(length / reach / (2 * sqrt(3) + VH_PI / 3), 1, 1.02);
    }
}

Test(routes_query, a_goal_in_a_rock_is_moved_within_the_tolerance_or_has_no_route)
{
    field_clear();
    field_add(vh_vec(0, 0, 0), 50);
    load_battle(BYSTANDER "%s", field_text());
    vh_route_query query = query_for(vh_vec(-300, 0, 0), vh_vec(45, 0, 0), 4);
    query.tolerance = 8;
    EXPECT_IS(find(query), 0);
    query.tolerance = 11;
    EXPECT_BETWEEN(length_of(query), 354, 420);
}

Test(routes_query, a_rock_behind_thousands_that_only_just_miss_the_line_still_blocks_it)
{
    load_battle(BYSTANDER);
    vh_object_def def;
    vh_object_def_init(&def, sizeof def);
    for (int i = 0; i <= 4000; i++) {
        vh_id rock;
        def.position = vh_vec(0.01 * i, i < 4000 ? 1.9999 + 0.0002 : 0, 0);
        cr_assert(vh_object_add(battle_world(), &def, sizeof def, &rock) == VH_OK);
    }
    vh_route_query query = query_for(vh_vec(-10, 0, 0), vh_vec(60, 0, 0), 1);
    query.means = VH_ROUTE_BY_BEACONS;
    EXPECT_IS(find(query), 0);
}

Test(routes_query, it_sees_objects_where_they_are_now_and_changes_nothing)
{
    load_battle(BYSTANDER
                "objects: [{name: rock, kind: asteroid, position: [0, 900], radius: 30}]");
    vh_route_query query = query_for(vh_vec(-300, 0, 0), vh_vec(300, 0, 0), 5);
    uint64_t hash = vh_world_hash(battle_world());
    EXPECT_IS(find(query), 1);
    cr_expect(vh_world_hash(battle_world()) == hash);
    play(0.1);
    vh_body rock = body_named("rock");
    rock.position.y = 0;
    cr_assert(vh_world_set_bodies(battle_world(), &rock, 1, sizeof rock) == VH_OK);
    hash = vh_world_hash(battle_world());
    EXPECT_AT_LEAST(find(query), 2);
    cr_expect(vh_world_hash(battle_world()) == hash);
    cr_assert(vh_object_remove(battle_world(), rock.id) == VH_OK);
    EXPECT_IS(find(query), 1);
}

Test(routes_query, bad_arguments_are_refused_by_name)
{
    load_battle(BYSTANDER "objects: [{name: rock, kind: asteroid, position: [0, 0], radius: 30}]");
    vh_world *world = battle_world();
    vh_route_query good = query_for(vh_vec(-300, 0, 0), vh_vec(300, 0, 0), 5);
    vh_route_query bad[] = {good, good, good};
    static const char *const CAUSES[] = {"goal", "berth", "means"};
    uint32_t count;
    bad[0].goal.x = NAN;
    bad[1].berth = -1;
    bad[2].means = 0;
    for (int i = 0; i < 3; i++) {
        cr_expect(vh_world_find_route(world, &bad[i], sizeof good, NULL, 0, 0, &count) ==
                  VH_ERROR_ARGUMENT);
        cr_expect(strstr(vh_world_error(world), CAUSES[i]), "%s", vh_world_error(world));
    }
    cr_expect(vh_world_find_route(world, &good, sizeof good, route, 1, sizeof *route, &count) ==
              VH_ERROR_CAPACITY);
    EXPECT_AT_LEAST(count, 2);
    cr_expect(vh_ship_read_route(world, id_named("rock"), NULL, 0, 0, &count) != VH_OK);
    cr_expect(vh_ship_read_trail(NULL, id_named("a"), NULL, 0, 0, &count) == VH_ERROR_ARGUMENT);
}
