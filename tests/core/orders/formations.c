/* Formations: their shapes, and squads that travel in them. */
#include "support/battle.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_SHIPS = 300 };

static const char *const FLIGHTS[] = {"flight: naval", "flight: inertial",
                                      "flight: inertial, strafe: 10",
                                      "flight: naval, min_speed: 25"};
static const char *const SHAPES[] = {"wedge", "line", "ring", "column", "wall", "sphere", "ranks"};
enum { FLIGHT_COUNT = 4, SHAPE_COUNT = 7 };

#define SQUAD(terms)                                                                               \
    "tick_rate: 15\ndimensions: %d\nclasses: {any: {extends: hulk, %s}}\n"                         \
    "squads: {team: {" terms "}}\nships:\n"
#define MEMBERS(name, terms) "- {name: " name ", faction: blue, squad: team, " terms "}\n"
#define GOING(place) "orders: [{order: goto_pos, position: " place "}]"

typedef struct figure {
    vh_vec3 centre, low, high;
    double radius, nearest; /* from the centre to the furthest ship; between any two */
} figure;

/* Of the ships `name`-1 and so on. */
static figure figure_of(const char *name, int count)
{
    vh_vec3 places[MOST_SHIPS];
    figure shape = {.low = {1e9, 1e9, 1e9}, .high = {-1e9, -1e9, -1e9}, .nearest = INFINITY};
    for (int i = 0; i < count; i++) {
        char member[32];
        snprintf(member, sizeof member, "%s-%d", name, i + 1);
        vh_vec3 at = places[i] = body_named(member).position;
        shape.centre = vh_add_scaled(shape.centre, at, 1.0 / count);
        shape.low =
            vh_vec(fmin(shape.low.x, at.x), fmin(shape.low.y, at.y), fmin(shape.low.z, at.z));
        shape.high =
            vh_vec(fmax(shape.high.x, at.x), fmax(shape.high.y, at.y), fmax(shape.high.z, at.z));
    }
    for (int i = 0; i < count; i++) {
        shape.radius = fmax(shape.radius, vh_distance(places[i], shape.centre));
        for (int j = 0; j < i; j++)
            shape.nearest = fmin(shape.nearest, vh_distance(places[i], places[j]));
    }
    return shape;
}

static bool has_orders(void)
{
    vh_id squad;
    vh_squad_status status;
    cr_assert(vh_ship_get_squad(battle_world(), id_named("s-1"), &squad) == VH_OK);
    cr_assert(vh_squad_get_status(battle_world(), squad, &status, sizeof status) == VH_OK);
    return status.order != VH_ORDER_NONE;
}

/* Plays until the squad's orders are over, and returns the least distance that it saw between two
 * of its ships. */
static double travel(int count, double most)
{
    double nearest = INFINITY;
    for (int step = 0; step < 2 * most && has_orders(); step++) {
        play(0.5);
        nearest = fmin(nearest, figure_of("s", count).nearest);
    }
    EXPECT_IS(has_orders(), false);
    return nearest;
}

Test(formations, every_shape_arrives_with_its_ships_a_spacing_apart)
{
    for (int i = 0; i < 2 * SHAPE_COUNT; i++) {
        int shape = i / 2, dimensions = 2 + i % 2;
        load_battle(SQUAD("formation: %s, spacing: 40, " GOING("[600, 0]"))
                        MEMBERS("s", "class: any, position: [0, 0], count: 20, spacing: 30"),
                    dimensions, FLIGHTS[i % 3], SHAPES[shape]);
        EXPECT_AT_LEAST(travel(20, 60), 8);
        play(5);
        figure formed = figure_of("s", 20);
        EXPECT_AT_MOST(vh_distance(formed.centre, vh_vec(600, 0, 0)), 15);
        EXPECT_BETWEEN(formed.nearest, 30, 50);
        bool is_solid =
            dimensions == 3 && (shape == VH_FORMATION_WALL || shape == VH_FORMATION_SPHERE);
        EXPECT_IS(formed.high.z - formed.low.z > 80, is_solid);
    }
}

Test(formations, a_long_line_grows_in_depth_in_a_squad_and_in_a_wing)
{
    load_battle(SQUAD("formation: line, spacing: 30, " GOING("[600, 0]"))
                    MEMBERS("s", "class: any, position: [0, 0], count: 32, spacing: 30"),
                2, FLIGHTS[2]);
    travel(32, 60);
    figure squad = figure_of("s", 32);
    EXPECT_BETWEEN(squad.high.y - squad.low.y, 340, 380);
    EXPECT_BETWEEN(squad.high.x - squad.low.x, 45, 80);
    load_battle(
        "tick_rate: 15\nships:\n"
        "- {name: leader, class: buoy, faction: blue, position: [300, 0], ai: {formation: line}}\n"
        "- {name: s, class: hulk, faction: blue, position: [0, 0], count: 32, spacing: 30,\n"
        "   orders: [{order: escort, target: leader, distance: 40}]}\n");
    play(40);
    figure wing = figure_of("s", 32);
    EXPECT_BETWEEN(wing.high.y - wing.low.y, 270, 290);
    EXPECT_BETWEEN(wing.high.x - wing.low.x, 50, 70);
}

