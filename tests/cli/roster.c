/* What `roster` fights, finds and suggests. */
#include "program.h"

#include <math.h>
#include <stdio.h>

static void write_roster(void)
{
    enter_folder();
    write_file("darts.yaml",
               "dimensions: 2\ntick_rate: 20\nduration: 60\n"
               "weapons:\n"
               "  cannon: {kind: projectile, damage: 5, reload: 0.25, range: 120, speed: 400}\n"
               "classes:\n"
               "  dart: {radius: 2, hull: 30, max_speed: 60, acceleration: 60, turn_rate: 220,\n"
               "         sensor_range: 900, hardpoints: [{weapon: cannon}], cost: 10}\n"
               "  twin: {extends: dart}\n"
               "  tank: {extends: dart, hull: 120}\n"
               "  unpriced: {extends: dart, cost: 0}\n");
}

TestSuite(roster, .init = write_roster, .fini = leave_folder);

enum { DART, TWIN, TANK };

static json_t *roster(const char *arguments)
{
    char command[512];
    snprintf(command, sizeof command, "voidhelm roster --json %s", arguments);
    return parse(output_of(command));
}

static json_t *cell(json_t *report, size_t row, size_t column, const char *key)
{
    json_t *cells = json_array_get(json_object_get(report, "matrix"), row);
    cr_assert_not_null(json_object_get(json_array_get(cells, column), key), "no '%s'", key);
    return json_object_get(json_array_get(cells, column), key);
}

static double figure(json_t *report, size_t row, size_t column, const char *key)
{
    return json_number_value(cell(report, row, column, key));
}

static json_t *standing(json_t *report, size_t index, const char *key)
{
    return json_object_get(json_array_get(json_object_get(report, "standings"), index), key);
}

static const char *verdict(json_t *report, size_t index)
{
    return json_string_value(standing(report, index, "verdict"));
}

static double mean_margin(json_t *report, size_t index)
{
    return json_number_value(json_object_get(standing(report, index, "margin"), "mean"));
}

Test(roster, the_suggested_costs_even_it_out_on_other_seeds)
{
    json_t *before = roster("darts.yaml --budget 80");
    cr_assert_eq(json_array_size(json_object_get(before, "classes")), 3);
    cr_expect_gt(mean_margin(before, TANK), 0.6);
    cr_expect_eq(figure(before, DART, TANK, "margin"), -figure(before, TANK, DART, "margin"));
    cr_expect_str_eq(verdict(before, TANK), "too_strong");
    cr_expect_str_eq(verdict(before, TWIN), "fair");

    char arguments[256];
    snprintf(arguments, sizeof arguments,
             "darts.yaml --budget 80 --rounds 0 --seed 5000 --set classes.dart.cost=%g "
             "--set classes.twin.cost=%g --set classes.tank.cost=%g",
             json_number_value(standing(before, DART, "fair_cost")),
             json_number_value(standing(before, TWIN, "fair_cost")),
             json_number_value(standing(before, TANK, "fair_cost")));
    json_t *after = roster(arguments);
    for (size_t i = DART; i <= TANK; i++)
        cr_expect_lt(fabs(mean_margin(after, i)), 0.2);
}

Test(roster, both_sides_spend_the_same_whatever_the_budget)
{
    json_t *report = roster("darts.yaml --budget 40 --runs 10 --rounds 0 --duration 1 "
                            "--set classes.twin.cost=17 --set classes.tank.cost=68");
    cr_expect(figure(report, TWIN, DART, "ships") == 2 &&
              figure(report, DART, TWIN, "ships") == 3.4);
    cr_expect(figure(report, TANK, DART, "ships") == 1 &&
              figure(report, DART, TANK, "ships") == 6.8);
    cr_expect_eq(figure(report, DART, TWIN, "runs"), 10);
    const char *text = output_of("voidhelm roster darts.yaml --budget 5 --runs 1 --duration 0.1");
    cr_expect(strstr(text, "One dart costs more than the budget"));
    cr_expect(strstr(text, "dart against twin: 1 of 1 battles ended in a draw or a timeout"));
}

