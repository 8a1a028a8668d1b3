/* Whole battles between pilots, and against the scripted rivals: who should win does. */
#include "program.h"

#include <stdio.h>

static void enter(void)
{
    enter_folder();
    write_file("wings.yaml",
               "dimensions: 2\n"
               "duration: 300\n"
               "weapons:\n"
               "  gun: {kind: projectile, damage: 2, reload: 0.25, range: 140, speed: 440,\n"
               "        spread: 2}\n"
               "classes:\n"
               "  dart: {radius: 2.5, hull: 60, shield: 20, shield_regen: 2, max_speed: 65,\n"
               "         strafe: 16, acceleration: 50, turn_rate: 170, sensor_range: 3000,\n"
               "         hardpoints: [{weapon: gun, arc: 20}]}\n"
               "  jet: {extends: dart, flight: naval, strafe: 0, max_speed: 80}\n"
               "  boat: {extends: jet, turn_rate: 100, hardpoints: [{weapon: gun, arc: 360}]}\n"
               "factions: {blue: {enemies: [red], ai: {pilot: ace}}, red: {ai: {pilot: basic}}}\n"
               "ships:\n"
               "  - {name: b, class: dart, faction: blue, count: 5, spacing: 70,\n"
               "     position: [-350, 0]}\n"
               "  - {name: r, class: dart, faction: red, count: 5, spacing: 70,\n"
               "     position: [350, 0], heading: 180}\n");
}

TestSuite(pilots, .init = enter, .fini = leave_folder);

/* A draw is no win. */
static void expect_blue_to_win(int least, int runs, const char *flags)
{
    char command[512];
    snprintf(command, sizeof command,
             "voidhelm balance wings.yaml --json --seed 1 --jitter 60 --runs %d %s", runs, flags);
    json_t *variant = json_array_get(json_object_get(parse(output_of(command)), "variants"), 0);
    json_t *blue = json_array_get(json_object_get(variant, "factions"), 0);
    double wins = json_number_value(json_object_get(json_object_get(blue, "wins"), "count"));
    cr_expect_geq(wins, least, "blue won %g of %d with %s", wins, runs, flags);
}

Test(pilots, each_rung_beats_the_one_below)
{
    const char *const rungs[] = {"rookie", "regular", "veteran", "ace"};
    for (int i = 0; i < 6; i++) {
        const char *hull = i % 2 ? "jet" : "dart";
        char flags[256];
        snprintf(flags, sizeof flags,
                 "--set factions.blue.ai.pilot=%s --set factions.red.ai.pilot=%s "
                 "--set ships.b.class=%s --set ships.r.class=%s --set dimensions=%d",
                 rungs[i / 2 + 1], rungs[i / 2], hull, hull, 2 + i % 2);
        expect_blue_to_win(5, 6, flags);
    }
}

Test(pilots, five_aces_beat_six_basic_pilots)
{
    expect_blue_to_win(4, 6, "--set ships.r.count=6");
    expect_blue_to_win(4, 6, "--set ships.r.count=6 --set dimensions=3");
}

Test(pilots, aces_beat_bait)
{
    expect_blue_to_win(5, 8, "--rival red=bait");
}

Test(pilots, an_ace_wins_a_duel_with_its_equal_that_charges)
{
    expect_blue_to_win(7, 10, "--rival red=charge --set ships.b.count=1 --set ships.r.count=1");
}

Test(pilots, aces_in_boats_with_turrets_beat_a_wing_that_focuses)
{
    expect_blue_to_win(17, 24,
                       "--rival red=focus --set ships.b.class=boat --set ships.r.class=boat");
}