Test(formations, ranks_go_by_size_toughness_and_range)
{
    load_battle("tick_rate: 15\nweapons: {siege: {kind: beam, damage: 1, reload: 1, range: 900}}\n"
                "classes: {tank: {extends: hulk, radius: 10, hardpoints: [{weapon: laser}]},\n"
                "          gun: {extends: tank, radius: 8, hardpoints: [{weapon: siege}]}}\n"
                "squads: {team: {formation: ranks, " GOING("[900, 0]") "}}\nships:\n" MEMBERS(
                    "mule", "class: hulk, position: [150, 0], count: 3")
                    MEMBERS("gun", "class: gun, position: [50, 0], count: 3")
                        MEMBERS("tank", "class: tank, position: [-50, 0], count: 3")
                            MEMBERS("s", "class: fighter, position: [-150, 0], count: 3"));
    travel(3, 70);
    EXPECT_AT_LEAST(figure_of("s", 3).low.x, figure_of("tank", 3).high.x + 20);
    EXPECT_AT_LEAST(figure_of("tank", 3).low.x, figure_of("gun", 3).high.x + 20);
    EXPECT_AT_LEAST(figure_of("gun", 3).low.x, figure_of("mule", 3).high.x + 20);
}

Test(formations, a_game_gives_its_own_slots_and_the_rest_follow)
{
    load_battle(SQUAD("spacing: 30, slots: [[0, 0, 0], [100, 0, 50]], " GOING("[0, 600, 0]"))
                    MEMBERS("s", "class: any, position: [0, 0], count: 3"),
                3, FLIGHTS[2]);
    travel(3, 60);
    figure formed = figure_of("s", 3);
    EXPECT_AT_MOST(vh_distance(formed.high, vh_vec(0, 700, 50)), 12);
    EXPECT_AT_MOST(vh_distance(formed.low, vh_vec(0, 570, 0)), 12);
}

Test(formations, a_squad_keeps_to_its_slowest_ship_and_closes_up_after_losses)
{
    load_battle(SQUAD("formation: line, spacing: 60, " GOING("[3000, 0]"))
                    MEMBERS("s", "class: any, position: [0, 0], count: 4")
                        MEMBERS("slow", "class: barge, position: [0, 100]")
                            MEMBERS("lost", "class: any, position: [0, -100], count: 2"),
                2, FLIGHTS[1]);
    play(60);
    EXPECT_BETWEEN(speed_named("s-1"), 14, 17);
    EXPECT_IS(reason_on("s-1", VH_TOPIC_ACTIVITY), VH_REASON_IN_FORMATION);
    vh_id squad;
    cr_assert(vh_ship_get_squad(battle_world(), id_named("slow"), &squad) == VH_OK);
    cr_assert(vh_squad_remove_member(battle_world(), squad, id_named("lost-1")) == VH_OK);
    cr_assert(vh_squad_remove_member(battle_world(), squad, id_named("lost-2")) == VH_OK);
    play(60);
    figure rest = figure_of("s", 4);
    EXPECT_AT_MOST(fmax(rest.high.y, -rest.low.y), 130);
    EXPECT_AT_MOST(fabs(body_named("slow").position.x - rest.centre.x), 15);
}

Test(formations, a_squad_narrows_for_a_gap_and_forms_again)
{
    for (int flight = 0; flight < FLIGHT_COUNT; flight++) {
        load_battle(SQUAD("formation: line, spacing: 45, " GOING("[2600, 0]"))
                        MEMBERS("s", "class: any, position: [0, 0], count: 9, spacing: "
                                     "40") "objects:\n- {name: north, kind: asteroid, "
                                           "position: [1200, 950], radius: 900}\n"
                                           "- {name: south, kind: asteroid, position: "
                                           "[1200, -950], radius: 900}\n",
                    2, FLIGHTS[flight]);
        for (int second = 0; second < 60 && figure_of("s", 9).centre.x < 1200; second++)
            play(1);
        figure passing = figure_of("s", 9);
        EXPECT_AT_MOST(passing.high.y - passing.low.y, 100 - 2 * 3);
        EXPECT_AT_MOST(passing.radius, 300);
        EXPECT_IS(reason_on("s-1", VH_TOPIC_ACTIVITY), VH_REASON_NARROWING);
        EXPECT_AT_LEAST(travel(9, 80), 6);
        figure formed = figure_of("s", 9);
        EXPECT_BETWEEN(formed.high.y - formed.low.y, 280, 440);
    }
}

