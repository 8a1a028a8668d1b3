/* The helm measures a steady force that its host never declared, and is fooled by nothing else. */
#include "support/game.h"

#include <stdlib.h>

TestSuite(undeclared, .fini = game_close);

static const double STEP = 1.0 / 60;

typedef struct physics {
    vh_vec3 wind;
    double drag, speed_cap;
    bool ignores_commands;
} physics;

static void step_world(vh_world *world, vh_id ship, physics laws)
{
    vh_command command;
    vh_body body;
    uint32_t count;
    ACCEPTED(vh_world_think(world, STEP));
    ACCEPTED(vh_world_read_commands(world, &command, 1, sizeof command, &count));
    ACCEPTED(vh_world_get_body(world, ship, &body, sizeof body));
    vh_vec3 net = vh_add_scaled(vh_add(command.acceleration, laws.wind), body.velocity, -laws.drag);
    if (!laws.ignores_commands)
        body.velocity = vh_add_scaled(body.velocity, net, STEP);
    if (laws.speed_cap > 0)
        body.velocity = vh_limit(body.velocity, laws.speed_cap);
    body.position = vh_add_scaled(body.position, body.velocity, STEP);
    body.forward = vh_add_scaled(body.forward, vh_cross(command.spin, body.forward), STEP);
    body.up = vh_add_scaled(body.up, vh_cross(command.spin, body.up), STEP);
    body.spin = command.spin;
    ACCEPTED(vh_world_set_bodies(world, &body, 1, sizeof body));
}

/* Returns the ticks in which the ship said that it was allowing for a measured force. */
static uint32_t fly(vh_id ship, physics laws, double seconds)
{
    uint32_t ticks = 0;
    for (uint32_t i = 0; i * STEP < seconds; i++) {
        step_world(game.world, ship, laws);
        vh_decision decision;
        ACCEPTED(
            vh_ship_get_decision(game.world, ship, VH_TOPIC_COURSE, &decision, sizeof decision));
        ticks += decision.reason == VH_REASON_MEASURED_FORCE;
    }
    return ticks;
}

static const vh_vec3 GOAL = {500, 0, 0};

static vh_id set_out(void)
{
    game_open_plain();
    vh_class_def def = game_fighter_def();
    def.acceleration = 30;
    def.strafe = 0;
    vh_id ship = game_ship_of(game_class(def), game.blue, vh_vec(0, 0, 0));
    vh_order order = game_order(VH_ORDER_GOTO_POS);
    order.position = GOAL;
    order.radius = 10;
    game_give(ship, VH_QUEUE_APPEND, order);
    return ship;
}

static bool rests_at_goal(vh_id ship)
{
    return vh_distance(game_body(ship).position, GOAL) < 15 &&
           vh_length(game_body(ship).velocity) < 0.1;
}

Test(undeclared, a_ship_hovers_in_a_wind_only_if_it_may_measure_it)
{
    for (int learns = 0; learns < 2; learns++) {
        vh_id ship = set_out();
        ACCEPTED(vh_setting_set(game.world, 0, "learn_forces", learns));
        HOLDS((fly(ship, (physics){.wind = {3, -9, 4}, .drag = 0.3}, 40) > 0) == learns);
        HOLDS(rests_at_goal(ship) == learns);
    }
}

Test(undeclared, a_wind_that_drops_is_forgotten)
{
    vh_id ship = set_out();
    fly(ship, (physics){.wind = {0, -9, 0}}, 25);
    fly(ship, (physics){.drag = 0}, 5);
    HOLDS(fly(ship, (physics){.drag = 0}, 5) == 0);
    HOLDS(rests_at_goal(ship));
}

Test(undeclared, a_speed_cap_and_ignored_commands_are_no_force)
{
    HOLDS(fly(set_out(), (physics){.drag = 0}, 20) == 0);
    HOLDS(fly(set_out(), (physics){.speed_cap = 20}, 30) == 0);
    HOLDS(fly(set_out(), (physics){.ignores_commands = true}, 10) == 0);
}

Test(undeclared, blows_are_no_force)
{
    vh_id ship = set_out();
    for (int i = 0; i < 20; i++) {
        HOLDS(fly(ship, (physics){.wind = game_point(600)}, STEP) == 0);
        HOLDS(fly(ship, (physics){.drag = 0}, 0.5) == 0);
    }
}

Test(undeclared, a_hull_that_presses_on_the_ship_is_no_force)
{
    vh_id ship = set_out();
    game_rock(vh_vec(0, 1000 + game_fighter_def().radius, 0), 1000);
    HOLDS(fly(ship, (physics){.wind = {0, -2, 0}}, 0.5) == 0);
}

Test(undeclared, a_copy_made_in_a_wind_flies_on_alike)
{
    vh_id ship = set_out();
    physics laws = {.wind = {0, -6, 0}, .drag = 0.2};
    vh_object_def def;
    vh_object_def_init(&def, sizeof def);
    def.position = vh_vec(200, 300, 0);
    def.radius = 100;
    def.gravity = 5;
    vh_id moon;
    ACCEPTED(vh_object_add(game.world, &def, sizeof def, &moon));
    ACCEPTED(vh_world_set_gravity(game.world, &(vh_vec3){0, 0, -1}));
    HOLDS(fly(ship, laws, 3) > 0);
    vh_world *copy;
    uint64_t length = 0;
    vh_world_save(game.world, NULL, 0, &length);
    void *bytes = malloc(length);
    ACCEPTED(vh_world_save(game.world, bytes, length, &length));
    ACCEPTED(vh_world_create(&game.def, sizeof game.def, &copy));
    ACCEPTED(vh_world_load(copy, bytes, length));
    for (int i = 0; i < 120; i++) {
        step_world(game.world, ship, laws);
        step_world(copy, ship, laws);
    }
    HOLDS(vh_world_hash(copy) == vh_world_hash(game.world));
    vh_world_destroy(copy);
    free(bytes);
}
