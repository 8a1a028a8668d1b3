/* Definitions that are left at their defaults, zeroed, or read back and given again. */
#include "support/builder.h"

#include <voidhelm/sim.h>
#include <voidhelm/trace.h>

TestSuite(api_definitions, .init = game_open_plain, .fini = game_close);

static vh_class_def class_of(vh_id ship_class)
{
    vh_class_def def;
    ACCEPTED(vh_class_get(game.world, ship_class, &def, sizeof def));
    return def;
}

static vh_class_def fighter_with_default_sensors(void)
{
    vh_class_def def = game_fighter_def(), defaults;
    vh_class_def_init(&defaults, sizeof defaults);
    def.sensor_range = defaults.sensor_range;
    return def;
}

Test(api_definitions, a_class_with_the_default_sensors_fights)
{
    vh_id ship_class = game_class(fighter_with_default_sensors());
    HOLDS(class_of(ship_class).sensor_range == 8 * 120);
    game_ship_of(ship_class, game.blue, vh_vec(0, 0, 0));
    ACCEPTED(vh_ship_order(game.world, game_ship(game.red, 500, 0), VH_ORDER_WAIT, 0));
    game_play(15);
    HOLDS(game.hits > 0);
}

Test(api_definitions, default_sensors_follow_the_weapons_through_edits)
{
    vh_id ship_class = game_class(fighter_with_default_sensors());
    vh_class_def def = class_of(ship_class);
    def.hull = 7;
    ACCEPTED(vh_class_update(game.world, ship_class, &def, sizeof def));
    vh_weapon_def gun;
    ACCEPTED(vh_weapon_get(game.world, game.gun, &gun, sizeof gun));
    gun.range = 5000;
    ACCEPTED(vh_weapon_update(game.world, game.gun, &gun, sizeof gun));
    HOLDS(class_of(ship_class).sensor_range == 40000 &&
          class_of(game.fighter).sensor_range == 1000);
}

Test(api_definitions, a_blind_ship_says_so)
{
    vh_class_def def = game_fighter_def();
    def.sensor_range = 0;
    vh_id ship = game_ship_of(game_class(def), game.blue, vh_vec(0, 0, 0));
    game_ponder(1);
    char text[512];
    uint32_t length;
    ACCEPTED(vh_ship_explain(game.world, ship, text, sizeof text, &length));
    HOLDS(strstr(text, "sensor_range of 0"));
}

Test(api_definitions, an_order_without_its_position_is_refused)
{
    vh_id ship = game_ship(game.blue, 50, 0);
    vh_order order = game_order(VH_ORDER_GOTO_POS);
    REFUSED(vh_ship_order(game.world, ship, VH_ORDER_GOTO_POS, 0), VH_ERROR_ARGUMENT,
            "goto_pos needs a position");
    REFUSED(vh_ship_append_order(game.world, ship, VH_ORDER_NAV_PATH, 0), VH_ERROR_ARGUMENT,
            "path of nav_path is empty");
    REFUSED(vh_ship_give_orders(game.world, ship, 0, &order, 1, sizeof order), VH_ERROR_ARGUMENT,
            "needs a position");
    order.position.y = 0;
    game_give(ship, VH_QUEUE_APPEND, order);
    uint32_t count;
    ACCEPTED(vh_ship_read_orders(game.world, ship, &order, 1, sizeof order, &count));
    HOLDS(order.position.x == 0 && order.position.z == 0);
}

