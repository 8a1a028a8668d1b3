/* Replay pages from `run --html` and `view`. apps/viewer/test checks what a page holds and how it
 * plays. */
#include "program.h"

#include <stdint.h>
#include <stdio.h>

TestSuite(pages, .init = enter_folder, .fini = leave_folder, .timeout = 120);

#define HEADER                                                                                     \
    "{\"type\":\"header\",\"format\":1,\"classes\":[{\"name\":\"c\"}],"                            \
    "\"ships\":[{\"name\":\"s\",\"class\":\"c\"}]}\n"
#define FRAME "{\"type\":\"frame\",\"time\":1,\"ships\":[]}\n"
#define RESULT "{\"type\":\"result\",\"time\":2}\n"

static void expect_fault(const char *trace, const char *words)
{
    write_file("t.jsonl", trace);
    write_file("old.html", "old");
    expect_refusal("voidhelm view t.jsonl --html old.html", 2, words);
    cr_expect_str_eq(output_of("cat old.html; ls -A"), "oldduel.yaml\nold.html\nt.jsonl\n");
}

Test(pages, the_demo_is_whole_in_under_three_megabytes)
{
    output_of("voidhelm run '" VOIDHELM_SOURCE_DIR "/scenarios/skirmish.yaml' --html demo.html");
    const char *page = read_file("demo.html");
    cr_expect_lt(strlen(page), 3000000);
    cr_expect_null(strstr(page, "__VOIDHELM_BATTLE__"));
    cr_expect_not_null(strstr(page, "</html>"));
}

Test(pages, a_run_and_its_trace_give_one_page_and_the_same_result)
{
    cr_expect_str_eq(output_of("voidhelm run duel.yaml --json --html run.html --trace t.jsonl"),
                     output_of("voidhelm run duel.yaml --json"));
    output_of("voidhelm view t.jsonl --html view.html && cmp run.html view.html");
    output_of("voidhelm run duel.yaml --trace - | voidhelm view - --html - | cmp run.html");
    output_of("voidhelm run duel.yaml --html - | cmp run.html");
    output_of("sed 's/$/\\r/' t.jsonl | head -c -2 | voidhelm view - --html - | cmp run.html");
    output_of("voidhelm run duel.yaml --seed 9 --html other.html && ! cmp -s run.html other.html");
}

Test(pages, a_bad_trace_is_placed_and_loses_nothing)
{
    expect_fault("", "t.jsonl:1:1: the trace is empty");
    expect_fault("name: duel\n", "t.jsonl:1:4: this is not a trace");
    expect_fault(FRAME, "t.jsonl:1:1: a trace starts with");
    expect_fault("{\"type\":\"header\",\"format\":2}\n", "t.jsonl:1:1: the header's `format`");
    expect_fault(HEADER FRAME, "t.jsonl:3:1: the trace is cut short");
    expect_fault(HEADER FRAME "{\"type\":\"fra", "t.jsonl:3:12: the trace is cut short");
    expect_fault(HEADER "{\"type\":!}\n" RESULT, "t.jsonl:2:9: the line is not JSON");
    expect_fault(HEADER RESULT, "t.jsonl:2:1: the trace has no frame");
    expect_fault(HEADER HEADER, "t.jsonl:2:1: the trace has a second header");
    expect_fault(HEADER FRAME RESULT FRAME, "t.jsonl:4:1: the trace goes on");
    expect_fault(HEADER FRAME "{\"type\":\"frame\",\"time\":0}\n", "3:1: time runs backward");
    expect_fault(HEADER "{\"type\":\"frame\",\"time\":0,\"ships\":[{\"name\":\"\\u001b\"}]}\n",
                 "2:1: '\\x1b' is not among the `ships`");
    expect_fault(HEADER "{\"type\":\"frame\",\"time\":0,\"ships\":[{\"name\":\"s\"}]}\n",
                 "2:1: `position` of a ship must be a list of three numbers");
    expect_fault(HEADER "{\"type\":\"event\",\"time\":0,\"event\":\"hit\",\"by\":3}\n",
                 "2:1: `by` of an event must be a string");
}

Test(pages, a_bad_part_is_placed_and_named)
{
    expect_fault(HEADER "{\"type\":\"event\",\"time\":0,\"event\":\"part_added\",\"ship\":\"s\","
                        "\"part\":\"fin\",\"cell\":[0,1]}\n",
                 "2:1: 'fin' is not among the `parts`");
    expect_fault("{\"type\":\"header\",\"format\":1,\"parts\":[{\"name\":\"p\"}],"
                 "\"classes\":[{\"name\":\"c\",\"layout\":[{\"part\":\"p\",\"cell\":[0]}]}]}\n",
                 "1:1: `cell` of a part must be a list of two numbers");
    expect_fault("{\"type\":\"header\",\"format\":1,\"classes\":[{\"name\":\"c\",\"layout\":1}]}\n",
                 "1:1: `layout` must be a list");
}

Test(pages, lines_and_events_of_a_later_version_are_skipped)
{
    write_file("t.jsonl", HEADER FRAME
               "{\"type\":\"weather\"}\n"
               "{\"type\":\"event\",\"time\":1,\"event\":\"sang\",\"by\":[1]}\n" RESULT);
    output_of("voidhelm view t.jsonl --html page.html && test -s page.html");
}

Test(pages, a_damaged_trace_is_refused_or_shown_but_never_crashes)
{
    output_of("voidhelm run duel.yaml --duration 4 --trace-rate 0.5 --trace good.jsonl");
    const char *good = read_file("good.jsonl");
    static const char marks[] = "\"{}[],:-e9 \n";
    uint64_t state = 1;
    for (int round = 0; round < 40; round++) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        int at = (int)((state >> 33) % strlen(good));
        FILE *file = fopen("t.jsonl", "w");
        cr_assert_not_null(file);
        fprintf(file, "%.*s%c%s", at, good, marks[(state >> 20) % strlen(marks)], good + at + 1);
        fclose(file);
        reply got = shell("voidhelm view t.jsonl --html /dev/null");
        cr_expect(got.status == 0 || (got.status == 2 && strncmp(got.err, "t.jsonl:", 8) == 0),
                  "byte %d: exit %d: %s", at, got.status, got.err);
    }
}

Test(pages, no_file_is_written_over_another)
{
    output_of("voidhelm run duel.yaml --trace t.jsonl");
    expect_refusal("voidhelm view t.jsonl --html ./t.jsonl", 2, "will not overwrite");
    expect_refusal("voidhelm view - --html t.jsonl <t.jsonl", 2, "will not overwrite");
    expect_refusal("voidhelm run duel.yaml --html duel.yaml", 2, "will not overwrite");
    expect_refusal("voidhelm run duel.yaml --html out --trace ./out", 2, "cannot both write");
    expect_refusal("voidhelm run duel.yaml --html - --trace -", 2, "cannot both write");
    expect_refusal("voidhelm run duel.yaml --html nowhere/out", 1, "cannot write 'nowhere/out'");
    expect_refusal("voidhelm run duel.yaml --html-size 5", 2, "without --html");
    expect_refusal("voidhelm view t.jsonl", 2, "--html OUT");
    expect_refusal("voidhelm view missing --html out", 2, "cannot read 'missing'");
    expect_refusal("voidhelm view . --html out", 2, "cannot read '.'");
    cr_expect_str_eq(output_of("ls -A"), "duel.yaml\nt.jsonl\n");
}
