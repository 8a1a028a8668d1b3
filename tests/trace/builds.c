/* What a trace shows of parts, layouts and engines. */
#include "fixture.h"

TestSuite(builds, .fini = tear_down);

static vh_placement layout[3];

static vh_id add_part(const char *name, uint32_t role)
{
    vh_part_def def;
    vh_part_def_init(&def, sizeof def);
    def.name = name;
    def.role = role;
    def.thrust = role == VH_ROLE_ENGINE ? 30 : 0;
    def.torque = role == VH_ROLE_CORE ? 20 : 0;
    vh_id part = 0;
    cr_assert_eq(vh_part_add(tape.world, &def, sizeof def, &part), VH_OK);
    return part;
}

static vh_id add_built_ship(void)
{
    make_world(NULL);
    layout[0] = (vh_placement){.part = add_part("heart", VH_ROLE_CORE)};
    layout[1] = (vh_placement){.part = add_part("jet", VH_ROLE_ENGINE), .x = -1};
    layout[2] = (vh_placement){.part = add_part("tile", VH_ROLE_ARMOUR), .x = 1, .facing = 90};
    cr_assert_eq(vh_class_set_layout(tape.world, tape.frigate, layout, 2, sizeof *layout), VH_OK);
    return add_ship("alpha", tape.blue, (vh_vec3){0});
}

Test(builds, the_header_has_parts_and_layouts_and_frames_have_engines)
{
    vh_id ship = add_built_ship();
    start();
    expect(last("header"), "{'cell_size': 2}");
    expect(at(last("header"), "parts.1"),
           "{'name': 'jet', 'role': 'engine', 'size': [1, 1], 'thrust': 30, 'weapon': null}");
    expect(at(last("header"), "classes.0"),
           "{'flight': 'built', 'layout': [{'part': 'heart', 'cell': [0, 0], 'facing': 0},"
           "                               {'part': 'jet', 'cell': [-1, 0], 'facing': 0}]}");
    write_frame(0);
    expect(at(last("frame"), "ships.0"), "{'centre': [-1, 0], 'max_hull': 20}");
    cr_expect_null(at(last("frame"), "ships.0.engines"));
    cr_expect_null(at(last("frame"), "ships.0.layout"));

    vh_order order;
    vh_order_init(&order, sizeof order, VH_ORDER_GOTO_POS);
    order.position = (vh_vec3){5000, 0, 0};
    vh_ship_give_orders(tape.world, ship, VH_QUEUE_REPLACE, &order, 1, sizeof order);
    vh_world_think(tape.world, 0.1);
    write_frame(0.1);
    cr_expect_eq(json_array_size(at(last("frame"), "ships.0.engines")), 1);
    double percent = json_number_value(at(last("frame"), "ships.0.engines.0"));
    cr_expect(percent > 50 && percent <= 100);
}

Test(builds, a_changed_layout_is_written_once_and_the_class_stays)
{
    vh_id ship = add_built_ship();
    start();
    cr_assert_eq(vh_ship_set_layout(tape.world, ship, layout, 3, sizeof *layout), VH_OK);
    write_event(
        (vh_trace_event){.kind = VH_TRACE_PART_ADDED, .ship = ship, .placement = layout[2]});
    expect(last("part_added"),
           "{'ship': 'alpha', 'part': 'tile', 'cell': [1, 0], 'facing': 90, 'scrap': null}");
    write_frame(0);
    expect(at(last("frame"), "ships.0.layout.2"), "{'part': 'tile'}");
    write_frame(0.1);
    cr_expect_null(at(last("frame"), "ships.0.layout"));
    cr_expect_eq(count_of("defined"), 0);
}

Test(builds, scrap_is_defined_before_the_event_that_names_it)
{
    vh_id ship = add_built_ship(), scrap = 0;
    start();
    vh_object_def def;
    vh_object_def_init(&def, sizeof def);
    def.kind = VH_OBJECT_SCRAP;
    def.part = layout[1].part;
    def.name = "bit";
    cr_assert_eq(vh_object_add(tape.world, &def, sizeof def, &scrap), VH_OK);
    write_event((vh_trace_event){.kind = VH_TRACE_PART_LOST,
                                 .detail = VH_TRACE_PART_CUT_OFF,
                                 .ship = ship,
                                 .placement = layout[1],
                                 .scrap = scrap});
    expect(at(last("defined"), "objects.0"), "{'name': 'bit', 'kind': 'scrap', 'part': 'jet'}");
    expect(last("part_lost"), "{'how': 'cut_off', 'cell': [-1, 0], 'scrap': 'bit', 'by': null}");
}
