/* One ship under physics that its class says nothing of, and under each convention of axes. */
#include "support/game.h"

TestSuite(hosts, .fini = game_close);

static void open_with(game_physics physics, uint32_t seed)
{
    vh_world_def def = game_world_def();
    def.seed = seed;
    def.dimensions = 2 + seed % 2;
    game_open(def);
    game.physics = physics;
}

static void check_arrival(void)
{
    vh_id ship = game_ship(game.blue, 0, 0);
    vh_order order = game_order(VH_ORDER_GOTO_POS);
    order.position = game_point(500);
    order.position.z *= game.def.dimensions - 2;
    order.radius = 10;
    game_give(ship, VH_QUEUE_APPEND, order);
    game_play(45);
    HOLDS(game_event(VH_EVENT_ORDER_ENDED).reason == VH_REASON_ARRIVED);
    HOLDS(vh_distance(game_body(ship).position, order.position) < 2 * order.radius);
    HOLDS(vh_length(game_body(ship).velocity) < 1);
}

static void check_fight(void)
{
    vh_id ship = game_ship(game.blue, 0, 0);
    vh_id prey = game_ship_of(game.fighter, game.red, game_point(400));
    vh_order flee = game_order(VH_ORDER_HOLD_COURSE);
    flee.heading = game_between(0, 360);
    flee.speed = 20;
    game_give(prey, VH_QUEUE_APPEND, flee);
    ACCEPTED(vh_setting_set(game.world, prey, "non_combatant", 1));
    game_play(60);
    HOLDS(vh_world_has(game.world, ship) && !vh_world_has(game.world, prey));
    HOLDS(game.hits >= 0.8 * game.shots);
}

/* In 2D and 3D, by throttles and by accelerations. */
static void check_host(game_physics physics)
{
    for (uint32_t seed = 0; seed < 12; seed++) {
        physics.by_throttles = seed % 4 < 2;
        open_with(physics, seed);
        check_arrival();
        open_with(physics, seed);
        check_fight();
    }
}

Test(hosts, a_ship_arrives_and_fights_under_drag)
{
    check_host((game_physics){.drag = 0.6});
}

Test(hosts, a_ship_arrives_and_fights_with_undeclared_angular_inertia)
{
    check_host((game_physics){.spin_lag = 0.5});
}

Test(hosts, a_ship_arrives_and_fights_in_uneven_steps)
{
    check_host((game_physics){.is_uneven = true});
}

/* From east, north and up. */
static vh_vec3 in_host_axes(vh_vec3 v)
{
    bool is_left = game.def.handedness == VH_LEFT_HANDED;
    if (game.def.up_axis == VH_UP_Y)
        return vh_vec(v.x, v.z, is_left ? v.y : -v.y);
    return vh_vec(v.x, is_left ? -v.y : v.y, v.z);
}

/* Lopsided ships, so that a mirror image would fight another battle. Returns the scout. */
static vh_id fight_lopsided_battle(void)
{
    vh_hardpoint_def port_gun = {
        .weapon = game.gun, .position = {1, 2, 1}, .facing = 90, .arc = 80};
    vh_class_def def = game_fighter_def();
    def.hardpoints = &port_gun, def.strafe = 10, def.length = 6;
    vh_id lopsided = game_class(def);
    for (int i = 0; i < 12; i++)
        game_ship_of(i % 3 ? game.fighter : lopsided, i % 2 ? game.red : game.blue,
                     in_host_axes(game_point(300)));
    game_rock(in_host_axes(vh_vec(20, 50, 10)), 30);
    vh_id scout = game_ship_of(game.fighter, game.blue, in_host_axes(vh_vec(0, 3000, 0)));
    vh_order north = game_order(VH_ORDER_HOLD_COURSE);
    north.heading = 90;
    game_give(scout, VH_QUEUE_APPEND, north);
    game_play(20);
    return scout;
}

Test(hosts, every_convention_of_axes_gets_the_same_battle)
{
    for (uint32_t variant = 0; variant < 4; variant++) {
        uint64_t first_hash = 0;
        for (uint32_t convention = 0; convention < 4; convention++) {
            vh_world_def def = game_world_def();
            def.dimensions = 2 + variant % 2;
            def.up_axis = convention % 2, def.handedness = convention / 2;
            game_open(def);
            game.physics = (game_physics){.spin_lag = 0.1, .by_throttles = variant >= 2};
            vh_id scout = fight_lopsided_battle();
            HOLDS(game.hits > 20);
            HOLDS(vh_distance(game_body(scout).velocity, in_host_axes(vh_vec(0, 60, 0))) < 3);
            first_hash = convention ? first_hash : vh_world_hash(game.world);
            HOLDS(vh_world_hash(game.world) == first_hash);
        }
    }
}
