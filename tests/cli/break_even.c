/* `balance --break-even`, mostly on two towers whose even fight can be worked out by hand. */
#include "program.h"

#include <stdio.h>

/* Red deals 1 a tick and blue 2, so they are even when red has twice blue's 50 hit points. */
static void write_towers(void)
{
    enter_folder();
    write_file("towers.yaml", "tick_rate: 10\nduration: 60\n"
                              "weapons:\n"
                              "  heavy: {kind: beam, damage: 2, reload: 0.1, range: 500}\n"
                              "  light: {kind: beam, damage: 1, reload: 0.1, range: 500}\n"
                              "classes:\n"
                              "  a: {radius: 2, hull: 50, max_speed: 0, sensor_range: 900,\n"
                              "      hardpoints: [{weapon: heavy, arc: 360}]}\n"
                              "  b: {extends: a, hardpoints: [{weapon: light, arc: 360}]}\n"
                              "factions: {traders: {}, blue: {enemies: red}, red: {}}\n"
                              "ships:\n"
                              "  - {name: a, class: a, faction: blue, position: [0, 0]}\n"
                              "  - {name: b, class: b, faction: red, position: [100, 0]}\n");
}

TestSuite(break_even, .init = write_towers, .fini = leave_folder);

static json_t *search(const char *arguments)
{
    char command[256];
    snprintf(command, sizeof command, "voidhelm balance --json --runs 16 %s", arguments);
    return parse(output_of(command));
}

static json_t *detail(json_t *report, const char *key)
{
    return json_object_get(json_object_get(report, "break_even_search"), key);
}

static void expect_found(json_t *report, double truth, double within)
{
    cr_expect_float_eq(json_number_value(json_object_get(report, "break_even")), truth, within);
    cr_expect_leq(json_number_value(detail(report, "low")), truth);
    cr_expect_geq(json_number_value(detail(report, "high")), truth);
}

static void expect_none(const char *arguments, const char *words)
{
    json_t *report = search(arguments);
    cr_expect(json_is_null(json_object_get(report, "break_even")), "%s", arguments);
    cr_expect(json_is_null(detail(report, "low")));
    cr_expect(strstr(json_string_value(detail(report, "reason")), words), "%s", arguments);
}

Test(break_even, finds_a_real_value_whichever_side_it_helps)
{
    json_t *report = search("towers.yaml --break-even classes.b.hull=1..100000");
    expect_found(report, 100, 5);
    cr_expect_leq(json_number_value(detail(report, "battles")), 200);
    cr_expect(strstr(json_string_value(detail(report, "reason")), "Higher values favour red"));

    report = search("towers.yaml --break-even weapons.heavy.damage=0..3");
    expect_found(report, 1, 0.05);
    cr_expect(json_is_false(detail(report, "whole")));
    cr_expect(strstr(json_string_value(detail(report, "reason")), "Higher values favour blue"));
}

Test(break_even, finds_a_count_through_noise_and_from_none)
{
    json_t *report = search("duel.yaml --set classes.wreck.hull=60 --set ships.a.count=4 "
                            "--break-even ships.b.count=0..12");
    expect_found(report, 4, 1);
    cr_expect(json_is_true(detail(report, "whole")));
}

Test(break_even, says_why_there_is_none)
{
    expect_none("towers.yaml --break-even classes.b.hull=10..40", "blue wins more often at both");
    expect_none("towers.yaml --duration 0.5 --break-even classes.b.hull=50..400", "no battle was");
    expect_none("towers.yaml --set weapons.light.damage=0 --break-even classes.b.hull=10..1e6",
                "red never clearly wins");
}

Test(break_even, every_format_has_it_and_threads_change_nothing)
{
#define NOISY "voidhelm balance duel.yaml --runs 12 --break-even classes.wreck.hull=10..300"
    const char *csv = output_of(NOISY " --csv --html page.html --threads 1");
    cr_expect_str_eq(csv, output_of(NOISY " --csv --threads 3"));
    cr_expect(strstr(csv, ",break_even,break_even_low,break_even_high,"));
    cr_expect(strstr(read_file("page.html"), "Break-even: classes.wreck.hull="));
    cr_expect(strstr(output_of(NOISY), "Break-even: classes.wreck.hull="));
}

Test(break_even, a_wrong_request_is_refused)
{
    static const char *const cases[][2] = {
        {"duration", "PATH=LOW..HIGH"},
        {"duration=9..2", "lower first"},
        {"duration=1...5", "PATH=LOW..HIGH"},
        {"duration=nan..5", "PATH=LOW..HIGH"},
        {"classes.c.hull=1..5", "no entry `c`"},
        {"classes.b.hull=-1..5", "hull"},
        {"duration=1..5 --runs 3", "--runs"},
        {"duration=1..5 --shard 1/2", "cannot go with"},
        {"duration=1..5 --vary seed=1,2", "cannot go with"},
        {"duration=1..5 --set factions.blue.enemies=null", "two enemy factions"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char command[256];
        snprintf(command, sizeof command, "voidhelm balance towers.yaml --break-even %s",
                 cases[i][0]);
        expect_refusal(command, 2, cases[i][1]);
    }
}