Test(api_definitions, a_zeroed_definition_is_refused_with_the_call_that_it_lacks)
{
    vh_id id, ship = game_ship(game.blue, 0, 0);
    vh_weapon_def weapon = {.damage = 1, .reload = 1, .range = 100};
    REFUSED(vh_weapon_add(game.world, &weapon, sizeof weapon, &id), VH_ERROR_ARGUMENT,
            "vh_weapon_def_init");
    vh_ship_def def = {.ship_class = game.fighter, .faction = game.blue};
    REFUSED(vh_ship_add(game.world, &def, sizeof def, &id), VH_ERROR_ARGUMENT, "vh_ship_def_init");
    vh_class_def ship_class = {.radius = 1};
    REFUSED(vh_class_add(game.world, &ship_class, sizeof ship_class, &id), VH_ERROR_ARGUMENT,
            "vh_class_def_init");
    vh_hardpoint_def gun;
    ACCEPTED(vh_class_get_hardpoint(game.world, game.fighter, 0, &gun, sizeof gun));
    ship_class = (vh_class_def){.radius = 1,
                                .hull = 9,
                                .hardpoints = &gun,
                                .hardpoint_count = 1,
                                .hardpoint_size = sizeof gun};
    REFUSED(vh_class_add(game.world, &ship_class, sizeof ship_class, &id), VH_ERROR_ARGUMENT,
            "sensor_range is 0");
    ACCEPTED(vh_class_add(game.world, &ship_class, offsetof(vh_class_def, is_initialised), &id));
    vh_object_def object = {.kind = VH_OBJECT_GATE};
    REFUSED(vh_object_add(game.world, &object, sizeof object, &id), VH_ERROR_ARGUMENT,
            "vh_object_def_init");
    vh_part_def part = {.mass = 1};
    REFUSED(vh_part_add(game.world, &part, sizeof part, &id), VH_ERROR_ARGUMENT,
            "vh_part_def_init");
    vh_order orders[] = {{.kind = VH_ORDER_HOLD}, {.kind = VH_ORDER_HOLD, .speed = 10}};
    for (int i = 0; i < 2; i++)
        REFUSED(vh_ship_give_orders(game.world, ship, 0, &orders[i], 1, sizeof *orders),
                VH_ERROR_ARGUMENT, "vh_order_init");
    vh_route_query query = {.goal = {1, 0, 0}};
    uint32_t count;
    REFUSED(vh_world_find_route(game.world, &query, sizeof query, NULL, 0, 0, &count),
            VH_ERROR_ARGUMENT, "vh_route_query_init");
    vh_strategy strategy = {.speed = 1};
    vh_build_step step;
    builder_open(0);
    builder_clear();
    REFUSED(vh_shipwright_choose(game.world, &strategy, sizeof strategy, builder.ship, 1,
                                 sizeof *builder.ship, &builder.gun, 1, &step, sizeof step),
            VH_ERROR_ARGUMENT, "vh_strategy_init");
}

Test(api_definitions, a_zero_is_taken_where_it_is_meant)
{
    vh_id id;
    vh_weapon_def weapon = game_gun_def();
    weapon.ammo = 0;
    ACCEPTED(vh_weapon_add(game.world, &weapon, sizeof weapon, &id));
    ACCEPTED(vh_weapon_get(game.world, id, &weapon, sizeof weapon));
    ACCEPTED(vh_weapon_update(game.world, id, &weapon, sizeof weapon));
    vh_ship_def def;
    vh_ship_def_init(&def, sizeof def);
    def.ship_class = game.fighter, def.faction = game.blue, def.in_play = 0;
    ACCEPTED(vh_ship_add(game.world, &def, sizeof def, &id));
    /* A program that was compiled before the struct grew. */
    def.is_initialised = 0;
    ACCEPTED(vh_ship_add(game.world, &def, offsetof(vh_ship_def, is_initialised), &id));
}

static vh_status write_nowhere(void *context, const void *bytes, uint64_t length)
{
    (void)context, (void)bytes, (void)length;
    return VH_OK;
}

Test(api_definitions, a_refused_creation_tells_its_cause_without_a_logger)
{
    vh_world_def def = game_world_def();
    char cause[256];
    uint32_t length;
    ACCEPTED(vh_world_def_check(&def, sizeof def, cause, sizeof cause, &length));
    HOLDS(length == 0 && !*cause);
    def.dimensions = 0;
    ACCEPTED(vh_world_def_check(&def, sizeof def, cause, sizeof cause, &length));
    HOLDS(strstr(cause, "dimensions is 0") && strstr(cause, "vh_world_def_init"));
    HOLDS(vh_world_def_check(&def, sizeof def, cause, 8, &length) == VH_ERROR_CAPACITY);

    vh_sim *sim;
    vh_sim_def rules = {.tick_rate = 60};
    REFUSED(vh_sim_create(game.world, &rules, sizeof rules, &sim), VH_ERROR_ARGUMENT,
            "vh_sim_def_init");
    vh_trace *trace;
    vh_trace_def output = {.write = write_nowhere};
    REFUSED(vh_trace_create(game.world, &output, sizeof output, &trace), VH_ERROR_ARGUMENT,
            "vh_trace_def_init");
}

