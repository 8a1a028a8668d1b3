/* What `balance` measures and prints. */
#include "program.h"

#include <math.h>
#include <stdio.h>

TestSuite(balance, .init = enter_folder, .fini = leave_folder);

#define EVEN_DUEL "duel.yaml --set classes.wreck.hull=60"

static json_t *variant(const char *command, size_t index)
{
    return json_array_get(json_object_get(parse(output_of(command)), "variants"), index);
}

static json_t *row(json_t *figures, const char *list, size_t index)
{
    return json_array_get(json_object_get(figures, list), index);
}

static double figure(json_t *object, const char *key)
{
    cr_assert(json_is_number(json_object_get(object, key)), "no number '%s'", key);
    return json_number_value(json_object_get(object, key));
}

static const char *word(json_t *object, const char *key)
{
    cr_assert(json_is_string(json_object_get(object, key)), "no text '%s'", key);
    return json_string_value(json_object_get(object, key));
}

Test(balance, the_figures_are_those_of_the_single_battles)
{
    enum { RUNS = 8 };
    double wins = 0, time = 0, shots = 0, hits = 0, damage = 0, losses = 0;
    for (int i = 0; i < RUNS; i++) {
        char command[128];
        snprintf(command, sizeof command, "voidhelm run " EVEN_DUEL " --jitter 9 --json --seed %d",
                 50 + i);
        json_t *result = parse(output_of(command));
        json_t *blue = json_object_get(json_object_get(result, "factions"), "blue");
        const char *winner = json_string_value(json_object_get(result, "winner"));
        wins += winner && strcmp(winner, "blue") == 0;
        time += figure(result, "time");
        shots += figure(blue, "shots");
        hits += figure(blue, "hits");
        damage += figure(blue, "damage_dealt");
        losses += figure(blue, "losses");
    }
    json_t *all = variant("voidhelm balance " EVEN_DUEL " --jitter 9 --json --seed 50 --runs 8", 0);
    cr_expect_eq(figure(json_object_get(row(all, "factions", 0), "wins"), "count"), wins);
    cr_expect_float_eq(figure(json_object_get(all, "length"), "mean"), time / RUNS, 1e-5);
    cr_expect_float_eq(figure(row(all, "weapons", 0), "accuracy"), hits / shots, 1e-5);
    cr_expect_float_eq(figure(row(all, "weapons", 0), "damage_dealt"), damage / RUNS, 1e-3);
    cr_expect_float_eq(figure(row(all, "classes", 0), "losses"), losses / RUNS, 1e-5);
}

Test(balance, the_margin_is_the_mean_of_the_battles_with_students_interval)
{
    double sum = 0, squares = 0;
    for (int seed = 1; seed <= 3; seed++) {
        char command[128];
        snprintf(command, sizeof command, "voidhelm balance duel.yaml --runs 1 --json --seed %d",
                 seed);
        json_t *one = json_object_get(row(variant(command, 0), "factions", 0), "margin");
        cr_expect(figure(one, "low") == -1 && figure(one, "high") == 1);
        sum += figure(one, "mean");
        squares += figure(one, "mean") * figure(one, "mean");
    }
    json_t *all = variant("voidhelm balance duel.yaml --runs 3 --json --seed 1", 0);
    json_t *blue = json_object_get(row(all, "factions", 0), "margin");
    cr_expect_gt(sum, 0);
    cr_expect_float_eq(figure(blue, "mean"), sum / 3, 1e-5);
    cr_expect_float_eq(figure(blue, "low"),
                       sum / 3 - 4.303 * sqrt(fabs(squares - sum * sum / 3) / 6), 1e-4);
    cr_expect_float_eq(figure(json_object_get(row(all, "factions", 1), "margin"), "mean"), -sum / 3,
                       1e-5);
}

Test(balance, a_cost_changes_no_battle)
{
    cr_expect_str_eq(output_of("voidhelm run duel.yaml --json"),
                     output_of("voidhelm run duel.yaml --json --set classes.dart.cost=7"));
}