/* Four rocks seal a hollow, which a planner with little budget needs many ticks to give up on. */
Test(formations, a_long_plan_takes_turns_survives_a_save_and_gives_way_to_a_new_order)
{
    load_battle(
        SQUAD(GOING("[1500, 0, 0]")) MEMBERS(
            "s", "class: any, position: [0, 0], count: 5") "ai: {route_budget: 10}\nobjects:\n"
                                                           "- {name: west, kind: asteroid, "
                                                           "position: [1200, 0, "
                                                           "0], radius: 260}\n"
                                                           "- {name: east, kind: asteroid, "
                                                           "position: [1800, 0, "
                                                           "0], radius: 260}\n"
                                                           "- {name: north, kind: asteroid, "
                                                           "position: [1500, "
                                                           "300, 0], radius: 260}\n"
                                                           "- {name: south, kind: asteroid, "
                                                           "position: [1500, "
                                                           "-300, 0], radius: 260}\n",
        2, FLIGHTS[2]);
    play(1);
    EXPECT_IS(has_orders(), true);

    uint64_t length = 0;
    cr_assert(vh_sim_save(battle_sim(), NULL, 0, &length) == VH_OK);
    void *saved = malloc((size_t)length);
    cr_assert(vh_sim_save(battle_sim(), saved, length, &length) == VH_OK);
    play(2);
    uint64_t hash = vh_sim_hash(battle_sim());
    cr_assert(vh_sim_load(battle_sim(), saved, length) == VH_OK);
    free(saved);
    play(2);
    cr_expect(vh_sim_hash(battle_sim()) == hash);

    vh_id squad;
    vh_order order;
    cr_assert(vh_ship_get_squad(battle_world(), id_named("s-1"), &squad) == VH_OK);
    vh_order_init(&order, sizeof order, VH_ORDER_GOTO_POS);
    order.position = vh_vec(0, 600, 0);
    cr_assert(vh_squad_give_orders(battle_world(), squad, VH_QUEUE_REPLACE, &order, 1,
                                   sizeof order) == VH_OK);
    travel(5, 60);
    EXPECT_AT_MOST(vh_distance(figure_of("s", 5).centre, order.position), 15);
}

Test(formations, a_squad_follows_an_order_that_is_given_anew_in_every_tick)
{
    load_battle(SQUAD("formation: wedge") MEMBERS("s", "class: any, position: [0, 0], count: 5"), 2,
                FLIGHTS[1]);
    vh_id squad;
    vh_order order;
    cr_assert(vh_ship_get_squad(battle_world(), id_named("s-1"), &squad) == VH_OK);
    vh_order_init(&order, sizeof order, VH_ORDER_GOTO_POS);
    for (int tick = 0; tick < 300; tick++) {
        order.position = vh_vec(2000, tick, 0);
        cr_assert(vh_squad_give_orders(battle_world(), squad, VH_QUEUE_REPLACE, &order, 1,
                                       sizeof order) == VH_OK);
        play(1.0 / 15);
    }
    EXPECT_AT_LEAST(figure_of("s", 5).centre.x, 700);
}

Test(formations, a_squad_forms_up_again_after_a_fight)
{
    load_battle(
        SQUAD("formation: line, spacing: 40, orders: [{order: attack_move, position: [2000, 0]}]")
            MEMBERS("s",
                    "class: fighter, position: [0, 0], count: 5") "- {name: foe, class: any, "
                                                                  "faction: red, position: [700, "
                                                                  "100], orders: [wait]}\n",
        2, "hull: 40");
    travel(5, 120);
    figure formed = figure_of("s", 5);
    EXPECT_AT_LEAST(hits_on("foe"), 1);
    EXPECT_AT_MOST(vh_distance(formed.centre, vh_vec(2000, 0, 0)), 15);
    EXPECT_BETWEEN(formed.radius, 70, 95);
    EXPECT_BETWEEN(formed.nearest, 30, 50);
}

Test(formations, a_large_squad_forms_up_travels_and_turns_without_a_collision)
{
    load_battle(SQUAD("formation: wall, orders: [{order: goto_pos, position: [800, 0]},\n"
                      "                          {order: goto_pos, position: [800, 1500]}]")
                    MEMBERS("s", "class: any, position: [0, 0], count: 300, spacing: 40"),
                2, FLIGHTS[0]);
    turn_collisions_on();
    for (int second = 0; second < 200 && has_orders(); second++)
        play(1);
    figure formed = figure_of("s", MOST_SHIPS);
    EXPECT_AT_MOST(vh_distance(formed.centre, vh_vec(800, 1500, 0)), 20);
    EXPECT_AT_LEAST(formed.nearest, 25);
    for (int i = 0; i < MOST_SHIPS; i++) {
        char name[32];
        snprintf(name, sizeof name, "s-%d", i + 1);
        EXPECT_IS(events_of(VH_SIM_EVENT_COLLIDED, name, NULL), 0);
    }
}
