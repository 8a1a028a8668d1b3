/* Limits, bad input, stale ids, and structs of other sizes. */
#include "support/game.h"

#include <stddef.h>

TestSuite(api_limits, .init = game_open_plain, .fini = game_close);

Test(api_limits, a_step_of_zero_does_nothing_and_a_bad_one_is_refused)
{
    game_ship(game.blue, 0, 0);
    game_ship(game.red, 50, 0);
    game_play(1);
    REFUSED(vh_world_think(game.world, 0), VH_OK, "");
    REFUSED(vh_world_think(game.world, 1e-320), VH_OK, "");
    REFUSED(vh_world_think(game.world, -0.01), VH_ERROR_ARGUMENT, "dt is -0.01");
    REFUSED(vh_world_think(game.world, 1.0000001), VH_ERROR_ARGUMENT, "dt is 1.0000001");
    REFUSED(vh_world_think(game.world, NAN), VH_ERROR_ARGUMENT, "dt is NaN");
    REFUSED(vh_world_think(game.world, INFINITY), VH_ERROR_ARGUMENT, "dt is infinite");
    ACCEPTED(vh_world_think(game.world, 1));
    HOLDS(vh_world_time(game.world) == 2);
}

Test(api_limits, one_bad_body_refuses_them_all_and_is_named)
{
    vh_body bodies[2] = {game_body(game_ship(game.blue, 0, 0)),
                         game_body(game_ship(game.red, 9, 0))};
    bodies[0].position.x = 77;
    vh_vec3 *fields[] = {&bodies[1].position, &bodies[1].velocity, &bodies[1].forward,
                         &bodies[1].up, &bodies[1].spin};
    const char *words[] = {"[1]: position", "[1]: velocity", "[1]: forward", "[1]: up",
                           "[1]: spin"};
    const double bad[] = {NAN, -INFINITY, 1.01e12};
    for (int i = 0; i < 15; i++) {
        vh_vec3 kept = *fields[i / 3];
        fields[i / 3]->y = bad[i % 3];
        REFUSED(vh_world_set_bodies(game.world, bodies, 2, sizeof *bodies),
                i % 3 == 2 ? VH_ERROR_LIMIT : VH_ERROR_ARGUMENT, words[i / 3]);
        *fields[i / 3] = kept;
    }
    bodies[1].position = vh_vec(1e12, -1e12, 1e12);
    ACCEPTED(vh_world_set_bodies(game.world, bodies, 2, sizeof *bodies));
    for (int along_up = 0; along_up < 2; along_up++) {
        bodies[1].forward = vh_scale(bodies[1].up, along_up);
        REFUSED(vh_world_set_bodies(game.world, bodies, 2, sizeof *bodies), VH_ERROR_ARGUMENT,
                "bodies[1]: the orientation");
    }
}

Test(api_limits, other_bulk_calls_name_their_bad_entry)
{
    vh_id ship = game_ship(game.blue, 0, 0);
    vh_condition conditions[] = {{ship, 5, 0, 0}, {ship, NAN, 0, 0}};
    REFUSED(vh_world_set_conditions(game.world, conditions, 2, sizeof *conditions),
            VH_ERROR_ARGUMENT, "conditions[1]: hull");
    vh_shot shots[] = {{ship, 0, 1}, {ship, 1, 1}};
    REFUSED(vh_world_report_shots(game.world, shots, 2, sizeof *shots), VH_ERROR_ARGUMENT,
            "shots[1]: the ship has no hardpoint 1");
    vh_hardpoint_state states[] = {{ship, 0, 4, 0}, {ship, 0, -2, 0}};
    REFUSED(vh_world_set_hardpoints(game.world, states, 2, sizeof *states), VH_ERROR_ARGUMENT,
            "hardpoints[1]: ammo");
    vh_guided_shot guided[] = {{.key = 1, .faction = game.red}, {.faction = game.red}};
    REFUSED(vh_world_set_guided_shots(game.world, guided, 2, sizeof *guided), VH_ERROR_ARGUMENT,
            "shots[1]: key");
    REFUSED(vh_world_set_guided_shots(game.world, guided, VH_MAX_GUIDED_SHOTS + 1, sizeof *guided),
            VH_ERROR_LIMIT, "4000000");
    vh_order orders[] = {game_order(VH_ORDER_WAIT), game_order(VH_ORDER_ATTACK)};
    orders[1].target = ship;
    REFUSED(vh_ship_give_orders(game.world, ship, VH_QUEUE_REPLACE, orders, 2, sizeof *orders),
            VH_ERROR_ARGUMENT, "orders[1]: a ship cannot be its own target");
    REFUSED(vh_world_set_bodies(game.world, NULL, 1, sizeof(vh_body)), VH_ERROR_ARGUMENT, "null");
    HOLDS(vh_world_set_bodies(NULL, NULL, 0, 0) == VH_ERROR_ARGUMENT);
}

