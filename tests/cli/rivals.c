/* The scripted rivals of `run --rival` and `balance --rival`. */
#include "program.h"

#include <stdio.h>

static void enter(void)
{
    enter_folder();
    write_file(
        "even.yaml",
        "dimensions: 2\n"
        "weapons: {gun: {kind: projectile, damage: 1.5, reload: 0.25, range: 130, speed: 420}}\n"
        "classes:\n"
        "  dart: {radius: 2.5, hull: 70, shield: 20, shield_regen: 2, max_speed: 60, strafe: 15,\n"
        "         acceleration: 50, turn_rate: 180, sensor_range: 3000,\n"
        "         hardpoints: [{weapon: gun, arc: 20}]}\n"
        "  jet: {extends: dart, flight: naval}\n"
        "  barge: {extends: jet, max_speed: 20, turn_rate: 20,\n"
        "          hardpoints: [{weapon: gun, facing: 270, arc: 60}]}\n"
        "  tower: {extends: dart, strafe: 0, hardpoints: [{weapon: gun, arc: 360}]}\n"
        "  buoy: {radius: 3, hull: 30, max_speed: 0, acceleration: 0, turn_rate: 0, sensor_range: "
        "1}\n"
        "factions: {blue: {enemies: [red]}, red: {}}\n"
        "ships:\n"
        "  - {name: b, class: dart, faction: blue, count: 5, spacing: 70, position: [-350, 0]}\n"
        "  - {name: r, class: dart, faction: red, count: 5, spacing: 70, position: [350, 0],\n"
        "     heading: 180}\n");
}

TestSuite(rivals, .init = enter, .fini = leave_folder);

static double red_wins(const char *flags)
{
    char command[256];
    snprintf(command, sizeof command, "voidhelm balance even.yaml --json %s", flags);
    json_t *variant = json_array_get(json_object_get(parse(output_of(command)), "variants"), 0);
    json_t *red = json_array_get(json_object_get(variant, "factions"), 1);
    return json_number_value(json_object_get(json_object_get(red, "wins"), "count"));
}

Test(rivals, each_brings_the_guns_of_any_hull_to_bear)
{
    const char *const names[] = {"charge", "focus", "kite", "jink", "bait"};
    const char *const hulls[] = {"dart", "jet", "barge", "tower"};
    for (int i = 0; i < 20; i++) {
        char flags[200];
        snprintf(flags, sizeof flags,
                 "--runs 1 --rival red=%s --set ships.r.class=%s --set ships.r.count=1 "
                 "--set ships.b.class=buoy --set ships.b.count=2 --set dimensions=%d",
                 names[i / 4], hulls[i % 4], 2 + i / 4 % 2);
        cr_expect_eq(red_wins(flags), 1, "%s", flags);
    }
}

Test(rivals, five_that_bait_beat_ten_basic_pilots)
{
    cr_expect_geq(red_wins("--runs 3 --set ships.b.count=10 --rival red=bait"), 2);
    cr_expect_eq(red_wins("--runs 3 --set ships.b.count=10"), 0);
}

Test(rivals, each_fights_its_own_way_and_the_same_on_any_threads)
{
    const char *counts =
        output_of("for threads in 1 2; do for name in charge focus kite jink bait; do "
                  "voidhelm run even.yaml --rival red=$name --threads $threads --json; "
                  "done; done | sort | uniq -c | awk '{ printf \"%s\", $1 }'");
    cr_expect_str_eq(counts, "22222");
}

Test(rivals, a_report_replays_its_battles_with_the_rival)
{
    cr_expect_not_null(strstr(output_of("voidhelm balance duel.yaml --runs 2 --rival red=kite"),
                              "--rival red=kite"));
}

Test(rivals, mistakes_are_refused)
{
    expect_refusal("voidhelm run duel.yaml --rival bait", 2, "FACTION=NAME");
    expect_refusal("voidhelm run duel.yaml --rival red=ace", 2, "no rival 'ace'");
    expect_refusal("voidhelm balance duel.yaml --rival green=bait", 2, "no faction 'green'");
    expect_refusal("voidhelm run duel.yaml --rival red=bait --rival red=kite", 2, "twice");
    expect_refusal("voidhelm run duel.yaml --rival red=bait --save s --save-at 1", 2, "--save");
    expect_refusal("voidhelm run duel.yaml --rival red=bait --set ships.a.count=999", 2, "1000");
}
