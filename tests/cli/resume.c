/* Saving a battle with `run --save`, and going on with `resume`. */
#include "program.h"

static void enter_with_snapshot(void)
{
    enter_folder();
    write_battle("battle.yaml", "blue", "red", 3);
    output_of("voidhelm run battle.yaml --seed 5 --save saved --save-at 2");
}

TestSuite(resume, .init = enter_with_snapshot, .fini = leave_folder, .timeout = 120);

Test(resume, a_resumed_battle_ends_as_the_whole_one_does)
{
    const char *whole = output_of("voidhelm run battle.yaml --seed 5");
    cr_expect_str_eq(output_of("voidhelm run battle.yaml --seed 5 --save again --save-at 2"),
                     whole);
    cr_expect_str_eq(output_of("voidhelm run battle.yaml --seed 5 --save - --save-at 1 --trace t | "
                               "voidhelm resume -"),
                     whole);
    cr_expect_str_eq(output_of("rm battle.yaml; cmp saved again; "
                               "voidhelm resume saved --threads 2 --save later --save-at 3"),
                     whole);
    cr_expect_str_eq(output_of("voidhelm resume later"), whole);
}

Test(resume, a_longer_duration_continues_a_timeout)
{
    output_of("voidhelm run battle.yaml --duration 1 --save end --save-at 1");
    cr_expect_str_eq(output_of("voidhelm resume end --duration 4 --json"),
                     output_of("voidhelm run battle.yaml --duration 4 --json"));
}

Test(resume, the_trace_and_the_page_begin_at_the_snapshot)
{
    json_t *lines = parse_lines(output_of("voidhelm resume saved --trace - --html page.html"));
    json_t *whole = parse(output_of("voidhelm resume saved --json"));
    cr_expect_eq(json_number_value(json_object_get(json_array_get(lines, 1), "time")), 2);
    cr_expect(json_equal(json_object_get(json_array_get(lines, json_array_size(lines) - 1), "hash"),
                         json_object_get(whole, "hash")));
    cr_expect(strstr(read_file("page.html"), "</html>"));
}

Test(resume, only_settings_can_be_set)
{
    cr_expect_str_neq(output_of("voidhelm resume saved --set factions.red.ai.stance=defensive"),
                      output_of("voidhelm resume saved"));
    output_of("voidhelm resume saved --set ai.sticky_locks=false --set 'ai.arrival_radius=2 ls'");
    expect_refusal("voidhelm resume saved --set classes.x.hull=5", 2, "only its settings");
    expect_refusal("voidhelm resume saved --set ships.x.ai.stance=null", 2, "has that name");
    expect_refusal("voidhelm resume saved --set ai.nonsense=1", 2, "nonsense");
}

Test(resume, a_battle_that_ends_too_soon_says_so)
{
    reply got = shell("voidhelm run battle.yaml --duration 1 --json --save late --save-at 5");
    cr_expect_eq(got.status, 1);
    cr_expect(strstr(got.out, "timeout") && strstr(got.err, "ended at 1.00 s, before 5 s"));
    cr_expect_str_eq(output_of("ls -A"), "battle.yaml\nduel.yaml\nsaved\n");
}

Test(resume, bad_snapshots_are_refused_with_their_cause)
{
    expect_refusal("voidhelm resume nothing", 2, "No such file");
    expect_refusal("voidhelm resume .", 2, "Is a directory");
    expect_refusal("voidhelm resume battle.yaml", 2, "not a Voidhelm snapshot");
    expect_refusal(": >empty; voidhelm resume empty", 2, "it is empty");
    expect_refusal("head -c 3000 saved | voidhelm resume -", 2, "cut short");
    expect_refusal("sed s/blue/glue/ saved | voidhelm resume -", 2, "checksum");
}

Test(resume, flags_that_make_no_sense_are_refused)
{
    expect_refusal("voidhelm run battle.yaml --save out", 2, "go together");
    expect_refusal("voidhelm run battle.yaml --save-at 1", 2, "go together");
    expect_refusal("voidhelm run battle.yaml --save battle.yaml --save-at 1", 2, "overwrite");
    expect_refusal("voidhelm run battle.yaml --save out --save-at 1 --trace out", 2, "both");
    expect_refusal("voidhelm resume saved --trace ./saved", 2, "overwrite");
    expect_refusal("voidhelm resume saved --seed 1", 2, "no flag");
    expect_refusal("voidhelm resume saved --duration 1", 2, "is past");
    expect_refusal("voidhelm resume saved --save out --save-at 1", 2, "is past");
}
