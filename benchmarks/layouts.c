/* Lays out the battles that the tables time: a melee with one feature in use, or one whose cost
 * could grow with the square of the fleet. */
#include "layouts.h"

#include "voidhelm/vector.h"

#include <stdlib.h>

static const double whole_map = 1e9;

static void lay_out_melee(bench_scene *scene, uint32_t ships)
{
    bench_add_melee(scene, ships, vh_vec(0, 0, 0));
}

static void lay_out_idle(bench_scene *scene, uint32_t ships)
{
    bench_make_peace(scene);
    bench_set_sensors(scene, whole_map);
    lay_out_melee(scene, ships);
}

static void add_fleet(bench_scene *scene, uint32_t ships, uint32_t side, vh_vec3 corner)
{
    uint32_t first = scene->ships;
    bench_add_melee(scene, ships, corner);
    vh_id *fleet = bench_list_ships(scene);
    for (uint32_t i = first; i < scene->ships; i++)
        bench_check(vh_ship_set_faction(scene->world, fleet[i], scene->factions[side]),
                    vh_world_error(scene->world));
    free(fleet);
}

static void lay_out_reserves(bench_scene *scene, uint32_t ships)
{
    bench_set_sensors(scene, whole_map);
    /* Off the squadrons' own places, so that the target starts clear of them. */
    double corner = 50 - bench_melee_width(ships) / 2;
    add_fleet(scene, ships - 1, 0, vh_vec(corner, corner, corner));
    bench_add_ship(scene, scene->frigate, 1, vh_vec(0, 0, 0));
}

static void lay_out_distant(bench_scene *scene, uint32_t ships)
{
    bench_set_sensors(scene, whole_map);
    add_fleet(scene, ships / 2, 0, vh_vec(0, 0, 0));
    add_fleet(scene, ships - ships / 2, 1, vh_vec(10 * bench_melee_width(ships), 0, 0));
}

static void lay_out_far_apart(bench_scene *scene, uint32_t ships)
{
    bench_add_melee(scene, ships / 2, vh_vec(-1e10, 0, 0));
    bench_add_melee(scene, ships - ships / 2, vh_vec(1e10, 1e9, 0));
}

/* Six rocks on the axes overlap, and seal a hollow of radius 80 between them. */
static const vh_vec3 hollow = {-1500, 0, 0};

static void lay_out_no_route(bench_scene *scene, uint32_t ships)
{
    bench_make_peace(scene);
    lay_out_melee(scene, ships);
    bench_scatter(scene, VH_OBJECT_ASTEROID, ships / 10, 25);
    const vh_vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    for (int i = 0; i < 6; i++)
        bench_add_object(scene, VH_OBJECT_ASTEROID,
                         vh_add_scaled(hollow, axes[i / 2], i % 2 ? 600 : -600), 520);
}

/* Each to a point of its own, so that no ship can use another's answer. */
static void send_into_hollow(bench_scene *scene)
{
    vh_id *fleet = bench_list_ships(scene);
    for (uint32_t i = 0; i < scene->ships; i++) {
        vh_order order;
        vh_order_init(&order, sizeof order, VH_ORDER_GOTO_POS);
        order.position = vh_add_scaled(hollow, vh_vec(20, 0, 0), (double)i / scene->ships);
        bench_give(scene, fleet[i], &order);
    }
    free(fleet);
}

static void lay_out_wrecks(bench_scene *scene, uint32_t ships)
{
    lay_out_melee(scene, ships);
    bench_scatter(scene, VH_OBJECT_WRECK, ships, 4);
}

static void lay_out_planets(bench_scene *scene, uint32_t ships)
{
    lay_out_melee(scene, ships);
    const double radius = 1e5, centre = -radius - 100;
    const vh_vec3 places[] = {{centre, 0, 0}, {0, centre, 0}, {0, 0, centre}};
    for (int i = 0; i < 3; i++)
        bench_add_object(scene, VH_OBJECT_PLANET, places[i], radius);
}

static void lay_out_one_point(bench_scene *scene, uint32_t ships)
{
    for (uint32_t i = 0; i < ships; i++)
        bench_add_ship(scene, i % 5 ? scene->fighter : scene->frigate, i % 2, vh_vec(0, 0, 0));
}

static void lay_out_rocks(bench_scene *scene, uint32_t ships)
{
    lay_out_melee(scene, ships);
    bench_scatter(scene, VH_OBJECT_ASTEROID, ships / 4, 25);
}

static void lay_out_walls(bench_scene *scene, uint32_t ships)
{
    lay_out_melee(scene, ships);
    bench_scatter(scene, VH_OBJECT_WALL, ships / 10, 60);
}

/* Slow shots stay long enough in flight for two to be there for each ship. */
static void lay_out_shots(bench_scene *scene, uint32_t ships)
{
    vh_world *world = scene->world;
    vh_weapon_def def;
    bench_check(vh_weapon_get(world, scene->cannon, &def, sizeof def), vh_world_error(world));
    def.speed = 100;
    bench_check(vh_weapon_update(world, scene->cannon, &def, sizeof def), vh_world_error(world));
    lay_out_melee(scene, ships);
}

