/* Names, numbers and axes, whatever the host gives. */
#include "fixture.h"

#include <math.h>
#include <string.h>

TestSuite(values, .fini = tear_down);

Test(values, names_stay_text)
{
    make_world(NULL);
    add_ship("\"Zo\xC3\xAB\"\\\n</script>\x1b\xE2\x80\xA8\xF0\x9F\x9A\x80", tape.blue,
             (vh_vec3){0});
    start();
    expect(at(last("header"), "ships.0.name"),
           "'\\\"Zo\\u00eb\\\"\\\\\\n</script>\\u001b\\u2028\\ud83d\\ude80'");
    cr_expect_null(strpbrk(tape.text, "<\x1b\xE2"));
}

Test(values, any_bytes_give_valid_utf8)
{
    static const char alphabet[] = "a\"\\\x01\x7f\x80\x9f\xa0\xbf\xc0\xc2\xe0\xed\xef\xf0\xf4\xff";
    make_world(NULL);
    uint64_t random = vh_random_stream(1, 0);
    for (int round = 0; round < 300; round++) {
        char word[12] = "";
        for (size_t i = 0; i + 1 < sizeof word; i++)
            word[i] = alphabet[(size_t)(vh_random(&random) * (sizeof alphabet - 1))];
        start();
        vh_trace_result result = {.outcome = word};
        cr_assert_eq(vh_trace_finish(tape.trace, &result, sizeof result), VH_OK);
        cr_assert_eq(count_of("result"), (size_t)round + 1); /* Jansson refuses what is not UTF-8 */
        vh_trace_destroy(tape.trace);
        tape.trace = NULL;
    }
}

Test(values, missing_and_repeated_names_become_distinct)
{
    static const char *const names[] = {"twin", NULL, "twin#8", "twin#300"};
    make_world(NULL);
    for (int i = 0; i < 400; i++)
        add_ship(names[i % 4], tape.blue, (vh_vec3){i * 50.0, 0, 0});
    add_rock("twin", (vh_vec3){0, 500, 0});
    start();
    json_t *header = last("header"), *seen = json_object();
    for (size_t i = 0; i < 400; i++)
        json_object_set(seen, json_string_value(at(json_array_get(at(header, "ships"), i), "name")),
                        json_true());
    json_object_set(seen, json_string_value(at(header, "objects.0.name")), json_true());
    cr_expect_eq(json_object_size(seen), 401);
    expect(at(header, "ships.0.name"), "'twin'");
    json_decref(seen);
}

Test(values, a_shot_names_its_shooter_after_another_has_taken_its_index)
{
    make_world(NULL);
    vh_id shooter = add_ship("shooter", tape.blue, (vh_vec3){0});
    start();
    vh_ship_remove(tape.world, shooter);
    vh_id heir = add_ship("heir", tape.red, (vh_vec3){0});
    write_event((vh_trace_event){.kind = VH_TRACE_HIT, .ship = heir, .other = shooter});
    expect(last("hit"), "{'ship':'heir','by':'shooter'}");
}

Test(values, numbers_of_any_size_keep_their_resolution)
{
    make_world(NULL);
    start();
    uint64_t random = vh_random_stream(2, 0);
    double given[500] = {0, -0.0004, 0.9996, -999.9995, 1e12, -1.7e308, 1e18};
    for (size_t i = 0; i < 500; i++) {
        if (i > 6)
            given[i] = (vh_random(&random) - 0.5) * pow(10, vh_random(&random) * 28 - 6);
        write_event((vh_trace_event){
            .kind = VH_TRACE_BLAST, .amount = given[i], .position = {given[i], 0, 0}});
    }
    cr_assert_eq(count_of("blast"), 500);
    for (size_t i = 0; i < 500; i++) {
        json_t *line = json_array_get(tape.lines, i + 1);
        double slack = fabs(given[i]) * 1e-13;
        cr_assert_leq(fabs(json_number_value(at(line, "position.0")) - given[i]), 5e-4 + slack);
        cr_assert_leq(fabs(json_number_value(at(line, "radius")) - given[i]), 5e-7 + slack);
    }
    cr_expect_null(strstr(tape.text, "[-0,"));
}

Test(values, a_small_length_scale_gets_more_decimals)
{
    vh_world_def def;
    vh_world_def_init(&def, sizeof def);
    def.length_scale = 0.001;
    make_world(&def);
    add_ship("mote", tape.blue, (vh_vec3){0.0012344, 0, 0});
    start();
    write_frame(0);
    expect(at(last("frame"), "ships.0.position"), "[0.001234,0,0]");
}

Test(values, every_hosts_axes_become_z_up_and_right_handed)
{
    /* Each is 1 ahead, 2 to the left and 3 up. */
    static const vh_vec3 places[2][2] = {{{1, 2, 3}, {1, -2, 3}}, {{1, 3, -2}, {1, 3, 2}}};
    for (uint32_t i = 0; i < 4; i++) {
        vh_world_def def;
        vh_world_def_init(&def, sizeof def);
        def.up_axis = i / 2, def.handedness = i % 2;
        make_world(&def);
        vh_vec3 place = places[def.up_axis][def.handedness];
        add_ship("alpha", tape.blue, place);
        start();
        write_frame(0);
        write_event((vh_trace_event){.kind = VH_TRACE_ARRIVED, .position = place, .vector = place});
        expect(at(last("frame"), "ships.0"), "{'position':[1,2,3],'up':[0,0,1]}");
        expect(last("arrived"), "{'position':[1,2,3],'velocity':[1,2,3]}");
        expect(at(last("header"), "classes.0.hardpoints.0.position"), "[1,2,3]");
        tear_down();
    }
}
