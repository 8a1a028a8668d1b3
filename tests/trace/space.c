/* Boxes, the arena, gravity and gauges in a trace, and a shift of the origin. */
#include "fixture.h"

TestSuite(space, .fini = tear_down);

Test(space, the_arena_and_gravity_are_written_when_they_change)
{
    vh_world_def def;
    vh_world_def_init(&def, sizeof def);
    def.up_axis = VH_UP_Y;
    make_world(&def);
    vh_world_set_bounds(tape.world, &(vh_vec3){-1, -2, -3}, &(vh_vec3){4, 5, 6});
    start();
    expect(at(last("header"), "bounds"), "{'min': [-1, -6, -2], 'max': [4, 3, 5]}");
    write_frame(0);
    cr_expect_null(json_object_get(last("frame"), "bounds"));
    vh_world_set_bounds(tape.world, NULL, NULL);
    vh_world_set_gravity(tape.world, &(vh_vec3){0, -9, 0});
    write_frame(1);
    expect(last("frame"), "{'gravity': [0, 0, -9], 'bounds': null}");
}

Test(space, a_box_that_the_host_turns_is_in_the_next_frame)
{
    make_world(NULL);
    vh_object_def door;
    vh_body body = {.forward = {0, 1, 0}, .up = {0, 0, 1}};
    vh_object_def_init(&door, sizeof door);
    door.kind = VH_OBJECT_WALL;
    door.size = (vh_vec3){10, 2, 4};
    cr_assert_eq(vh_object_add(tape.world, &door, sizeof door, &body.id), VH_OK);
    start();
    expect(at(last("header"), "objects.0"), "{'size': [10, 2, 4], 'forward': [1, 0, 0]}");
    vh_world_set_bodies(tape.world, &body, 1, sizeof body);
    write_frame(1);
    expect(at(last("frame"), "objects.0"), "{'forward': [0, 1, 0]}");
}

Test(space, a_frame_has_only_the_gauges_of_the_class)
{
    make_world(NULL);
    vh_class_def def;
    vh_class_get(tape.world, tape.frigate, &def, sizeof def);
    def.energy = 50;
    cr_assert_eq(vh_class_update(tape.world, tape.frigate, &def, sizeof def), VH_OK);
    vh_id ship = add_ship("a", tape.blue, (vh_vec3){0, 0, 0});
    vh_gauges gauges = {.id = ship, .given = VH_GAUGE_ENERGY, .energy = 20};
    vh_world_set_gauges(tape.world, &gauges, 1, sizeof gauges);
    start();
    write_frame(0);
    expect(at(last("frame"), "ships.0"), "{'energy': 20}");
    cr_expect_null(json_object_get(at(last("frame"), "ships.0"), "heat"));
}

Test(space, a_shift_of_the_origin_does_not_show)
{
    make_world(NULL);
    add_ship("a", tape.blue, (vh_vec3){7, 8, 9});
    add_rock("rock", (vh_vec3){100, 0, 0});
    start();
    vh_world_shift_origin(tape.world, &(vh_vec3){5000, -300, 2});
    write_frame(1);
    expect(at(last("frame"), "ships.0"), "{'position': [7, 8, 9], 'goal': [7, 8, 9]}");
    cr_expect_null(json_object_get(last("frame"), "objects"));
}
