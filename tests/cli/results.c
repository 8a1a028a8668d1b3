/* What a run prints and traces. */
#include "program.h"

#include <stdio.h>

TestSuite(results, .init = enter_folder, .fini = leave_folder);

static double number(json_t *object, const char *key)
{
    cr_assert(json_is_number(json_object_get(object, key)), "no number '%s'", key);
    return json_number_value(json_object_get(object, key));
}

static bool says(json_t *object, const char *key, const char *word)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text && strcmp(text, word) == 0;
}

static json_t *faction(json_t *result, const char *name)
{
    return json_object_get(json_object_get(result, "factions"), name);
}

Test(results, json_tells_who_won_and_how)
{
    json_t *result = parse(output_of("voidhelm run duel.yaml --json"));
    json_t *blue = faction(result, "blue"), *red = faction(result, "red");
    cr_expect(says(result, "outcome", "victory") && says(result, "winner", "blue"));
    cr_expect_eq(json_string_length(json_object_get(result, "hash")), 16);
    cr_expect(number(red, "ships") == 2 && number(red, "survivors") == 0);
    cr_expect(number(blue, "hits") > 0 && number(blue, "shots") >= number(blue, "hits"));
    cr_expect_eq(number(json_object_get(json_object_get(red, "classes"), "wreck"), "losses"), 2);
    cr_expect_eq(number(json_object_get(json_object_get(blue, "weapons"), "cannon"), "shots"),
                 number(blue, "shots"));
}

Test(results, a_station_does_not_hide_a_class_of_the_same_name)
{
    json_t *result = parse(output_of(
        "echo 'objects: [{name: dart, kind: station, faction: blue, position: [0, 90], radius: 9, "
        "hardpoints: [{weapon: cannon}]}]' >>duel.yaml; voidhelm run duel.yaml --json"));
    json_t *classes = json_object_get(faction(result, "blue"), "classes");
    cr_expect_eq(number(json_object_get(classes, "dart"), "ships"), 2);
    cr_expect_eq(number(json_object_get(classes, "dart (station)"), "ships"), 0);
}

Test(results, duration_and_seed_override_the_file)
{
    json_t *result = parse(output_of("voidhelm run duel.yaml --json --duration 0.5"));
    cr_expect(number(result, "time") == 0.5 && says(result, "outcome", "timeout"));
    cr_expect(json_is_null(json_object_get(result, "winner")));

    const char *seeded = output_of("voidhelm run duel.yaml --json --seed 7");
    cr_expect_str_neq(seeded, output_of("voidhelm run duel.yaml --json"));
    cr_expect_str_eq(seeded,
                     output_of("echo 'seed: 7' >>duel.yaml; voidhelm run duel.yaml --json"));
}

Test(results, neither_threads_nor_tracing_change_the_result)
{
    write_battle("fleet.yaml", "blue", "red", 600);
    const char *plain = output_of("voidhelm run fleet.yaml --json --duration 2");
    json_t *result = parse(plain);
    cr_expect_gt(number(faction(result, "blue"), "shots") + number(faction(result, "red"), "shots"),
                 0);
    cr_expect_str_eq(plain, output_of("voidhelm run fleet.yaml --json --duration 2 --threads 5"));
    cr_expect_str_eq(plain, output_of("voidhelm run fleet.yaml --json --duration 2 --trace t"));
}

Test(results, the_trace_agrees_with_the_result)
{
    json_t *result = parse(output_of("voidhelm run duel.yaml --json --trace t --trace-rate 4"));
    json_t *lines = parse_lines(read_file("t"));
    size_t count = json_array_size(lines);
    double time = 0, frames = 0, shots = 0, kills = 0;
    cr_expect(says(json_array_get(lines, 0), "type", "header"));
    for (size_t i = 1; i < count; i++) {
        json_t *line = json_array_get(lines, i);
        cr_assert_geq(number(line, "time"), time);
        time = number(line, "time");
        if (says(line, "type", "frame"))
            cr_assert_eq(time, frames++ / 4);
        shots += says(line, "event", "fired");
        kills += says(line, "event", "destroyed");
    }
    json_t *blue = faction(result, "blue"), *red = faction(result, "red");
    cr_expect_eq(frames, (int)(time * 4) + 1);
    cr_expect_eq(shots, number(blue, "shots") + number(red, "shots"));
    cr_expect_eq(kills, number(blue, "losses") + number(red, "losses"));
    json_object_set_new(result, "type", json_string("result"));
    cr_expect(json_equal(result, json_array_get(lines, count - 1)));
}

Test(results, the_report_shows_the_same_figures)
{
    json_t *red = faction(parse(output_of("voidhelm run duel.yaml --json")), "red");
    const char *report = output_of("voidhelm run duel.yaml | tr -s ' '");
    char row[128];
    snprintf(row, sizeof row, "\n wreck 2 2 %.0f %.0f %.0f %.0f %.0f ", number(red, "kills"),
             number(red, "damage_dealt"), number(red, "damage_taken"), number(red, "shots"),
             number(red, "hits"));
    cr_expect_not_null(strstr(report, "duel.yaml, seed 1\nVictory for blue after "), "%s", report);
    cr_expect_not_null(strstr(report, row), "%s", report);
}

Test(results, the_report_lines_up_wide_and_combining_characters)
{
    write_battle("duel.yaml", "\\u8266\\u968a", "Zoe\\u0308!", 2);
    const char *report = output_of("LC_ALL=C voidhelm run duel.yaml");
    cr_expect_not_null(strstr(report, "\nFaction, class  Ships"), "%s", report);
    cr_expect_not_null(strstr(report, "\n\xE8\x89\xA6\xE9\x9A\x8A                2"), "%s", report);
    cr_expect_not_null(strstr(report, "\nZoe\xCC\x88!                2"), "%s", report);
}

Test(results, bytes_that_are_not_utf8_are_shown_as_escapes)
{
    /* An overlong slash, a surrogate, a code past Unicode's last, and a character cut short. */
    expect_refusal(
        "voidhelm check \"$(printf '\\300\\257 \\355\\240\\200 \\364\\220\\200\\200 \\350\\211')\"",
        2, "\\xc0\\xaf \\xed\\xa0\\x80 \\xf4\\x90\\x80\\x80 \\xe8\\x89:");
}

Test(results, names_cannot_command_the_terminal)
{
    write_battle("duel.yaml", "a\\u202e\\\"b", "red", 2);
    const char *report = output_of("name=$(printf 'x\\033[2J\\n.yaml'); cp duel.yaml \"$name\"; "
                                   "voidhelm run \"$name\"");
    cr_expect_not_null(strstr(report, "x\\x1b[2J\\x0a.yaml, seed 1\nVictory for a\\u202e\"b "),
                       "%s", report);
    cr_expect(
        says(parse(output_of("voidhelm run duel.yaml --json")), "winner", "a\xE2\x80\xAE\"b"));
}