Test(api_limits, factions_hardpoints_names_and_orders_stop_at_their_limits)
{
    vh_id id, ship = game_ship(game.blue, 0, 0);
    char name[VH_MAX_NAME + 2] = "";
    memset(name, 'n', VH_MAX_NAME + 1);
    REFUSED(vh_faction_add(game.world, name, &id), VH_ERROR_LIMIT, "255 bytes");
    for (int i = 2; i < VH_MAX_FACTIONS; i++)
        ACCEPTED(vh_faction_add(game.world, name + 1, &id));
    REFUSED(vh_faction_add(game.world, "", &id), VH_ERROR_LIMIT, "256 factions");
    ACCEPTED(vh_faction_remove(game.world, id));
    ACCEPTED(vh_faction_add(game.world, "", &id));

    vh_hardpoint_def guns[VH_MAX_HARDPOINTS + 1];
    for (int i = 0; i <= VH_MAX_HARDPOINTS; i++)
        guns[i] = (vh_hardpoint_def){.weapon = game.gun, .arc = 360};
    vh_class_def def = game_fighter_def();
    def.hardpoints = guns, def.hardpoint_count = VH_MAX_HARDPOINTS + 1;
    REFUSED(vh_class_add(game.world, &def, sizeof def, &id), VH_ERROR_LIMIT, "64 hardpoints");
    def.hardpoint_count--;
    game_ship_of(game_class(def), game.red, vh_vec(50, 0, 0));

    for (int i = 0; i < VH_MAX_ORDERS; i++)
        game_give(ship, VH_QUEUE_APPEND, game_order(VH_ORDER_WAIT));
    vh_order wait = game_order(VH_ORDER_WAIT);
    REFUSED(vh_ship_give_orders(game.world, ship, VH_QUEUE_INTERRUPT, &wait, 1, sizeof wait),
            VH_ERROR_LIMIT, "orders");
    game_play(0.5);
    HOLDS(game.shots >= VH_MAX_HARDPOINTS);
}

Test(api_limits, ships_at_one_point_with_no_engines_or_damage_stay_defined)
{
    vh_weapon_def blank = game_gun_def();
    blank.damage = 0;
    ACCEPTED(vh_weapon_update(game.world, game.gun, &blank, sizeof blank));
    for (uint32_t i = 0; i < 32; i++) {
        vh_class_def def = game_fighter_def();
        def.turn_rate *= i & 1, def.acceleration *= (i >> 1) & 1, def.max_speed *= (i >> 2) & 1;
        def.flight = (i >> 3) & 1;
        game_ship_of(game_class(def), i < 16 ? game.blue : game.red, vh_vec(5, 5, 5));
    }
    game_step(0.1);
    HOLDS(game_command_count() == 32);
    game_play(3);
}

Test(api_limits, an_id_stays_stale_when_its_index_is_reused)
{
    vh_id old = game_ship(game.blue, 0, 0);
    vh_body body = game_body(old);
    ACCEPTED(vh_ship_remove(game.world, old));
    vh_id ship = game_ship(game.blue, 0, 0);
    HOLDS(vh_id_index(ship) == vh_id_index(old) && ship < (vh_id)1 << 53);
    HOLDS(vh_world_has(game.world, ship) && !vh_world_has(game.world, old));
    REFUSED(vh_ship_remove(game.world, old), VH_ERROR_ID, "stale");
    REFUSED(vh_world_set_bodies(game.world, &body, 1, sizeof body), VH_ERROR_ID, "bodies[0]");
    REFUSED(vh_setting_set(game.world, old, "juke", 0), VH_ERROR_ID, "stale");
    REFUSED(vh_ship_remove(game.world, 0), VH_ERROR_ID, "not the id of a ship");
    REFUSED(vh_ship_remove(game.world, UINT64_MAX), VH_ERROR_ID, "not the id of a ship");
    REFUSED(vh_ship_set_class(game.world, ship, game.gun), VH_ERROR_ID, "not the id of a class");
    vh_hit from_the_dead = {.victim = ship, .attacker = old, .damage = 1};
    ACCEPTED(vh_world_report_hit(game.world, &from_the_dead, sizeof from_the_dead));
}