Test(roster, names_what_is_useless_or_unarmed)
{
    json_t *report = roster("darts.yaml --budget 40 --runs 4 --rounds 1 --set classes.twin.cost=40 "
                            "--set classes.tank.hull=30 --set 'classes.unpriced={extends: dart, "
                            "hardpoints: []}'");
    cr_expect_str_eq(verdict(report, TWIN), "useless");
    cr_expect_str_eq(verdict(report, 3), "unarmed");
    cr_expect(json_is_null(standing(report, 3, "fair_cost")));
    cr_expect_eq(figure(report, 3, DART, "wins"), 0);
}

Test(roster, fleets_meet_even_if_they_are_short_sighted_or_fixed)
{
    static const char *const changes[] = {
        "--set classes.dart.sensor_range=60",
        "--set classes.dart.max_speed=0 --set classes.dart.hardpoints.0.arc=360"};
    for (size_t i = 0; i < 2; i++) {
        char arguments[256];
        snprintf(arguments, sizeof arguments,
                 "darts.yaml --budget 20 --runs 4 --rounds 0 --duration 600 %s", changes[i]);
        cr_expect_eq(figure(roster(arguments), TANK, DART, "wins"), 1, "%s", changes[i]);
    }
}

Test(roster, the_files_own_battle_is_left_out_and_a_command_replays_a_matchup)
{
    write_file(
        "mission.yaml",
        "include: darts.yaml\nuntil: {destroyed: boss}\nfactions: {red: {ai: {pilot: ace}}}\n"
        "objects: [{name: rock, kind: asteroid, position: [0, 0], radius: 60}]\n"
        "ships: [{name: boss, class: tank, faction: red, position: [500, 0]}]\n"
        "script: [{at: 1, do: destroy, target: boss}]\n");
    json_t *plain = roster("darts.yaml --budget 30 --runs 2 --rounds 0");
    json_t *report = roster("mission.yaml --budget 30 --runs 2 --rounds 0");
    cr_expect(
        json_equal(json_object_get(plain, "standings"), json_object_get(report, "standings")));
    cr_expect(strstr(output_of(json_string_value(cell(report, DART, TANK, "command"))), "tank"));
}

Test(roster, names_stay_text_and_threads_change_nothing)
{
    write_file("names.yaml", "include: darts.yaml\nclasses: {'=1,\"<b>': {extends: tank}}\n");
#define NAMES "voidhelm roster names.yaml --budget 20 --runs 3 --rounds 1 --csv"
    const char *csv = output_of(NAMES " --html page.html --threads 1");
    cr_expect_str_eq(csv, output_of(NAMES " --threads 3"));
    cr_expect(strstr(csv, "\n\"'=1,\"\"<b>\",\"dart\",3,"));
    cr_expect(strstr(read_file("page.html"), "&#60;b&#62;"));
    cr_expect_null(strstr(read_file("page.html"), "<b>"));
}

Test(roster, what_cannot_be_fought_is_refused)
{
    expect_refusal("voidhelm roster duel.yaml", 2, "`cost`");
    expect_refusal("voidhelm roster darts.yaml --budget 1e9", 2, "lower --budget");
    expect_refusal("voidhelm roster darts.yaml --set classes.tank.cost=1e6", 2, "nearer costs");
    expect_refusal("voidhelm roster darts.yaml --budget 0", 2, "--budget");
    expect_refusal("voidhelm roster darts.yaml --class dart", 2, "repeat --class");
    expect_refusal("voidhelm roster darts.yaml --class dart --class dart", 2, "twice");
    expect_refusal("voidhelm roster darts.yaml --class unpriced", 2, "no `cost`");
    expect_refusal("voidhelm roster darts.yaml --class drat", 2, "no class 'drat'");
    expect_refusal("voidhelm roster darts.yaml --html darts.yaml", 2, "will not overwrite");
    expect_refusal("for i in $(seq 30); do echo \"  c$i: {extends: dart}\"; done >>darts.yaml; "
                   "voidhelm roster darts.yaml",
                   2, "32 classes");
}
