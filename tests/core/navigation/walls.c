/* Boxes: routes through them, fights among them, and the simulator's laws for them. */
#include "support/battle.h"

#include <stdlib.h>
#include <string.h>

#define CLASSES                                                                                    \
    "classes:\n"                                                                                   \
    "  boat: {extends: hulk, flight: naval, max_speed: 40, turn_rate: 70}\n"                       \
    "  barque: {extends: boat, length: 12}\n"                                                      \
    "  crab: {extends: hulk, strafe: 20}\n"

static const struct {
    const char *name;
    double extent;
} HULLS[] = {{"hulk", 3}, {"boat", 3}, {"barque", 9}, {"crab", 3}};
enum { HULL_COUNT = sizeof HULLS / sizeof *HULLS };

static vh_id add_box(uint32_t kind, vh_vec3 position, vh_vec3 size, double heading)
{
    vh_object_def def;
    vh_id id = 0;
    vh_object_def_init(&def, sizeof def);
    def.kind = kind;
    def.position = position;
    def.size = size;
    def.heading = heading;
    if (vh_object_add(battle_world(), &def, sizeof def, &id) != VH_OK)
        cr_assert_fail("%s", vh_world_error(battle_world()));
    return id;
}

static vh_id add_wall(vh_vec3 position, vh_vec3 size)
{
    return add_box(VH_OBJECT_WALL, position, size, 0);
}

/* A closed cube round the origin; in 2D, a square. */
static void add_room(int dimensions, double half)
{
    double edge = 2 * half + 10;
    for (int side = -1; side <= 1; side += 2) {
        add_wall(vh_vec(side * half, 0, 0), vh_vec(10, edge, edge));
        add_wall(vh_vec(0, side * half, 0), vh_vec(edge, 10, edge));
        if (dimensions == 3)
            add_wall(vh_vec(0, 0, side * half), vh_vec(edge, edge, 10));
    }
}

/* A wall across x = 0 with one square hole in it. */
static void add_partition(int dimensions, vh_vec3 hole, double width, double thickness)
{
    for (int side = -1; side <= 1; side += 2) {
        double apart = side * (500 + width / 2);
        add_wall(vh_add(hole, vh_vec(0, apart, 0)), vh_vec(thickness, 1000, 2000));
        if (dimensions == 3)
            add_wall(vh_add(hole, vh_vec(0, 0, apart)), vh_vec(thickness, width, 1000));
    }
}

static void expect_arrival(const char *ship, double seconds)
{
    EXPECT_AT_MOST(play_order(ship, seconds), seconds);
    EXPECT_IS(latest_event(VH_EVENT_ORDER_ENDED, ship).outcome, VH_OUTCOME_DONE);
    EXPECT_IS(events_of(VH_SIM_EVENT_COLLIDED, ship, NULL), 0);
}

static void load_crossing(int dimensions, const char *hull)
{
    load_battle("dimensions: %d\n" CLASSES
                "ships: [{name: a, class: %s, faction: blue, position: [-80, 100],\n"
                "         orders: [{order: goto_pos, position: [80, 100]}]}]\n",
                dimensions, hull);
    turn_collisions_on();
    add_room(dimensions, 200);
}

Test(walls, every_hull_passes_a_door_that_fits_and_gives_up_at_one_that_does_not)
{
    uint64_t random = vh_random_stream(15, 0);
    for (int i = 0; i < 2 * HULL_COUNT; i++) {
        int dimensions = 2 + i % 2;
        double extent = HULLS[i / 2].extent, y = -150 * vh_random(&random);
        vh_vec3 hole = vh_vec(0, y, dimensions == 3 ? 200 * vh_random(&random) - 100 : 0);
        load_crossing(dimensions, HULLS[i / 2].name);
        add_partition(dimensions, hole, (3.2 + vh_random(&random)) * extent, 10);
        expect_arrival("a", 90);

        load_crossing(dimensions, HULLS[i / 2].name);
        add_partition(dimensions, hole, 5, 10);
        EXPECT_AT_MOST(play_order("a", 10), 10);
        EXPECT_IS(latest_event(VH_EVENT_ORDER_ENDED, "a").outcome, VH_OUTCOME_FAILED);
    }
}

