/* The calls for a player: firing, testing a shot, and turning. */
#include "support/builder.h"

TestSuite(api_player, .init = game_open_plain, .fini = game_close);

static vh_id add_player(vh_id ship_class)
{
    vh_id ship = game_ship_of(ship_class, game.blue, vh_vec(0, 0, 0));
    ACCEPTED(vh_ship_set_host_control(game.world, ship, VH_HOST_HELM | VH_HOST_TRIGGERS));
    return ship;
}

static void change_gun(vh_weapon_def gun)
{
    ACCEPTED(vh_weapon_update(game.world, game.gun, &gun, sizeof gun));
}

static vh_aim fire(vh_player_aim wanted)
{
    vh_aim aim;
    ACCEPTED(vh_ship_fire(game.world, &wanted, sizeof wanted, &aim, sizeof aim));
    return aim;
}

static vh_shot_check check_shot(vh_player_aim wanted)
{
    vh_shot_check result;
    uint64_t hash = vh_world_hash(game.world);
    ACCEPTED(vh_ship_check_shot(game.world, &wanted, sizeof wanted, &result, sizeof result));
    HOLDS(vh_world_hash(game.world) == hash);
    return result;
}

Test(api_player, a_held_trigger_fires_at_the_rate_of_the_gun_at_any_frame_rate)
{
    const double reloads[] = {0.5, 0.13, 0.02}, frame_rates[] = {10, 60, 144};
    for (int i = 0; i < 9; i++) {
        game_open_plain();
        vh_weapon_def gun = game_gun_def();
        gun.reload = reloads[i / 3];
        change_gun(gun);
        vh_player_aim wanted = {.ship = add_player(game.fighter)};
        uint32_t shots = fire(wanted).shots;
        for (int frame = 0; frame < 5 * frame_rates[i % 3]; frame++) {
            ACCEPTED(vh_world_think(game.world, 1 / frame_rates[i % 3]));
            shots += fire(wanted).shots;
            HOLDS(fire(wanted).shots == 0);
        }
        HOLDS(shots == 1 + (uint32_t)(5 / gun.reload + 1e-9));
    }
}

Test(api_player, a_trigger_uses_ammunition_and_gives_the_spread)
{
    vh_weapon_def gun = game_gun_def();
    gun.ammo = 1, gun.spread = 4;
    change_gun(gun);
    vh_player_aim wanted = {.ship = add_player(game.fighter)};
    HOLDS(check_shot(wanted).is_ready);
    vh_aim aim = fire(wanted);
    HOLDS(aim.shots == 1 && aim.spread == 4 && aim.weapon == game.gun && aim.direction.x == 1);
    game_ponder(1);
    HOLDS(!check_shot(wanted).is_ready && fire(wanted).shots == 0);
    uint32_t count;
    ACCEPTED(vh_ship_read_aims(game.world, wanted.ship, &aim, 1, sizeof aim, &count));
    HOLDS(aim.spread == 4);
    wanted.ship = game_ship(game.blue, 0, 50);
    REFUSED(vh_ship_fire(game.world, &wanted, sizeof wanted, &aim, sizeof aim), VH_ERROR_ARGUMENT,
            "VH_HOST_TRIGGERS");
}

Test(api_player, a_gun_leads_a_target_in_its_arc_and_otherwise_follows_the_player)
{
    vh_weapon_def gun = game_gun_def();
    gun.kind = VH_WEAPON_PROJECTILE, gun.speed = 100;
    change_gun(gun);
    vh_player_aim wanted = {.ship = add_player(game.fighter),
                            .target = game_ship(game.red, 100, 0)};
    vh_body body = game_body(wanted.target);
    body.velocity.y = 20;
    ACCEPTED(vh_world_set_bodies(game.world, &body, 1, sizeof body));
    vh_shot_check shot = check_shot(wanted);
    HOLDS(shot.in_arc && shot.in_reach && fabs(shot.direction.y - 0.2) < 1e-9);
    body.velocity.y = 40, body.position.x = 130;
    ACCEPTED(vh_world_set_bodies(game.world, &body, 1, sizeof body));
    shot = check_shot(wanted);
    HOLDS(!shot.in_arc && !shot.in_reach && shot.direction.x == 1);
    wanted.target = 0, wanted.direction = vh_vec(0, 0, -7);
    shot = check_shot(wanted);
    HOLDS(!shot.in_arc && fabs(shot.direction.z + sin(vh_radians(15))) < 1e-6);
    wanted.direction.x = 70;
    HOLDS(check_shot(wanted).in_arc);
}

