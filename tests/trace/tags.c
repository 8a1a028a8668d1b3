/* Tags and priorities in a trace. */
#include "fixture.h"

TestSuite(tags, .fini = tear_down);

Test(tags, the_header_has_them_and_a_change_is_an_event)
{
    make_world(NULL);
    vh_id ship = add_ship("a", tape.blue, (vh_vec3){0, 0, 0});
    vh_world_add_tag(tape.world, tape.frigate, "\"big\"");
    vh_priority_set(tape.world, 0, "hero", 0.5);
    start();
    expect(last("header"), "{'priorities': {'hero': 0.5}}");
    cr_expect_str_eq(json_string_value(at(last("header"), "classes.0.tags.0")), "\"big\"");
    vh_world_add_tag(tape.world, ship, "hero");
    write_frame(1);
    expect(at(last("defined"), "ships.0"), "{'name': 'a', 'tags': ['hero']}");
}