/* In 3D every edge of a baffle but one lies within another wall. */
Test(walls, a_ship_winds_through_baffles)
{
    for (int dimensions = 2; dimensions <= 3; dimensions++) {
        load_crossing(dimensions, "boat");
        for (int i = -1; i <= 1; i++)
            add_wall(vh_vec(45 * i, i ? 30 : -30, 0), vh_vec(4, 350, 410));
        expect_arrival("a", 120);
    }
}

Test(walls, a_ship_goes_over_a_long_low_wall)
{
    load_battle("dimensions: 3\nships: [{name: a, class: hulk, faction: blue, position: [-80, 0],\n"
                "  orders: [{order: goto_pos, position: [80, 0]}]}]\n");
    turn_collisions_on();
    add_box(VH_OBJECT_WALL, vh_vec(0, 0, 0), vh_vec(5, 100000, 60), 25);
    expect_arrival("a", 20);
}

Test(walls, two_ships_get_by_in_a_corridor_for_one)
{
    for (int i = 0; i < HULL_COUNT; i++) {
        load_battle("dimensions: 2\n" CLASSES "ships:\n"
                    "- {name: a, class: %s, faction: blue, position: [-140, 0],\n"
                    "   orders: [{order: goto_pos, position: [140, -40]}]}\n"
                    "- {name: b, class: %s, faction: blue, position: [140, 0], heading: 180,\n"
                    "   orders: [{order: goto_pos, position: [-140, -40]}]}\n",
                    HULLS[i].name, HULLS[i].name);
        turn_collisions_on();
        add_partition(2, vh_vec(0, 0, 0), 3.6 * HULLS[i].extent, 60);
        play(120);
        EXPECT_AT_LEAST(body_named("a").position.x, 100);
        EXPECT_AT_MOST(body_named("b").position.x, -100);
        EXPECT_IS(events_of(VH_SIM_EVENT_COLLIDED, "a", NULL), 0);
        EXPECT_IS(events_of(VH_SIM_EVENT_COLLIDED, "b", NULL), 0);
    }
}

static void load_raid(void)
{
    load_battle("dimensions: 2\nships:\n"
                "- {name: a, class: fighter, faction: blue, position: [-30, 150],\n"
                "   orders: [{order: attack, target: t}]}\n"
                "- {name: t, class: buoy, faction: red, position: [30, 150]}\n");
    turn_collisions_on();
    add_partition(2, vh_vec(0, -100, 0), 30, 10);
}

Test(walls, an_attacker_goes_round_for_a_line_of_fire)
{
    load_raid();
    play(2);
    EXPECT_IS(reason_on("a", VH_TOPIC_ACTIVITY), VH_REASON_SEEKING_LINE);
    EXPECT_IS(shots_by("a"), 0);
    play(30);
    EXPECT_AT_LEAST(hits_on("t"), 10);
    EXPECT_IS(events_of(VH_SIM_EVENT_COLLIDED, "a", NULL), 0);
}

Test(walls, a_snapshot_resumes_among_walls)
{
    load_raid();
    play(3);
    uint64_t length = 0;
    vh_sim_save(battle_sim(), NULL, 0, &length);
    void *snapshot = malloc(length);
    cr_assert_eq(vh_sim_save(battle_sim(), snapshot, length, &length), VH_OK);
    play(15);
    uint64_t hash = vh_sim_hash(battle_sim());
    load_raid();
    cr_assert_eq(vh_sim_load(battle_sim(), snapshot, length), VH_OK);
    play(15);
    cr_expect_eq(vh_sim_hash(battle_sim()), hash);
    free(snapshot);
}

Test(walls, aces_fight_in_a_room_without_touching_it)
{
    for (int dimensions = 2; dimensions <= 3; dimensions++) {
        load_battle("dimensions: %d\nai: {pilot: ace}\nships:\n"
                    "- {name: a, class: fighter, faction: blue, position: [-60, 30]}\n"
                    "- {name: b, class: fighter, faction: red, position: [60, 0]}\n",
                    dimensions);
        turn_collisions_on();
        add_room(dimensions, 120);
        play(60);
        EXPECT_AT_LEAST(hits_on("a") + hits_on("b"), 40);
        EXPECT_IS(events_of(VH_SIM_EVENT_COLLIDED, "a", NULL), 0);
        EXPECT_IS(events_of(VH_SIM_EVENT_COLLIDED, "b", NULL), 0);
    }
}

