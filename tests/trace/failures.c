/* Bad arguments, a failing writer and a failing allocator. */
#include "fixture.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

TestSuite(failures, .fini = tear_down);

Test(failures, a_bad_definition_is_refused)
{
    make_world(NULL);
    cr_expect_eq(try_to_start(0), VH_ERROR_ARGUMENT);
    cr_expect_eq(try_to_start(NAN), VH_ERROR_ARGUMENT);
    cr_expect_eq(vh_trace_create(tape.world, NULL, 0, &tape.trace), VH_ERROR_ARGUMENT);
    cr_expect_eq(vh_trace_create(NULL, NULL, 0, &tape.trace), VH_ERROR_ARGUMENT);
    cr_expect_null(tape.trace);
    cr_expect_eq(vh_trace_write_frame(NULL, 0, NULL, 0, 0), VH_ERROR_ARGUMENT);
}

Test(failures, a_refused_call_writes_nothing_and_the_trace_goes_on)
{
    make_world(NULL);
    start();
    vh_trace_event wild = {.kind = VH_TRACE_HIT, .vector = {0, INFINITY, 0}};
    vh_trace_shot stray = {.position = {NAN, 0, 0}};
    cr_expect_eq(vh_trace_write_event(tape.trace, &wild, sizeof wild), VH_ERROR_ARGUMENT);
    cr_expect_not_null(strstr(vh_trace_error(tape.trace), "finite"));
    cr_expect_eq(vh_trace_write_event(tape.trace, &wild, 4), VH_ERROR_ARGUMENT);
    cr_expect_eq(vh_trace_write_frame(tape.trace, -1, NULL, 0, 0), VH_ERROR_ARGUMENT);
    cr_expect_eq(vh_trace_write_frame(tape.trace, 0, &stray, 1, sizeof stray), VH_ERROR_ARGUMENT);
    write_event((vh_trace_event){.kind = 987654});
    write_frame(0);
    cr_assert_not_null(last("frame"));
    expect(tape.lines, "[{'type':'header'},{'type':'frame'}]");
}

Test(failures, a_result_that_is_not_a_json_object_is_refused)
{
    static const char *const wrong[] = {"",
                                        "[]",
                                        "{",
                                        "{\"a\":}",
                                        "{\"a\":1,}",
                                        "{a:1}",
                                        "{\"a\":01}",
                                        "{\"a\":1.}",
                                        "{\"a\":1e}",
                                        "{\"a\":\"\n\"}",
                                        "{} {}",
                                        "{\"a\":[1}",
                                        "{\"a\":\"\\",
                                        "{\"a\":\"\\u12\"}",
                                        "{\"a\":\"\xff\"}",
                                        "{\"a\":nul}",
                                        "{\"time\":1}"};
    make_world(NULL);
    start();
    vh_trace_result result = {0};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++) {
        result.more = wrong[i];
        cr_expect_eq(vh_trace_finish(tape.trace, &result, sizeof result), VH_ERROR_ARGUMENT, "%s",
                     wrong[i]);
    }
    result.more = "{ }";
    cr_assert_eq(vh_trace_finish(tape.trace, &result, sizeof result), VH_OK);
    expect(last("result"), "{'outcome':null,'winner':null}");
}

Test(failures, a_failed_write_ends_the_trace)
{
    make_world(NULL);
    start();
    tape.room = tape.length;
    write_frame(0);
    cr_expect_eq(vh_trace_flush(tape.trace), VH_ERROR_IO);
    tape.room = 0; /* a trace with a hole in it must not look whole */
    vh_trace_result result = {0};
    cr_expect_eq(vh_trace_finish(tape.trace, &result, sizeof result), VH_ERROR_IO);
    cr_expect_null(strstr(tape.text, "result"));
}

typedef struct budget {
    long grants_left; /* negative is no limit */
    uint64_t held;
} budget;

static void *allocate(void *context, void *block, uint64_t old_size, uint64_t new_size)
{
    budget *memory = context;
    if (new_size && memory->grants_left-- == 0)
        return NULL;
    memory->held += new_size - old_size;
    if (new_size)
        return realloc(block, new_size);
    free(block);
    return NULL;
}

Test(failures, running_out_of_memory_anywhere_is_reported_and_leaks_nothing)
{
    static budget memory = {.grants_left = -1};
    vh_world_def def;
    vh_world_def_init(&def, sizeof def);
    def.allocate = allocate, def.context = &memory;
    make_world(&def);
    for (int i = 0; i < 100; i++)
        add_ship(NULL, tape.blue, (vh_vec3){i * 50.0, 0, 0});
    add_rock("rock", (vh_vec3){0, 500, 0});
    vh_world_think(tape.world, 0.1);

    uint64_t held = memory.held;
    vh_status status = VH_ERROR_MEMORY;
    for (long grants = 0; status == VH_ERROR_MEMORY; grants++) {
        vh_trace_result result = {.more = "{\"a\":1}"};
        memory.grants_left = grants;
        status = try_to_start(10);
        status = status ? status : vh_trace_write_frame(tape.trace, 0, NULL, 0, 0);
        status = status ? status : vh_trace_finish(tape.trace, &result, sizeof result);
        vh_trace_destroy(tape.trace);
        tape.trace = NULL;
        cr_assert_eq(status, memory.grants_left < 0 ? VH_ERROR_MEMORY : VH_OK, "%ld", grants);
        cr_assert_eq(memory.held, held);
    }
}
