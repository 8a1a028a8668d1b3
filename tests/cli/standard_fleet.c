/* Each armed class of the standard fleet beats another and is beaten by one, and the fleet's pilots
 * can be overridden. benchmarks/matchups.sh measures the matchups in full. */
#include "program.h"

#include <stdio.h>

TestSuite(standard_fleet, .init = enter_folder, .fini = leave_folder);

static void write_matchup(int blues, const char *blue, int reds, const char *red)
{
    char text[512];
    snprintf(text, sizeof text,
             "include: [standard]\nfactions: {blue: {enemies: red}, red: {}}\nships:\n"
             "- {name: b, class: %s, faction: blue, count: %d, spacing: 70, position: [-600, 0]}\n"
             "- {name: r, class: %s, faction: red, count: %d, spacing: 70, position: [600, 0],\n"
             "   heading: 180}\n",
             blue, blues, red, reds);
    write_file("case.yaml", text);
}

static void expect_beats(int blues, const char *blue, int reds, const char *red)
{
    write_matchup(blues, blue, reds, red);
    json_t *report = parse(output_of("voidhelm balance case.yaml --runs 3 --jitter 60 --json"));
    json_t *variant = json_array_get(json_object_get(report, "variants"), 0);
    json_t *wins = json_object_get(json_array_get(json_object_get(variant, "factions"), 0), "wins");
    cr_expect_geq(json_number_value(json_object_get(wins, "count")), 2, "%d %s do not beat %d %s",
                  blues, blue, reds, red);
}

Test(standard_fleet, each_class_beats_the_next_in_a_ring)
{
    expect_beats(4, "fighter", 3, "bomber");
    expect_beats(2, "bomber", 1, "missile_boat");
    expect_beats(3, "missile_boat", 1, "cruiser");
    expect_beats(1, "cruiser", 2, "frigate");
    expect_beats(1, "frigate", 8, "drone");
    expect_beats(8, "drone", 4, "interceptor");
    expect_beats(5, "interceptor", 4, "fighter");
}

/* What each faction did. Unlike the hash, that leaves out how the settings were written. */
static json_t *figures(const char *arguments)
{
    char command[256];
    snprintf(command, sizeof command, "voidhelm %s --duration 25 --json", arguments);
    return json_object_get(parse(output_of(command)), "factions");
}

Test(standard_fleet, has_regular_pilots_unless_told_otherwise)
{
    write_matchup(1, "fighter", 1, "fighter");
    write_file("basic.yaml", "include: case.yaml\nai: {pilot: basic}\n");
    write_file("other.yaml", "include: case.yaml\nai: {sticky_locks: true}\n");
    json_t *regular = figures("run case.yaml --set ai.pilot=regular");
    json_t *basic = figures("run case.yaml --set ai.pilot=basic");
    cr_expect(!json_equal(regular, basic));
    cr_expect(json_equal(figures("run case.yaml --save start --save-at 0"), regular));
    cr_expect(json_equal(figures("run other.yaml"), regular));
    cr_expect(json_equal(figures("run basic.yaml"), basic));
    cr_expect(json_equal(figures("resume start --set ai.pilot=basic"), basic));
}