Test(walls, ships_dock_off_the_face_of_a_long_station)
{
    for (int i = 0; i < HULL_COUNT; i++) {
        load_battle("dimensions: 2\n" CLASSES
                    "objects: [{name: quay, kind: station, faction: blue, position: [0, 0],\n"
                    "           size: [20, 600], heading: 90}]\n"
                    "ships: [{name: a, class: %s, faction: blue, position: [100, 120],\n"
                    "         orders: [{order: dock, target: quay}]}]\n",
                    HULLS[i].name);
        turn_collisions_on();
        expect_arrival("a", 40);
        EXPECT_BETWEEN(body_named("a").position.y, 13, 50);
    }
}

Test(walls, a_thin_wall_stops_a_fast_hull_at_its_face)
{
    load_battle("dimensions: 2\nclasses: {dart: {extends: hulk, max_speed: 5000}}\n"
                "ships: [{name: a, class: dart, faction: blue, position: [-500, 900],\n"
                "         velocity: [5000, 0], ai: {avoid_collisions: false}}]\n");
    turn_collisions_on();
    add_wall(vh_vec(0, 0, 0), vh_vec(0.1, 2000, 0));
    play(0.2);
    EXPECT_IS(events_of(VH_SIM_EVENT_COLLIDED, "a", NULL), 1);
    EXPECT_BETWEEN(body_named("a").position.x, -3.5, -3.04);
}

Test(walls, a_wall_stops_every_kind_of_shot)
{
    const char *const weapons[] = {"laser", "cannon", "missile"};
    for (int i = 0; i < 3; i++) {
        load_battle("dimensions: 2\nai: {line_of_sight: false, clear_lines: false}\n"
                    "classes: {gun: {extends: buoy, hardpoints: [{weapon: %s}]}}\nships:\n"
                    "- {name: a, class: gun, faction: blue, position: [-50, 400]}\n"
                    "- {name: t, class: buoy, faction: red, position: [50, 400]}\n",
                    weapons[i]);
        vh_id wall = add_wall(vh_vec(0, 0, 0), vh_vec(0.1, 1000, 0));
        play(5);
        EXPECT_AT_LEAST(shots_by("a"), 3);
        EXPECT_IS(hits_on("t"), 0);
        vh_object_remove(battle_world(), wall);
        play(5);
        EXPECT_AT_LEAST(hits_on("t"), 1);
    }
}

Test(walls, a_wall_shields_from_a_blast)
{
    load_battle("dimensions: 2\nai: {line_of_sight: false, clear_lines: false}\n"
                "weapons: {shell: {kind: projectile, damage: 1, reload: 1, range: 300,\n"
                "                  speed: 200, blast_radius: 40}}\n"
                "classes: {gun: {extends: buoy, hardpoints: [{weapon: shell}]}}\nships:\n"
                "- {name: a, class: gun, faction: blue, position: [-100, 0]}\n"
                "- {name: behind, class: buoy, faction: red, position: [10, 0]}\n"
                "- {name: before, class: buoy, faction: grey, position: [-10, 20]}\n");
    add_wall(vh_vec(0, 0, 0), vh_vec(2, 1000, 0));
    play(4);
    EXPECT_AT_LEAST(hits_on("before"), 1);
    EXPECT_IS(hits_on("behind"), 0);
}

static uint32_t legs_across(void)
{
    vh_route_query query;
    uint32_t count = 0;
    vh_route_query_init(&query, sizeof query);
    query.start = vh_vec(-50, 300, 0);
    query.goal = vh_vec(50, 300, 0);
    query.berth = 5;
    vh_world_find_route(battle_world(), &query, sizeof query, NULL, 0, sizeof(vh_waypoint), &count);
    return count;
}

