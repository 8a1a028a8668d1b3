/* What a scenario says is what the world and the simulator get. */
#include "loading.h"

static battle begin_every_key(void)
{
    vh_scenario *scenario = NULL;
    vh_scenario_error error;
    vh_scenario_load_file(VOIDHELM_SOURCE_DIR "/tests/fuzz/seeds/every_key.yaml", &scenario, &error,
                          sizeof error);
    cr_assert(scenario, "%s", error.message);
    cr_expect(vh_scenario_arrival(scenario, "wing-3") == 2);
    cr_expect(vh_scenario_arrival(scenario, "alpha") == 0);
    cr_expect(vh_scenario_arrival(scenario, "wing-4") < 0);
    return begin(scenario);
}

Test(worlds, definitions_keep_every_key)
{
    battle b = begin_every_key();
    vh_weapon_def w = weapon_named(b, "dart");
    cr_expect(w.kind == VH_WEAPON_GUIDED && w.damage == 4 && w.reload == 0.5 && w.range == 150);
    cr_expect(w.speed == 400 && w.spread == 1 && !w.inherits_velocity && w.point_defence);
    cr_expect(w.turn_rate == 90 && w.ammo == 6 && w.blast_radius == 3);
    vh_class_def c = class_named(b, "picket");
    cr_expect(c.pursuit_class == VH_PURSUIT_CAPITAL && c.flight == VH_FLIGHT_NAVAL && !c.drone);
    cr_expect(c.radius == 12 && c.length == 5 && c.mass == 1 && c.hull == 600 && c.shield == 9);
    cr_expect(c.shield_regen == 1 && c.max_speed == 18 && c.acceleration == 5 && c.strafe == 1);
    cr_expect(c.turn_rate == 9 && c.roll_rate == 9 && c.turn_acceleration == 20);
    cr_expect(c.sensor_range == 1500 && c.cargo_space == 1 && c.ports == 1);
    vh_hardpoint_def h;
    vh_class_get_hardpoint(b.world, named(b, VH_ID_CLASS, "picket"), 0, &h, sizeof h);
    cr_expect(h.weapon == named(b, VH_ID_WEAPON, "gun") && h.facing == 90 && h.elevation == 5);
    cr_expect(h.arc == 90 && h.traverse_rate == 30 && h.secondary);
    expect_vector(h.position, 1, 2, 0);
    uint32_t relation = 0;
    vh_faction_get_relation(b.world, named(b, VH_ID_FACTION, "green"),
                            named(b, VH_ID_FACTION, "blue"), &relation);
    cr_expect_eq(relation, VH_FRIEND);
    end(b);
}

Test(worlds, bodies_keep_every_key)
{
    battle b = begin_every_key();
    vh_id alpha = named(b, VH_ID_SHIP, "alpha");
    expect_vector(ship_named(b, "alpha").position, 0, 0, 5);
    expect_vector(ship_named(b, "alpha").velocity, 1, 0, 0);
    cr_expect_float_eq(ship_named(b, "alpha").forward.y, 0.5, 1e-9);
    vh_condition condition;
    vh_world_get_condition(b.world, alpha, &condition, sizeof condition);
    cr_expect(condition.hull == 10 && condition.shield == 1);
    vh_order o[4];
    uint32_t count = 0;
    cr_assert_eq(vh_ship_read_orders(b.world, alpha, o, 4, sizeof *o, &count), VH_OK);
    cr_expect(count == 4 && o[0].target == named(b, VH_ID_SHIP, "wing-1") && o[0].duration == 5);
    cr_expect(o[1].kind == VH_ORDER_WAIT && o[2].radius == 3 && o[2].speed == 4);
    cr_expect(o[2].position.y == 2 && o[3].heading == 1 && o[3].distance == 9);
    vh_object_def rock;
    vh_object_get(b.world, named(b, VH_ID_OBJECT, "rock"), &rock, sizeof rock);
    cr_expect(rock.radius == 35 && rock.cargo == 20 && rock.velocity.x == 1 && !rock.faction);
    cr_expect(setting_of(b, alpha, "max_attackers") == 2);
    cr_expect(setting_of(b, named(b, VH_ID_SHIP, "wing-2"), "max_attackers") == 4);
    end(b);
}

