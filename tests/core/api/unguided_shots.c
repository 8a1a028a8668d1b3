/* A host that reports its unguided shots, or does not, and what pilots make of that. */
#include "support/game.h"

static vh_id add_evader(double reaction_time)
{
    vh_id ship = game_ship(game.blue, 0, 0);
    ACCEPTED(vh_setting_set(game.world, ship, "evasion", 1));
    ACCEPTED(vh_setting_set(game.world, ship, "reaction_time", reaction_time));
    return ship;
}

static vh_decision activity_of(vh_id ship)
{
    vh_decision decision;
    ACCEPTED(vh_ship_get_decision(game.world, ship, VH_TOPIC_ACTIVITY, &decision, sizeof decision));
    return decision;
}

/* The shot flies at the origin, and has a second to go. */
static vh_unguided_shot shot_from(vh_vec3 position)
{
    return (vh_unguided_shot){
        .faction = game.red, .position = position, .velocity = vh_scale(position, -1), .damage = 9};
}

static bool is_sidestepped(vh_world_def def, vh_unguided_shot shot, bool is_friendly)
{
    game_open(def);
    vh_id ship = add_evader(0);
    shot.faction = is_friendly ? game.blue : game.red;
    ACCEPTED(vh_world_set_unguided_shots(game.world, &shot, 1, sizeof shot));
    ACCEPTED(vh_world_think(game.world, 0.02));
    bool sidesteps = activity_of(ship).reason == VH_REASON_SIDESTEPPING;
    if (sidesteps) {
        vh_command command;
        uint32_t count;
        ACCEPTED(vh_world_read_commands(game.world, &command, 1, sizeof command, &count));
        HOLDS(vh_length(command.velocity) > 1);
        HOLDS(fabs(vh_dot(command.velocity, shot.velocity)) < 1e-6);
    }
    game_close();
    return sidesteps;
}

Test(unguided_shots, only_an_enemy_shot_that_would_hit_is_sidestepped_in_any_axes)
{
    for (uint32_t i = 0; i < 4; i++) {
        vh_world_def def = game_world_def();
        def.dimensions = 3, def.up_axis = i & 1, def.handedness = i >> 1;
        vh_unguided_shot shot = shot_from(vh_vec(50, 200, -120));
        HOLDS(is_sidestepped(def, shot, false));
        HOLDS(!is_sidestepped(def, shot, true));
        shot.life = 0.5;
        HOLDS(!is_sidestepped(def, shot, false));
        shot.life = 0;
        shot.position.x -= 10;
        HOLDS(!is_sidestepped(def, shot, false));
        shot.radius = 8;
        HOLDS(is_sidestepped(def, shot, false));
    }
}

Test(unguided_shots, a_shot_is_answered_after_the_reaction_time, .init = game_open_plain,
     .fini = game_close)
{
    vh_id ship = add_evader(0.2);
    vh_unguided_shot shot = shot_from(vh_vec(0, 200, 0));
    for (int tick = 0; tick <= 12; tick++) {
        ACCEPTED(vh_world_set_unguided_shots(game.world, &shot, 1, sizeof shot));
        ACCEPTED(vh_world_think(game.world, 0.02));
        HOLDS((activity_of(ship).reason == VH_REASON_SIDESTEPPING) == (tick >= 10));
        shot.position = vh_add_scaled(shot.position, shot.velocity, 0.02);
    }
}

Test(unguided_shots, with_no_reports_a_pilot_jinks_from_whoever_points_at_it,
     .init = game_open_plain, .fini = game_close)
{
    vh_weapon_def gun = game_gun_def();
    gun.kind = VH_WEAPON_PROJECTILE, gun.range = 400, gun.speed = 150;
    ACCEPTED(vh_weapon_update(game.world, game.gun, &gun, sizeof gun));
    vh_id ship = add_evader(0), gunner = game_ship(game.red, 300, 0);
    vh_order move = game_order(VH_ORDER_GOTO_POS);
    move.position = vh_vec(-5000, 0, 0);
    game_give(ship, VH_QUEUE_REPLACE, move);
    game_ponder(1);
    HOLDS(activity_of(ship).reason != VH_REASON_JINKING);
    vh_body body = game_body(gunner);
    body.forward = vh_vec(-1, 0, 0);
    ACCEPTED(vh_world_set_bodies(game.world, &body, 1, sizeof body));
    game_ponder(1);
    HOLDS(activity_of(ship).reason == VH_REASON_JINKING && activity_of(ship).subject == gunner);
}

Test(unguided_shots, they_are_wanted_only_while_some_ship_evades, .init = game_open_plain,
     .fini = game_close)
{
    game_ship(game.red, 50, 0);
    game_ponder(0.1);
    HOLDS(!vh_world_wants_unguided_shots(game.world) && !vh_world_wants_unguided_shots(NULL));
    add_evader(0);
    game_ponder(0.1);
    HOLDS(vh_world_wants_unguided_shots(game.world));
}

Test(unguided_shots, a_bad_list_is_refused_whole, .init = game_open_plain, .fini = game_close)
{
    vh_unguided_shot shots[] = {shot_from(vh_vec(1, 0, 0)), shot_from(vh_vec(NAN, 0, 0))};
    REFUSED(vh_world_set_unguided_shots(game.world, shots, 2, sizeof *shots), VH_ERROR_ARGUMENT,
            "shots[1]: position");
    shots[1] = shots[0];
    shots[1].life = -1;
    REFUSED(vh_world_set_unguided_shots(game.world, shots, 2, sizeof *shots), VH_ERROR_ARGUMENT,
            "shots[1]: life");
    REFUSED(
        vh_world_set_unguided_shots(game.world, shots, VH_MAX_UNGUIDED_SHOTS + 1, sizeof *shots),
        VH_ERROR_LIMIT, "4000000");
}

static double any_size(void)
{
    static const double SIZES[] = {0, 1e-300, 1e-6, 1, 300, 1e12};
    return SIZES[game_below(sizeof SIZES / sizeof *SIZES)];
}

Test(unguided_shots, shots_of_any_size_leave_the_commands_finite, .init = game_open_plain,
     .fini = game_close)
{
    add_evader(0);
    for (int round = 0; round < 300; round++) {
        vh_unguided_shot shots[20];
        for (int i = 0; i < 20; i++) {
            shots[i] = shot_from(game_point(any_size()));
            if (game_below(2))
                shots[i].velocity = game_point(any_size());
            shots[i].damage = any_size(), shots[i].radius = any_size(), shots[i].life = any_size();
        }
        ACCEPTED(vh_world_set_unguided_shots(game.world, shots, 1 + game_below(20), sizeof *shots));
        game_step(0.1);
        vh_command command;
        uint32_t count;
        ACCEPTED(vh_world_read_commands(game.world, &command, 1, sizeof command, &count));
        HOLDS(vh_length(command.velocity) <= 60.001);
    }
}
