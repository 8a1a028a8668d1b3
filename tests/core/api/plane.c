/* The warning for a 2D game that lies in another plane than its world. */
#include "support/game.h"

#include <string.h>

TestSuite(api_plane, .fini = game_close);

static int warnings;

static void count_warnings(void *context, uint32_t level, const char *message)
{
    (void)context;
    warnings += level == VH_LOG_WARNING && strstr(message, "up_axis");
}

static vh_id open_with_a_ship(uint32_t up_axis, vh_vec3 position)
{
    vh_world_def def = game_world_def();
    def.dimensions = 2;
    def.up_axis = up_axis;
    def.log = count_warnings;
    game_open(def);
    return game_ship_of(game.fighter, game.blue, position);
}

static bool explains(vh_id ship, const char *words)
{
    char text[1024];
    uint32_t length;
    ACCEPTED(vh_ship_explain(game.world, ship, text, sizeof text, &length));
    return strstr(text, words) != NULL;
}

static vh_status put(vh_id ship, vh_vec3 position, vh_vec3 forward)
{
    vh_body body = {ship, position, .forward = forward};
    return vh_world_set_bodies(game.world, &body, 1, sizeof body);
}

static void send(vh_id ship, vh_vec3 goal)
{
    vh_order order = game_order(VH_ORDER_GOTO_POS);
    order.position = goal;
    ACCEPTED(vh_ship_give_orders(game.world, ship, VH_QUEUE_REPLACE, &order, 1, sizeof order));
}

Test(api_plane, a_game_in_xy_with_y_up_is_warned_once)
{
    vh_id ship = open_with_a_ship(VH_UP_Y, (vh_vec3){0, 0, 0});
    HOLDS(warnings == 0 && !explains(ship, "up_axis"));
    game_ship_of(game.fighter, game.red, (vh_vec3){200, 100, 0});
    HOLDS(warnings == 1);
    game_ship_of(game.fighter, game.red, (vh_vec3){200, -300, 0});
    HOLDS(warnings == 1 && explains(ship, "with z as its up_axis"));
}

Test(api_plane, so_is_a_game_in_xz_with_z_up)
{
    vh_id ship = open_with_a_ship(VH_UP_Z, (vh_vec3){0, 0, 0});
    game_rock((vh_vec3){50, 0, 200}, 10);
    HOLDS(warnings == 1 && explains(ship, "with y as its up_axis"));
}

Test(api_plane, a_goal_gives_it_away)
{
    send(open_with_a_ship(VH_UP_Y, (vh_vec3){0, 0, 0}), (vh_vec3){0, 300, 0});
    HOLDS(warnings == 1);
}

Test(api_plane, so_does_a_body_that_moves_later)
{
    vh_id ship = open_with_a_ship(VH_UP_Y, (vh_vec3){0, 0, 0});
    ACCEPTED(put(ship, (vh_vec3){10, 80, 0}, (vh_vec3){1, 0, 0}));
    HOLDS(warnings == 1);
}

Test(api_plane, so_does_a_bow)
{
    vh_id ship = open_with_a_ship(VH_UP_Y, (vh_vec3){0, 0, 0});
    HOLDS(put(ship, (vh_vec3){0, 0, 0}, (vh_vec3){0, 1, 0}) == VH_ERROR_ARGUMENT);
    HOLDS(strstr(vh_world_error(game.world), "with z as its up_axis"));
    ACCEPTED(put(ship, (vh_vec3){0, 0, 0}, (vh_vec3){0.6, 0.8, 0}));
    HOLDS(warnings == 1);
}

Test(api_plane, a_game_in_xz_may_fly_high_and_bob_and_shift_its_origin)
{
    vh_id ship = open_with_a_ship(VH_UP_Y, (vh_vec3){0, 50, 0});
    game_ship_of(game.fighter, game.red, (vh_vec3){30, 50, 0});
    send(ship, (vh_vec3){100, 0, 0});
    for (int tick = 0; tick < 20; tick++)
        ACCEPTED(put(ship, (vh_vec3){tick, 49 + tick % 3, 0}, (vh_vec3){1, 0.2, 0}));
    ACCEPTED(vh_world_shift_origin(game.world, &(vh_vec3){20, 50, 0}));
    ACCEPTED(put(ship, (vh_vec3){0, 0, 0}, (vh_vec3){1, 0, 0}));
    game_rock((vh_vec3){0, 0, 200}, 10);
    game_rock((vh_vec3){0, -900, 0}, 10);
    HOLDS(warnings == 0 && !explains(ship, "up_axis"));
}