Test(worlds, arrivals_the_script_and_the_end_come_on_time)
{
    battle b =
        begin(load(PREAMBLE "until: {destroyed: port}\ntick_rate: 10\nai: {stance: passive}\n"
                            "objects: [{name: port, kind: station, position: [0, 90]}]\n"
                            "ships:\n"
                            "- {name: a, class: dart, faction: blue, position: [0, 0]}\n"
                            "- {name: w, class: dart, faction: red, position: [500, 0],\n"
                            "   count: 2, arrives: 1}\n"
                            "script:\n"
                            "- {at: 3, do: destroy, target: port}\n"
                            "- {at: 2, do: orders, ship: w, orders: [wait]}\n"
                            "- {at: 2, do: hit, target: a, by: w-1, damage: 19}"));
    play(b, 0.85);
    cr_expect(!ship_named(b, "w-2").in_play);
    play(b, 2.5);
    cr_expect(ship_named(b, "w-2").in_play);
    vh_ship_status status;
    vh_ship_get_status(b.world, named(b, VH_ID_SHIP, "w-2"), &status, sizeof status);
    cr_expect_eq(status.order, VH_ORDER_WAIT);
    vh_condition condition;
    vh_world_get_condition(b.world, named(b, VH_ID_SHIP, "a"), &condition, sizeof condition);
    cr_expect(condition.hull == 50);
    play(b, 100);
    cr_expect_float_eq(vh_sim_time(b.sim), 3, 0.15);
    end(b);
}

#define GROUP(count)                                                                               \
    PREAMBLE "ships: [{name: my wing, class: dart, faction: red, position: [100, 0], spacing: 10," \
             " heading: -90, count: " #count "}]\n"

Test(worlds, a_group_fills_a_square_or_a_cube_x_first)
{
    battle flat = begin(load(GROUP(9) "dimensions: 2")), deep = begin(load(GROUP(8)));
    expect_vector(ship_named(flat, "my wing-1").position, 90, -10, 0);
    expect_vector(ship_named(flat, "my wing-2").position, 100, -10, 0);
    expect_vector(ship_named(flat, "my wing-9").position, 110, 10, 0);
    expect_vector(ship_named(flat, "my wing-9").forward, 0, -1, 0);
    expect_vector(ship_named(deep, "my wing-3").position, 95, 5, -5);
    expect_vector(ship_named(deep, "my wing-5").position, 95, -5, 5);
    end(flat);
    end(deep);
}

Test(worlds, light_seconds_follow_the_scale_unless_given)
{
    static const struct {
        const char *header;
        double range;
    } cases[] = {{"", 30}, {"length_scale: 4", 120}, {"length_scale: 4\nlight_second: 7", 21}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        text yaml = {0};
        append(&yaml, "weapons: {w: {kind: beam, damage: 0, reload: 1, range: 3 ls}}\n%s",
               cases[i].header);
        battle b = begin(load(yaml.bytes));
        cr_expect(weapon_named(b, "w").range == cases[i].range);
        end(b);
        free(yaml.bytes);
    }
}

Test(worlds, an_armed_station_sees_as_far_as_it_shoots)
{
    battle b = begin(load(PREAMBLE "objects: [{name: fort, kind: station, faction: blue,\n"
                                   "  position: [0, 0], hardpoints: [{weapon: gun, arc: 360}]}]"));
    vh_object_def fort;
    vh_class_def armament;
    vh_object_get(b.world, named(b, VH_ID_OBJECT, "fort"), &fort, sizeof fort);
    cr_assert_eq(vh_class_get(b.world, fort.armament, &armament, sizeof armament), VH_OK);
    cr_expect(armament.sensor_range == 100 && armament.hardpoint_count == 1);
    end(b);
}

Test(worlds, every_setting_can_be_given_at_both_ends_of_its_range)
{
    for (uint32_t i = 0; i < 2 * vh_setting_count(); i++) {
        vh_setting_info info;
        vh_setting_describe(i / 2, &info, sizeof info);
        double value = i % 2 ? info.maximum : info.minimum;
        text yaml = {0};
        if (info.type == VH_SETTING_CHOICE)
            append(&yaml, "ai: {%s: %s}", info.name, info.words[(size_t)value]);
        else
            append(&yaml, "ai: {%s: %.17g}", info.name, value);
        battle b = begin(load(yaml.bytes));
        cr_expect(setting_of(b, 0, info.name) == value, "%s", yaml.bytes);
        end(b);
        free(yaml.bytes);
    }
}