Test(api_definitions, a_class_that_is_read_edited_and_given_back_keeps_its_guns)
{
    vh_id ship = game_ship(game.blue, 0, 0), copy;
    vh_hardpoint_state gun = {ship, 0, 3, 2};
    ACCEPTED(vh_world_set_hardpoints(game.world, &gun, 1, sizeof gun));
    vh_class_def def = class_of(game.fighter);
    def.max_speed = 90;
    ACCEPTED(vh_class_update(game.world, game.fighter, &def, sizeof def));
    def = class_of(game.fighter);
    HOLDS(def.max_speed == 90 && def.hardpoint_count == 1 && strcmp(def.name, "fighter") == 0);
    ACCEPTED(vh_world_get_hardpoint(game.world, ship, 0, &gun, sizeof gun));
    HOLDS(gun.ammo == 3 && gun.ready_in == 2);
    REFUSED(vh_class_add(game.world, &def, sizeof def, &copy), VH_ERROR_ARGUMENT,
            "vh_class_get_hardpoint");
    def.hardpoint_count = 2;
    REFUSED(vh_class_update(game.world, game.fighter, &def, sizeof def), VH_ERROR_ARGUMENT,
            "is null");
}

Test(api_definitions, an_object_that_is_read_edited_and_given_back_keeps_the_rest)
{
    vh_id rock = game_rock(vh_vec(1, 2, 3), 40);
    vh_object_def def;
    ACCEPTED(vh_object_get(game.world, rock, &def, sizeof def));
    def.cargo = 9;
    ACCEPTED(vh_object_update(game.world, rock, &def, sizeof def));
    ACCEPTED(vh_object_get(game.world, rock, &def, sizeof def));
    HOLDS(def.cargo == 9 && def.radius == 40 && def.position.z == 3);
}

static vh_id built_class(uint64_t seed)
{
    builder_clear();
    builder_add_mixed_pile();
    builder_build(builder_strategy(seed), 4);
    vh_id ship_class = game_class(fighter_with_default_sensors());
    ACCEPTED(vh_class_set_layout(game.world, ship_class, builder.ship, builder.count,
                                 sizeof *builder.ship));
    return ship_class;
}

Test(api_definitions, a_built_class_and_its_parts_can_be_read_edited_and_given_back)
{
    builder_open(0);
    for (uint64_t seed = 1; seed <= 4; seed++) {
        vh_id ship_class = built_class(seed);
        game_ship_of(ship_class, game.blue, vh_vec(100.0 * (double)seed, 0, 0));
        vh_class_def def = class_of(ship_class), before = def;
        def.shield = 25;
        ACCEPTED(vh_class_update(game.world, ship_class, &def, sizeof def));
        def = class_of(ship_class);
        HOLDS(def.shield == 25 && def.acceleration == before.acceleration);
        HOLDS(def.hardpoint_count == before.hardpoint_count &&
              def.sensor_range == before.sensor_range);

        vh_part_def core;
        ACCEPTED(vh_part_get(game.world, builder.core, &core, sizeof core));
        core.mass += 10;
        ACCEPTED(vh_part_update(game.world, builder.core, &core, sizeof core));
        HOLDS(fabs(class_of(ship_class).mass - before.mass - 10) < 1e-9);
        core.name = NULL, core.along++;
        REFUSED(vh_part_update(game.world, builder.core, &core, sizeof core), VH_ERROR_IN_USE,
                "role and size");
        game_ponder(0.25);
    }
}