/* Beyond the field's far side, so that nearly every straight way meets a rock. */
static vh_order order_across(const bench_scene *scene, uint32_t kind, vh_id ship)
{
    double width = bench_melee_width(scene->ships);
    uint64_t random = vh_random_stream(3, ship);
    vh_ship_def def;
    bench_check(vh_ship_get(scene->world, ship, &def, sizeof def), vh_world_error(scene->world));
    vh_order order;
    vh_order_init(&order, sizeof order, kind);
    order.position.x = width * vh_random(&random);
    order.position.y = width * vh_random(&random);
    order.position.z = def.position.z < width / 2 ? width + 200 : -200;
    return order;
}

static void send_a_tenth_across(bench_scene *scene)
{
    vh_id *fleet = bench_list_ships(scene);
    for (uint32_t i = 0; i < scene->ships / 10; i++) {
        vh_order order = order_across(scene, VH_ORDER_GOTO_POS, fleet[i]);
        bench_give(scene, fleet[i], &order);
    }
    free(fleet);
}

/* Each squadron becomes a squad. */
static void send_squads_across(bench_scene *scene, uint32_t kind)
{
    vh_world *world = scene->world;
    vh_id *fleet = bench_list_ships(scene), squad = 0;
    for (uint32_t i = 0; i < scene->ships; i++) {
        if (i % BENCH_SQUADRON == 0) {
            vh_order order = order_across(scene, kind, fleet[i]);
            bench_check(vh_squad_add(world, NULL, &squad), vh_world_error(world));
            bench_check(
                vh_squad_give_orders(world, squad, VH_QUEUE_REPLACE, &order, 1, sizeof order),
                vh_world_error(world));
        }
        bench_check(vh_squad_add_member(world, squad, fleet[i]), vh_world_error(world));
    }
    free(fleet);
}

static void lay_out_squads(bench_scene *scene, uint32_t ships)
{
    lay_out_melee(scene, ships);
    send_squads_across(scene, VH_ORDER_ATTACK_MOVE);
}

static void lay_out_squad_routes(bench_scene *scene, uint32_t ships)
{
    bench_make_peace(scene);
    lay_out_rocks(scene, ships);
    send_squads_across(scene, VH_ORDER_GOTO_POS);
}

const bench_load BENCH_MELEE = {"plain", "The melee", lay_out_melee, .plan = BENCH_STEADY_FIGHT};

const bench_load BENCH_FEATURES[] = {
    {"squads", "Squads of ten, which fight their way across", lay_out_squads,
     .plan = BENCH_STEADY_FIGHT},
    {"squad-routes", "Squads at peace, which plan routes among rocks", lay_out_squad_routes,
     .plan = {.from = 1, .until = 4}},
    {"commanders",
     "A commander on each side",
     lay_out_melee,
     {"commander", .word = "balanced"},
     BENCH_STEADY_FIGHT},
    {"shared-sight",
     "`shared_sensors`",
     lay_out_melee,
     {"shared_sensors", .value = 1},
     BENCH_STEADY_FIGHT},
    {"walls", "A wall for every ten ships", lay_out_walls, .plan = BENCH_STEADY_FIGHT},
    {"shots",
     "`evasion`, among slow shots",
     lay_out_shots,
     {"evasion", .value = 1},
     BENCH_STEADY_FIGHT},
    {.name = NULL},
};

/* Reserves are timed as they gather, and cost less later. Fleets that start at one point are timed
 * before they spread, and again when the hulls have parted and every ship is avoiding a collision.
 */
const bench_load BENCH_HARD_CASES[] = {
    {"reserves", "The whole fleet wants one full target", lay_out_reserves,
     .plan = {.from = 1, .until = 4}},
    {"distant", "Two fleets close from far apart", lay_out_distant, .plan = BENCH_STEADY_FIGHT},
    {"idle", "A fleet at peace whose sensors cover the map", lay_out_idle,
     .plan = BENCH_STEADY_FIGHT},
    {"far-apart", "Two melees 2e10 apart", lay_out_far_apart, .plan = BENCH_STEADY_FIGHT},
    {"no-avoidance",
     "A melee without `avoid_collisions`",
     lay_out_melee,
     {"avoid_collisions", .value = 0},
     BENCH_STEADY_FIGHT},
    {"wrecks", "A melee among as many wrecks as ships", lay_out_wrecks, .plan = BENCH_STEADY_FIGHT},
    {"planets", "A melee beside three huge planets", lay_out_planets, .plan = BENCH_STEADY_FIGHT},
    {"routes", "A tenth of a melee among rocks gets new goals at once", lay_out_rocks,
     .plan = {.from = 4, .until = 7, .begin = send_a_tenth_across}},
    {"no-route", "Every ship is sent into a sealed hollow, among rocks", lay_out_no_route,
     .plan = {.from = 1, .until = 4, .begin = send_into_hollow}},
    {"one-point", "Both fleets start at one point: the first 3 s", lay_out_one_point,
     .plan = {.from = 0.1, .until = 3.1}},
    {"packed", "The same after 20 s, as a packed crowd", lay_out_one_point,
     .plan = {.from = 20, .until = 22}},
    {.name = NULL},
};
