/* Whom a ship finds: the spatial search against brute force, sight rules and many factions. */
#include "support/game.h"

TestSuite(api_search, .init = game_open_plain, .fini = game_close);

typedef struct field {
    double offset, width, sensor_range;
    uint32_t ships, stragglers; /* so many of the ships lie a thousand times as far out */
} field;

static struct {
    vh_id id;
    vh_vec3 position;
    double radius;
} placed[GAME_MOST];

static void place_field(field shape)
{
    vh_class_def def = game_fighter_def();
    def.sensor_range = shape.sensor_range;
    vh_id small = game_class(def);
    def.radius = 90;
    vh_id large = game_class(def);
    for (uint32_t i = 0; i < shape.ships; i++) {
        bool is_large = shape.stragglers == 0 && game_below(30) == 0;
        vh_vec3 position = game_point(shape.width * (i < shape.stragglers ? 1000 : 1));
        position.z *= game.def.dimensions - 2;
        placed[i].position = vh_add(position, vh_vec(shape.offset, -shape.offset, 0));
        placed[i].radius = is_large ? 90 : 2;
        placed[i].id = game_ship_of(is_large ? large : small, i % 2 ? game.red : game.blue,
                                    placed[i].position);
    }
}

static double range_between(uint32_t from, uint32_t to)
{
    return vh_max(0, vh_distance(placed[from].position, placed[to].position) - placed[to].radius);
}

static void check_field(field shape)
{
    for (uint32_t dimensions = 2; dimensions <= 3; dimensions++) {
        vh_world_def def = game_world_def();
        def.seed = shape.ships + dimensions, def.dimensions = dimensions;
        game_open(def);
        ACCEPTED(vh_setting_set(game.world, 0, "max_attackers", 0));
        ACCEPTED(vh_setting_set(game.world, 0, "scan_interval", 0));
        place_field(shape);
        ACCEPTED(vh_world_think(game.world, 0.1));
        uint32_t wrong = 0;
        for (uint32_t i = 0; i < shape.ships; i++) {
            double nearest = INFINITY;
            for (uint32_t j = 1 - i % 2; j < shape.ships; j += 2)
                nearest = vh_min(nearest, range_between(i, j));
            vh_id lock = game_status(placed[i].id).lock;
            wrong += lock
                         ? range_between(i, vh_id_index(lock)) > vh_min(nearest, shape.sensor_range)
                         : nearest <= shape.sensor_range;
        }
        cr_assert(wrong == 0, "%u of %u ships missed the nearest enemy in %uD (width %g)", wrong,
                  shape.ships, dimensions, shape.width);
    }
}

Test(api_search, the_lock_is_the_nearest_enemy_that_brute_force_finds)
{
    check_field((field){0, 400, 1000, 300, 0});
    check_field((field){0, 3000, 300, 600, 0});
    check_field((field){0, 20000, 1e6, 1000, 0});
    check_field((field){0, 1e9, 1e12, 300, 0});
}

Test(api_search, it_is_as_exact_far_from_the_origin)
{
    check_field((field){120.0 * (1 << 20), 2000, 500, 400, 0}); /* where cell numbers wrap */
    check_field((field){9e11, 2000, 1e5, 400, 0});
}

/* Stragglers keep the middle levels of the grid from forming, so one node holds all the crowd. */
Test(api_search, it_is_as_exact_in_a_crowd_among_stragglers)
{
    check_field((field){0, 3000, 1e8, 2000, 1200});
    check_field((field){50000, 2000, 1e8, 2000, 1200});
}

Test(api_search, it_is_as_exact_in_a_full_cell_whose_hulls_have_room)
{
    check_field((field){60, 25, 1000, 200, 1});
    check_field((field){60, 55, 1000, 1000, 1}); /* so full that its octants are cut again */
}