Test(api_player, the_nearest_body_before_the_target_is_in_the_way)
{
    vh_player_aim wanted = {.ship = add_player(game.fighter), .target = game_ship(game.red, 80, 0)};
    vh_id beyond = game_rock(vh_vec(110, 0, 0), 10);
    game_ship(game.blue, 40, 3);
    HOLDS(check_shot(wanted).in_the_way == 0);
    vh_id rock = game_rock(vh_vec(60, 4, 0), 5), friend = game_ship(game.blue, 30, -1);
    HOLDS(check_shot(wanted).in_the_way == friend);
    ACCEPTED(vh_ship_remove(game.world, friend));
    HOLDS(check_shot(wanted).in_the_way == rock);
    ACCEPTED(vh_object_remove(game.world, rock));
    ACCEPTED(vh_ship_remove(game.world, wanted.target));
    HOLDS(check_shot(wanted).in_the_way == beyond);
}

/* Turns the ship as its commands say, and returns how far its bow is then from `wanted`. */
static double error_after_turning(vh_id ship, vh_vec3 wanted, double seconds)
{
    const double dt = 1.0 / 30;
    for (int frame = 0; frame < seconds / dt; frame++) {
        vh_command command;
        ACCEPTED(vh_ship_turn_toward(game.world, ship, &wanted, dt, &command, sizeof command));
        HOLDS(command.throttle == 0 &&
              command.yaw * command.yaw + command.pitch * command.pitch <= 1 + 1e-9);
        vh_body body = game_body(ship);
        body.spin = command.spin;
        body.forward = vh_add_scaled(body.forward, vh_cross(body.spin, body.forward), dt);
        body.up = vh_add_scaled(body.up, vh_cross(body.spin, body.up), dt);
        ACCEPTED(vh_world_set_bodies(game.world, &body, 1, sizeof body));
    }
    return vh_distance(game_body(ship).forward, vh_unit_or(wanted, vh_vec(0, 0, 0)));
}

Test(api_player, the_controls_for_a_heading_bring_the_bow_there_in_any_axes)
{
    for (uint32_t i = 0; i < 8; i++) {
        vh_world_def def = game_world_def();
        def.up_axis = i % 2, def.handedness = i / 2 % 2, def.seed = i;
        game_open(def);
        vh_class_def hull = game_fighter_def();
        hull.turn_acceleration = i < 4 ? 0 : 200;
        HOLDS(error_after_turning(add_player(game_class(hull)), game_point(50), 4) < 0.01);
    }
}

Test(api_player, a_heading_to_port_is_full_yaw_and_changes_nothing)
{
    vh_id ship = add_player(game.fighter);
    vh_vec3 port = {0, 3, 0};
    vh_command command;
    uint64_t hash = vh_world_hash(game.world);
    ACCEPTED(vh_ship_turn_toward(game.world, ship, &port, 0.02, &command, sizeof command));
    HOLDS(fabs(command.yaw - 1) < 1e-9 && command.pitch == 0 && command.ship == ship);
    HOLDS(vh_world_hash(game.world) == hash);
    REFUSED(vh_ship_turn_toward(game.world, ship, &port, 0, &command, sizeof command),
            VH_ERROR_ARGUMENT, "dt");
}

Test(api_player, a_built_ship_turns_its_bow_and_not_its_engines_to_the_heading)
{
    builder_open(200);
    vh_placement layout[] = {{.part = builder.core},
                             {.part = builder.engine, .y = -1, .facing = 90}};
    vh_part_def engine;
    ACCEPTED(vh_part_get(game.world, builder.engine, &engine, sizeof engine));
    layout[1].y = -(int32_t)engine.along;
    ACCEPTED(vh_class_set_layout(game.world, game.fighter, layout, 2, sizeof *layout));
    HOLDS(error_after_turning(add_player(game.fighter), vh_vec(-1, 1, 0), 15) < 0.01);
}
