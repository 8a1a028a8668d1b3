/* What a trace shows of ships' minds: decisions in words, and debug shapes. */
#include "fixture.h"

#include <math.h>
#include <string.h>

TestSuite(minds, .fini = tear_down);

static vh_id meet_an_enemy(void)
{
    make_world(NULL);
    vh_id ship = add_ship("alpha", tape.blue, (vh_vec3){0});
    add_ship("bravo", tape.red, (vh_vec3){400, 0, 0});
    vh_world_set_decision_events(tape.world, 1);
    for (int tick = 0; tick < 10; tick++)
        cr_assert_eq(vh_world_think(tape.world, 0.1), VH_OK);
    return ship;
}

Test(minds, a_decision_carries_its_own_words_or_none)
{
    vh_id ship = meet_an_enemy();
    start();
    vh_event event;
    do
        cr_assert(vh_world_next_event(tape.world, &event, sizeof event));
    while (event.kind != VH_EVENT_DECISION || event.detail != VH_TOPIC_LOCK || event.ship != ship);
    vh_trace_write_event(tape.trace, (const vh_trace_event *)&event, sizeof event);
    const char *text = json_string_value(at(last("decided"), "text"));
    cr_expect(text && strstr(text, "Locked bravo at "));

    event.reason = VH_REASON_LOST_SIGHT;
    vh_trace_write_event(tape.trace, (const vh_trace_event *)&event, sizeof event);
    expect(last("decided"), "{'reason': 'lost_sight', 'text': null}");
}

Test(minds, frames_carry_the_layers_that_are_asked_for)
{
    vh_trace_def def;
    vh_trace_def_init(&def, sizeof def);
    cr_expect_eq(def.layers & 63, VH_LAYER_ROUTE);

    meet_an_enemy();
    tape.layers = VH_LAYER_LOCK | 1U << 31;
    start();
    write_frame(1);
    expect(last("frame"), "{'shapes': [['line', 'lock', 'alpha', [0, 0, 0], [400, 0, 0]],"
                          "            ['line', 'lock', 'bravo', [400, 0, 0], [0, 0, 0]]]}");
}

Test(minds, every_shape_is_written_however_many_there_are)
{
    meet_an_enemy();
    for (int i = 0; i < 300; i++)
        add_ship(NULL, tape.blue, (vh_vec3){0, 50 + 50 * i, 0});
    for (int tick = 0; tick < 10; tick++)
        vh_world_think(tape.world, 0.1);
    tape.layers = VH_LAYER_LABEL;
    start();
    write_frame(1);
    cr_expect_eq(json_array_size(at(last("frame"), "shapes")), 302);
}

Test(minds, a_hosts_shapes_go_into_the_next_frame_only)
{
    vh_world_def world;
    vh_world_def_init(&world, sizeof world);
    world.up_axis = VH_UP_Y;
    make_world(&world);
    start();
    vh_shape shapes[] = {{.kind = VH_SHAPE_CIRCLE, .position = {1, 2, 3}, .radius = 9},
                         {.kind = VH_SHAPE_LABEL, .ship = add_ship("new", tape.red, (vh_vec3){0})}};
    memset(shapes[1].text, 'x', sizeof shapes[1].text);
    cr_assert_eq(vh_trace_draw(tape.trace, "zones", shapes, 2, sizeof *shapes), VH_OK);
    cr_expect_eq(count_of("defined"), 1);

    cr_expect_eq(vh_trace_draw(tape.trace, "", shapes, 2, sizeof *shapes), VH_ERROR_ARGUMENT);
    shapes[1].position.x = NAN;
    cr_expect_eq(vh_trace_draw(tape.trace, "zones", shapes, 2, sizeof *shapes), VH_ERROR_ARGUMENT);
    write_frame(0);
    expect(last("frame"), "{'shapes': [['circle', 'zones', null, [1, -3, 2], 9], ['label', "
                          "'zones', 'new', [0, 0, 0], 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']]}");
    write_frame(1);
    cr_expect_null(json_object_get(last("frame"), "shapes"));
}