Test(balance, intervals_are_wilsons_and_a_timeout_is_no_win)
{
    json_t *all = variant("voidhelm balance duel.yaml --runs 10 --duration 0.1 --json", 0);
    json_t *none = json_object_get(row(all, "factions", 0), "wins");
    cr_expect(figure(none, "count") == 0 && figure(none, "low") == 0);
    cr_expect_float_eq(figure(none, "high"), 0.2775, 1e-4);
    cr_expect_float_eq(figure(json_object_get(all, "timeouts"), "low"), 0.7225, 1e-4);
    cr_expect(json_is_null(json_object_get(all, "upset")));
    cr_expect(json_is_null(json_object_get(row(all, "weapons", 0), "accuracy")));
}

Test(balance, the_printed_commands_replay_the_typical_battle_and_the_upset)
{
    json_t *all = variant("cp duel.yaml \"it's a.yaml\"; voidhelm balance \"it's a.yaml\" --json "
                          "--runs 30 --duration 50 --seed 18446744073709551600 --set "
                          "classes.wreck.hull=60 --vary 'ships.b.position=[300, 40],[0, 300]'",
                          1);
    json_t *examples[] = {json_object_get(all, "typical"), json_object_get(all, "upset")};
    for (int i = 0; i < 2; i++) {
        char command[512];
        snprintf(command, sizeof command, "%s --json", word(examples[i], "command"));
        json_t *result = parse(output_of(command));
        cr_expect_eq(figure(result, "time"), figure(examples[i], "time"));
        cr_expect_str_eq(word(result, "winner"), word(examples[i], "winner"));
    }
    cr_expect_str_neq(word(examples[0], "winner"), word(examples[1], "winner"));
}

Test(balance, it_times_range_first_shots_and_losses)
{
    write_file("range.yaml",
               "duration: 10\n"
               "weapons:\n"
               "  long: {kind: beam, damage: 1, reload: 1, range: 95}\n"
               "  short: {kind: beam, damage: 1, reload: 1, range: 20}\n"
               "classes:\n"
               "  fort: {radius: 10, hull: 999, max_speed: 0, turn_rate: 9, sensor_range: 500,\n"
               "         hardpoints: [{weapon: long, arc: 360}, {weapon: short, arc: 360}]}\n"
               "factions: {a: {enemies: [b]}, b: {}, neutral: {}}\n"
               "ships:\n"
               "  - {name: a, class: fort, faction: a, position: [0, 0]}\n"
               "  - {name: b, class: fort, faction: b, position: [100, 0], arrives: 4}\n"
               "  - {name: c, class: fort, faction: neutral, position: [0, 25]}\n"
               "script: [{at: 8, do: destroy, target: b}]\n");
    json_t *all = variant("voidhelm balance range.yaml --runs 2 --json", 0);
    cr_expect_float_eq(figure(row(all, "weapons", 0), "time_in_range"), 0.5, 0.04);
    cr_expect_float_eq(figure(row(all, "weapons", 0), "first_shot_at"), 4.2, 0.3);
    cr_expect_eq(figure(row(all, "weapons", 1), "time_in_range"), 0);
    cr_expect_eq(figure(row(all, "weapons", 1), "lost_unfired"), 0);
    cr_expect_eq(figure(row(all, "weapons", 2), "time_in_range"), 1);
    cr_expect_eq(figure(row(all, "weapons", 2), "lost_unfired"), 0);
    cr_expect_eq(figure(row(all, "weapons", 3), "lost_unfired"), 1);
    cr_expect_float_eq(figure(row(all, "classes", 1), "lost_at"), 8, 0.05);
}

Test(balance, a_lock_change_is_leaving_a_living_target)
{
    json_t *all = variant("voidhelm balance duel.yaml --runs 3 --json --set ships.b.count=1", 0);
    cr_expect_eq(figure(row(all, "factions", 0), "lock_changes"), 0);
    all = variant("voidhelm balance duel.yaml --runs 3 --json --duration 3 --set ships.a.count=1 "
                  "--set classes.wreck.hull=900 --set classes.dart.hull=900 "
                  "--set 'ships.a.orders=[{order: attack, target: b-1, duration: 1}, "
                  "{order: attack, target: b-2}]'",
                  0);
    cr_expect_eq(figure(row(all, "factions", 0), "lock_changes"), 1);
}