Test(api_limits, one_bad_hit_refuses_the_whole_batch)
{
    vh_id victim = game_ship(game.blue, 0, 0), attacker = game_ship(game.red, 100, 0);
    vh_hit hits[] = {{.victim = victim, .attacker = attacker, .damage = 1},
                     {.victim = attacker, .attacker = victim, .damage = -1}};
    uint64_t before = vh_world_hash(game.world);
    REFUSED(vh_world_report_hits(game.world, hits, 2, sizeof *hits), VH_ERROR_ARGUMENT, "hits[1]");
    cr_expect_eq(vh_world_hash(game.world), before);
    ACCEPTED(vh_world_report_hits(game.world, hits, 1, sizeof *hits));
    cr_expect_neq(vh_world_hash(game.world), before);
}

Test(api_limits, what_is_in_use_cannot_be_removed)
{
    vh_id ship = game_ship(game.blue, 0, 0);
    REFUSED(vh_faction_remove(game.world, game.blue), VH_ERROR_IN_USE, "1 ships");
    REFUSED(vh_class_remove(game.world, game.fighter), VH_ERROR_IN_USE, "1 ships");
    REFUSED(vh_weapon_remove(game.world, game.gun), VH_ERROR_IN_USE, "'fighter'");
    ACCEPTED(vh_ship_remove(game.world, ship));
    ACCEPTED(vh_faction_remove(game.world, game.blue));
    ACCEPTED(vh_class_remove(game.world, game.fighter));
    ACCEPTED(vh_weapon_remove(game.world, game.gun));
    REFUSED(vh_weapon_remove(game.world, game.gun), VH_ERROR_ID, "stale");
}

Test(api_limits, every_change_shows_in_the_revision_and_the_hash)
{
    vh_id ship = game_ship(game.blue, 0, 0), nameless;
    ACCEPTED(vh_faction_add(game.world, NULL, &nameless));
    for (int change = 0; change < 4; change++) {
        uint64_t revision = vh_world_revision(game.world), hash = vh_world_hash(game.world);
        ACCEPTED(change == 0   ? vh_ship_set_tag(game.world, ship, 7)
                 : change == 1 ? vh_ship_set_faction(game.world, ship, game.red)
                 : change == 2 ? vh_faction_remove(game.world, nameless)
                               : vh_ship_set_in_play(game.world, ship, 0));
        HOLDS(vh_world_revision(game.world) > revision && vh_world_hash(game.world) != hash);
    }
}

Test(api_limits, a_shorter_struct_takes_defaults_and_is_not_overrun)
{
    vh_ship_def def = {.ship_class = game.fighter, .faction = game.blue, .tag = 9};
    def.velocity.x = NAN;
    vh_id ship;
    ACCEPTED(vh_ship_add(game.world, &def, offsetof(vh_ship_def, velocity), &ship));
    def.tag = 0, def.position.x = 42;
    ACCEPTED(vh_ship_get(game.world, ship, &def, offsetof(vh_ship_def, position)));
    HOLDS(def.tag == 9 && def.position.x == 42);
    ACCEPTED(vh_ship_get(game.world, ship, &def, sizeof def));
    HOLDS(def.in_play == 1 && def.velocity.x == 0 && def.forward.x == 1);
    REFUSED(vh_ship_add(game.world, &def, 0, &ship), VH_ERROR_ARGUMENT, "size");
}

Test(api_limits, a_longer_struct_is_the_stride_and_its_tail_comes_back_zero)
{
    struct {
        vh_body body;
        double later;
    } in[2] = {{game_body(game_ship(game.blue, 0, 0)), NAN},
               {game_body(game_ship(game.blue, 0, 0)), NAN}};
    in[1].body.position.y = 31;
    ACCEPTED(vh_world_set_bodies(game.world, &in[0].body, 2, sizeof *in));
    HOLDS(game_body(in[1].body.id).position.y == 31);
    game_ponder(0.1);
    struct {
        vh_command command;
        uint64_t later;
    } out[2] = {{.later = 1}, {.later = 1}};
    uint32_t count = 0;
    REFUSED(vh_world_read_commands(game.world, &out[0].command, 1, sizeof *out, &count),
            VH_ERROR_CAPACITY, "there are 2");
    HOLDS(count == 2 && out[1].later == 1);
    ACCEPTED(vh_world_read_commands(game.world, &out[0].command, 2, sizeof *out, &count));
    HOLDS(out[1].command.ship == in[1].body.id && out[1].later == 0);
}