/* A search reads only a sample of a dense cell, but a different sample each time. */
Test(api_search, ships_in_a_dense_cell_find_the_one_enemy_within_it)
{
    enum { SHIPS = 600 };
    ACCEPTED(vh_setting_set(game.world, 0, "max_attackers", 0));
    vh_id hunters[SHIPS], prey = 0;
    for (int i = 0; i < SHIPS; i++) {
        hunters[i] = game_ship_of(game.fighter, game.blue, vh_vec(5, 5, 0));
        prey = i == SHIPS / 2 ? game_ship_of(game.fighter, game.red, vh_vec(6, 5, 0)) : prey;
    }
    game_ponder(40);
    for (int i = 0; i < SHIPS; i++)
        HOLDS(game_status(hunters[i]).lock == prey);
    HOLDS(game_status(prey).lock != 0);
}

Test(api_search, a_removed_asteroid_hides_nothing_once_a_ship_has_its_index)
{
    vh_id enemy = game_ship(game.red, 400, 0), rock = game_rock(vh_vec(200, 0, 0), 50);
    game_ponder(0.5);
    ACCEPTED(vh_object_remove(game.world, rock));
    vh_id ship = game_ship(game.blue, 0, 0);
    HOLDS(vh_id_index(ship) == vh_id_index(rock));
    game_ponder(0.5);
    HOLDS(game_status(ship).lock == enemy);
}

Test(api_search, a_hidden_ship_is_lost_and_a_revealed_one_is_seen_through_anything)
{
    vh_id ship = game_ship(game.blue, 0, 0), near = game_ship(game.red, 0, 100);
    vh_id far = game_ship(game.red, 50000, 0);
    game_rock(vh_vec(500, 0, 0), 100);
    game_ponder(0.5);
    HOLDS(game_status(ship).lock == near);
    ACCEPTED(vh_ship_set_sight(game.world, near, game.blue, VH_SIGHT_HIDDEN));
    game_ponder(0.5);
    HOLDS(game_status(ship).lock == 0 && game_status(near).lock == ship);
    ACCEPTED(vh_ship_set_sight(game.world, far, game.blue, VH_SIGHT_REVEALED));
    game_ponder(0.5);
    HOLDS(game_status(ship).lock == far && game_status(far).lock == 0);
    ACCEPTED(vh_ship_set_sight(game.world, near, game.blue, VH_SIGHT_NORMAL));
    game_ponder(0.5);
    HOLDS(game_status(ship).lock == near);
}

Test(api_search, a_ship_out_of_play_neither_thinks_nor_is_seen)
{
    vh_id ship = game_ship(game.blue, 0, 0), late = game_ship(game.red, 100, 0);
    ACCEPTED(vh_ship_set_in_play(game.world, late, 0));
    game_ponder(0.5);
    HOLDS(game_status(ship).lock == 0 && game_command_count() == 1);
    ACCEPTED(vh_ship_set_in_play(game.world, late, 1));
    game_ponder(0.5);
    HOLDS(game_status(ship).lock == late && game_command_count() == 2);
}

/* Each faction's five ships stand among neutrals, and have one enemy ship between them. */
Test(api_search, every_one_of_many_factions_has_its_own_enemies_and_cap)
{
    enum { PAIRS = 30, WING = 5 };
    vh_id prey[PAIRS], hunters[PAIRS][WING];
    for (int pair = 0; pair < PAIRS; pair++) {
        vh_id one, other;
        ACCEPTED(vh_faction_add(game.world, NULL, &one));
        ACCEPTED(vh_faction_add(game.world, NULL, &other));
        ACCEPTED(vh_faction_set_relation(game.world, one, other, VH_ENEMY));
        prey[pair] = game_ship_of(game.fighter, other, game_point(250));
        for (int i = 0; i < WING; i++)
            hunters[pair][i] = game_ship_of(game.fighter, one, game_point(250));
    }
    game_ponder(1);
    for (int pair = 0; pair < PAIRS; pair++) {
        int locks = 0;
        for (int i = 0; i < WING; i++) {
            vh_id lock = game_status(hunters[pair][i]).lock;
            HOLDS(lock == 0 || lock == prey[pair]);
            locks += lock != 0;
        }
        HOLDS(locks == 3);
    }
}