Test(balance, a_point_of_the_grid_equals_setting_its_values)
{
    json_t *point = variant("voidhelm balance duel.yaml --runs 4 --jitter 5 --json "
                            "--vary classes.wreck.hull=10,200 --vary ships.b.count=1,2,3",
                            3);
    json_t *alone = variant("voidhelm balance duel.yaml --runs 4 --jitter 5 --json "
                            "--set classes.wreck.hull=200 --set ships.b.count=1",
                            0);
    cr_expect_str_eq(word(json_object_get(point, "values"), "classes.wreck.hull"), "200");
    json_object_del(point, "values");
    json_object_del(alone, "values");
    cr_expect(json_equal(point, alone));
}

static double distance(json_t *ship, double x, double y)
{
    json_t *at = json_object_get(ship, "position");
    cr_expect_eq(json_number_value(json_array_get(at, 2)), 0);
    return hypot(json_number_value(json_array_get(at, 0)) - x,
                 json_number_value(json_array_get(at, 1)) - y);
}

static double apart(json_t *ship, json_t *other)
{
    json_t *at = json_object_get(other, "position");
    return distance(ship, json_number_value(json_array_get(at, 0)),
                    json_number_value(json_array_get(at, 1)));
}

static json_t *starts(int seed, int jitter)
{
    char command[320];
    snprintf(
        command, sizeof command,
        "voidhelm run crowd.yaml --set dimensions=2 --duration 0 --trace - --seed %d "
        "--jitter %d --set 'objects=[{name: r, kind: asteroid, position: [45, 0], radius: 25}]'",
        seed, jitter);
    return json_object_get(json_array_get(parse_lines(output_of(command)), 1), "ships");
}

Test(balance, jitter_is_bounded_and_keeps_hulls_out_of_each_other_and_of_rocks)
{
    write_battle("crowd.yaml", "blue", "red", 4);
    json_t *home = starts(1, 0);
    cr_assert_eq(json_array_size(home), 8);
    for (int seed = 1; seed <= 40; seed++) {
        json_t *ships = starts(seed, 30);
        for (size_t i = 0; i < 8; i++) {
            json_t *ship = json_array_get(ships, i);
            double moved = apart(ship, json_array_get(home, i));
            cr_assert(moved > 0 && moved < 30.01 && distance(ship, 45, 0) > 26.99);
            for (size_t k = 0; k < i; k++)
                cr_assert_gt(apart(ship, json_array_get(ships, k)), 3.99);
        }
    }
    cr_expect(json_equal(starts(2, 30), starts(2, 30)));
    cr_expect_not(json_equal(starts(2, 30), starts(3, 30)));
}

Test(balance, names_stay_text)
{
    write_battle("names.yaml", "=1+\\\"2,3", "<script>&", 1);
    const char *csv = output_of("voidhelm balance names.yaml --runs 2 --csv --html page.html");
    cr_expect(strstr(csv, "\nfaction,\"'=1+\"\"2,3\","));
    const char *page = read_file("page.html");
    cr_expect(!strstr(page, "<script") && strstr(page, "&#60;script&#62;&#38;"));
    json_t *all = variant("voidhelm balance names.yaml --runs 2 --json", 0);
    cr_expect_str_eq(word(row(all, "factions", 0), "name"), "=1+\"2,3");
}

Test(balance, bad_input_is_refused_before_any_battle)
{
    expect_refusal("voidhelm balance duel.yaml --runs 0", 2, "--runs takes");
    expect_refusal("voidhelm balance duel.yaml --vary duration", 2, "PATH=A,B,C");
    expect_refusal("voidhelm balance duel.yaml --vary duration=1,,2", 2, "empty value");
    expect_refusal("voidhelm balance duel.yaml --vary seed=1 --vary seed=2", 2, "twice");
    expect_refusal("voidhelm balance duel.yaml --vary classes.dart.hull=9,-1", 2, "hull");
    expect_refusal("voidhelm balance duel.yaml --vary seed=1,2 --runs 9000000", 2, "more than");
    expect_refusal("voidhelm balance duel.yaml --json --csv", 2, "cannot go with");
    expect_refusal("voidhelm balance duel.yaml duel.yaml", 2, "one FILE");
    expect_refusal("voidhelm balance duel.yaml --html duel.yaml", 2, "will not overwrite");
}
