/* Reading back what a host has said, and what a game needs for its player. */
#include "support/game.h"

TestSuite(api_lookups, .init = game_open_plain, .fini = game_close);

Test(api_lookups, things_are_found_by_name_and_by_tag)
{
    vh_id rock = game_rock(vh_vec(500, 0, 0), 1), ship = game_ship(game.blue, 0, 0);
    ACCEPTED(vh_ship_set_tag(game.world, ship, 42));
    HOLDS(vh_world_find(game.world, VH_ID_FACTION, "red") == game.red);
    HOLDS(!vh_world_find(game.world, VH_ID_CLASS, "red") && !vh_world_find(game.world, 99, "red"));
    HOLDS(!vh_world_find(game.world, VH_ID_SHIP, "") && !vh_world_find_tag(game.world, 0));
    HOLDS(vh_world_find_tag(game.world, 42) == ship && vh_world_tag(game.world, rock) == 0);
    ACCEPTED(vh_ship_remove(game.world, ship));
    HOLDS(vh_world_tag(game.world, ship) == 42 && !vh_world_find_tag(game.world, 42));
    HOLDS(vh_world_tag(game.world, game.red) == 0);
}

Test(api_lookups, a_player_locks_by_an_order_and_gets_a_lead_beyond_arc_and_range)
{
    vh_weapon_def gun = game_gun_def();
    gun.kind = VH_WEAPON_PROJECTILE, gun.speed = 100;
    ACCEPTED(vh_weapon_update(game.world, game.gun, &gun, sizeof gun));
    vh_id player = game_ship(game.blue, 0, 0), far = game_ship(game.red, -400, 0);
    game_ship(game.red, 100, 0);
    vh_body body = game_body(far);
    body.velocity.y = 60;
    ACCEPTED(vh_world_set_bodies(game.world, &body, 1, sizeof body));
    vh_vec3 lead;
    ACCEPTED(vh_ship_get_lead(game.world, player, 0, far, &lead));
    HOLDS(vh_distance(lead, vh_vec(-400, 300, 0)) < 1e-6);
    REFUSED(vh_ship_get_lead(game.world, player, 1, far, &lead), VH_ERROR_ARGUMENT, "hardpoint 1");

    ACCEPTED(vh_ship_set_host_control(game.world, player, VH_HOST_HELM | VH_HOST_TRIGGERS));
    ACCEPTED(vh_ship_order(game.world, player, VH_ORDER_ATTACK, far));
    game_ponder(1);
    HOLDS(game_status(player).lock == far && game_status(player).order_target == far);
    vh_aim aim;
    uint32_t count = 0;
    ACCEPTED(vh_ship_read_aims(game.world, player, &aim, 1, sizeof aim, &count));
    HOLDS(count == 1 && aim.ship == player && aim.weapon == game.gun && aim.shots == 0);
}

Test(api_lookups, a_ship_that_left_play_on_its_way_in_holds_no_port)
{
    vh_id port = 0, comer = game_ship(game.blue, 60, 0), player = game_ship(game.blue, 0, 200);
    vh_object_def def = {VH_OBJECT_STATION, 1, game.blue, .radius = 20};
    ACCEPTED(vh_object_add(game.world, &def, sizeof def, &port));
    ACCEPTED(vh_ship_order(game.world, comer, VH_ORDER_DOCK, port));
    game_ponder(1);
    REFUSED(vh_ship_set_docked(game.world, player, port), VH_ERROR_IN_USE, "taken");
    ACCEPTED(vh_ship_set_in_play(game.world, comer, 0));
    ACCEPTED(vh_ship_set_docked(game.world, player, port));
    game_ponder(1);
    HOLDS(game_status(player).docked == port);
    REFUSED(vh_ship_set_docked(game.world, comer, port), VH_ERROR_IN_USE, "taken");
}