Test(worlds, any_axes_get_the_same_picture)
{
    vh_scenario *scenario =
        load(PREAMBLE "ships:\n"
                      "- {name: a, class: dart, faction: red, heading: 90,\n"
                      "   position: [1, 2, 3], orders: {order: hold_course, heading: 90}}");
    for (uint32_t form = 0; form < 4; form++) {
        static const vh_vec3 places[] = {{1, 2, 3}, {1, 3, -2}, {1, -2, 3}, {1, 3, 2}};
        vh_world_def def;
        battle b = {0};
        vh_world_def_init(&def, sizeof def);
        def.up_axis = form % 2;
        def.handedness = form / 2;
        vh_world_create(&def, sizeof def, &b.world);
        cr_assert_eq(vh_scenario_populate(scenario, b.world, NULL, 0), VH_OK);
        expect_vector(ship_named(b, "a").position, places[form].x, places[form].y, places[form].z);
        /* The world agrees that the ship already points along that heading. */
        vh_command command;
        uint32_t count = 0;
        vh_world_think(b.world, 0.1);
        cr_assert_eq(vh_world_read_commands(b.world, &command, 1, sizeof command, &count), VH_OK);
        cr_expect_float_eq(command.yaw, 0, 1e-6);
        cr_expect(command.throttle > 0);
        vh_world_destroy(b.world);
    }
    vh_scenario_destroy(scenario);
}

static void *allocate_within(void *context, void *block, uint64_t old_size, uint64_t new_size)
{
    int *allowance = context;
    (void)old_size;
    if (new_size)
        return (*allowance)-- > 0 ? realloc(block, new_size) : NULL;
    free(block);
    return NULL;
}

static uint32_t population(vh_world *world)
{
    uint32_t total = 0;
    for (uint32_t kind = VH_ID_FACTION, count = 0; kind <= VH_ID_OBJECT; kind++) {
        vh_world_list(world, kind, NULL, 0, &count);
        total += count;
    }
    return total;
}

Test(worlds, a_world_that_runs_out_of_memory_is_left_as_it_was)
{
    vh_scenario *scenario = load(GROUP(40));
    vh_status status = VH_ERROR_MEMORY;
    for (int granted = 0; status == VH_ERROR_MEMORY; granted++) {
        int allowance = 1000;
        vh_world_def def;
        vh_world *world = NULL;
        vh_id own = 0;
        vh_world_def_init(&def, sizeof def);
        def.allocate = allocate_within;
        def.context = &allowance;
        cr_assert_eq(vh_world_create(&def, sizeof def, &world), VH_OK);
        cr_assert_eq(vh_faction_add(world, "host", &own), VH_OK);
        allowance = granted;
        status = vh_scenario_populate(scenario, world, NULL, 0);
        cr_expect_eq(population(world), status == VH_OK ? 45 : 1, "with %d allocations", granted);
        vh_world_destroy(world);
    }
    cr_expect_eq(status, VH_OK);
    vh_scenario_destroy(scenario);
}

Test(worlds, a_simulator_needs_a_populated_world_and_takes_another_duration)
{
    vh_scenario *scenario = load(clean);
    vh_scenario_error error;
    battle b = {0};
    vh_world_create(NULL, 0, &b.world);
    cr_expect_eq(vh_scenario_create_sim(scenario, b.world, -1, &b.sim, &error, sizeof error),
                 VH_ERROR_ID);
    cr_expect(strstr(error.cause, "no `a`"), "%s", error.message);
    vh_scenario_populate(scenario, b.world, NULL, 0);
    cr_assert_eq(vh_scenario_create_sim(scenario, b.world, 0.5, &b.sim, NULL, 0), VH_OK);
    play(b, 100);
    cr_expect(vh_sim_time(b.sim) == 0.5 && vh_sim_outcome(b.sim) == VH_SIM_TIMEOUT);
    end(b);
    vh_scenario_destroy(scenario);
}