Test(walls, a_host_turns_a_box)
{
    load_battle(
        "dimensions: 3\nships: [{name: a, class: buoy, faction: grey, position: [0, 9000]}]");
    vh_id wall = add_wall(vh_vec(0, 0, 0), vh_vec(1000, 4, 50));
    play(0.1);
    EXPECT_IS(legs_across(), 1);
    vh_body body = {.id = wall, .forward = {0, 1, 0}, .up = {1, 0, 1}};
    cr_assert_eq(vh_world_set_bodies(battle_world(), &body, 1, sizeof body), VH_OK);
    EXPECT_AT_LEAST(legs_across(), 2);
    vh_object_def def;
    vh_object_get(battle_world(), wall, &def, sizeof def);
    EXPECT_IS(def.forward.y, 1);
    EXPECT_BETWEEN(def.up.x, 0.707, 0.708);
}

Test(walls, a_wrong_size_is_refused)
{
    const struct {
        uint32_t kind;
        vh_vec3 size;
        const char *cause;
    } cases[] = {{VH_OBJECT_WALL, {0, 0, 0}, "needs a size"},
                 {VH_OBJECT_WALL, {5, 5, 0}, "all three"},
                 {VH_OBJECT_WALL, {5, -5, 5}, "size"},
                 {VH_OBJECT_PLANET, {5, 5, 5}, "only a wall"}};
    load_battle("dimensions: 3\nships: [{name: a, class: buoy, faction: grey, position: [0, 0]}]");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        vh_object_def def;
        vh_id id;
        vh_object_def_init(&def, sizeof def);
        def.kind = cases[i].kind;
        def.size = cases[i].size;
        cr_expect_neq(vh_object_add(battle_world(), &def, sizeof def, &id), VH_OK);
        cr_expect(strstr(vh_world_error(battle_world()), cases[i].cause), "%s",
                  vh_world_error(battle_world()));
    }
}

static vh_vec3 random_vector(uint64_t *random, double half)
{
    double x = vh_random(random), y = vh_random(random), z = vh_random(random);
    return vh_scale(vh_vec(2 * x - 1, 2 * y - 1, 2 * z - 1), half);
}

static double distance_from_box(const vh_object_def *def, vh_vec3 point)
{
    vh_vec3 offset = vh_sub(point, def->position), port = vh_cross(def->up, def->forward);
    return vh_length(vh_vec(vh_max(0, fabs(vh_dot(offset, def->forward)) - def->size.x / 2),
                            vh_max(0, fabs(vh_dot(offset, port)) - def->size.y / 2),
                            vh_max(0, fabs(vh_dot(offset, def->up)) - def->size.z / 2)));
}

Test(walls, a_ship_crosses_a_heap_of_tilted_slabs)
{
    enum { SLABS = 30 };
    for (int seed = 0; seed < 2 * HULL_COUNT; seed++) {
        uint64_t random = vh_random_stream(15, 1 + (uint64_t)seed);
        load_battle("dimensions: 3\n" CLASSES
                    "ships: [{name: a, class: %s, faction: blue, position: [-450, 0],\n"
                    "         orders: [{order: goto_pos, position: [450, 0]}]}]\n",
                    HULLS[seed / 2].name);
        turn_collisions_on();
        vh_object_def slabs[SLABS];
        for (vh_object_def *def = slabs; def < slabs + SLABS; def++) {
            vh_id id;
            vh_object_def_init(def, sizeof *def);
            def->kind = VH_OBJECT_WALL;
            def->position = random_vector(&random, 200);
            def->size = vh_vec(300, 150, 3);
            def->forward = vh_unit_or(random_vector(&random, 1), def->forward);
            def->up = vh_unit_or(vh_across(random_vector(&random, 1), def->forward), def->up);
            vh_object_add(battle_world(), def, sizeof *def, &id);
        }
        double least = INFINITY;
        for (int i = 0; i < 1000 && !events_of(VH_EVENT_ORDER_ENDED, "a", NULL); i++) {
            play(0.1);
            for (int k = 0; k < SLABS; k++)
                least = vh_min(least, distance_from_box(&slabs[k], body_named("a").position));
        }
        EXPECT_BETWEEN(least, 3, 60);
        EXPECT_IS(latest_event(VH_EVENT_ORDER_ENDED, "a").outcome, VH_OUTCOME_DONE);
        EXPECT_IS(events_of(VH_SIM_EVENT_COLLIDED, "a", NULL), 0);
    }
}
