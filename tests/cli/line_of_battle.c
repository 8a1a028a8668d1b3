/* Capitals in line of battle, seen through the results and traces of whole battles. */
#include "program.h"

#include <math.h>
#include <stdio.h>

static const char FLEET[] =
    "weapons:\n"
    "  gun: {kind: projectile, damage: 20, reload: 2, range: 300, speed: 400}\n"
    "  carronade: {kind: beam, damage: 90, reload: 2, range: 150}\n"
    "  pea: {kind: beam, damage: 3, reload: 0.5, range: 120}\n"
    "classes:\n"
    "  liner: {pursuit_class: capital, flight: naval, radius: 10, hull: 600, max_speed: 24,\n"
    "          acceleration: 6, turn_rate: 12, roll_rate: 25, sensor_range: 3000, hardpoints:\n"
    "          [{weapon: gun, facing: 90, arc: 90}, {weapon: gun, facing: 270, arc: 90}]}\n"
    "  slider: {extends: liner, flight: inertial, strafe: 3}\n"
    "  drifter: {extends: liner, flight: inertial}\n"
    "  narrow: {extends: liner, hardpoints: [{weapon: gun, facing: 270, arc: 16}]}\n"
    "  tower: {extends: liner, hardpoints: [{weapon: gun, arc: 360}]}\n"
    "  ram: {extends: slider, hardpoints: [{weapon: gun, arc: 20}]}\n"
    "  mixed: {extends: tower, hardpoints: [{weapon: gun, arc: 360}, {weapon: carronade, arc: "
    "360}]}\n"
    "  hulk: {extends: liner, hull: 1000000, max_speed: 0, turn_rate: 0, hardpoints: []}\n"
    "  fort: {extends: hulk, hardpoints: [{weapon: carronade, arc: 360}, {weapon: carronade, arc: "
    "360}]}\n"
    "  battery: {extends: hulk, hardpoints: [{weapon: gun, arc: 90}]}\n"
    "  gnat: {radius: 2, hull: 60, max_speed: 0, acceleration: 0, turn_rate: 0,\n"
    "         sensor_range: 500, hardpoints: [{weapon: pea, arc: 360}]}\n"
    "factions: {blue: {enemies: [red], ai: {line_of_battle: true, both_flanks: true}}, red: {}}\n";

TestSuite(line_of_battle, .init = enter_folder, .fini = leave_folder);

/* The lines of the trace, at a frame a second. Blue's ships come first. */
static json_t *fight(const char *ships, int dimensions, int seconds)
{
    char text[4096];
    snprintf(text, sizeof text, "dimensions: %d\nduration: %d\n%sships:\n%s", dimensions, seconds,
             FLEET, ships);
    write_file("line.yaml", text);
    output_of("voidhelm run line.yaml --trace line.jsonl --trace-rate 1");
    return parse_lines(read_file("line.jsonl"));
}

static json_t *duel(const char *blue, const char *red, int heading, int dimensions)
{
    char ships[256];
    snprintf(ships, sizeof ships,
             "  - {name: a, class: %s, faction: blue, position: [0, 0], heading: %d}\n"
             "  - {name: x, class: %s, faction: red, position: [500, 0, %d], heading: 180}\n",
             blue, heading, red, dimensions == 3 ? 120 : 0);
    return fight(ships, dimensions, 110);
}

static bool says(const json_t *line, const char *key, const char *text)
{
    const char *value = json_string_value(json_object_get(line, key));
    return value && !strcmp(value, text);
}

static double time_of(const json_t *line)
{
    return json_number_value(json_object_get(line, "time"));
}

/* The events of the ship from that time on, in which `key` is `text`. */
static int count(const json_t *trace, const char *ship, const char *key, const char *text,
                 double since)
{
    int found = 0;
    for (size_t i = 0; i < json_array_size(trace); i++) {
        const json_t *line = json_array_get(trace, i);
        found += says(line, "ship", ship) && says(line, key, text) && time_of(line) >= since;
    }
    return found;
}

static double component(const json_t *frame, size_t ship, const char *key, size_t axis)
{
    const json_t *state = json_array_get(json_object_get(frame, "ships"), ship);
    return json_number_value(json_array_get(json_object_get(state, key), axis));
}

/* Over the frames from that time on: the first ship's speed, and its distance from the second. */
typedef struct extremes {
    double slowest, nearest, furthest;
} extremes;

static extremes measure(const json_t *trace, double since)
{
    extremes found = {INFINITY, INFINITY, 0};
    for (size_t i = 0; i < json_array_size(trace); i++) {
        const json_t *frame = json_array_get(trace, i);
        if (!says(frame, "type", "frame") || time_of(frame) < since)
            continue;
        double speed = 0, distance = 0;
        for (size_t axis = 0; axis < 3; axis++) {
            speed = hypot(speed, component(frame, 0, "velocity", axis));
            distance = hypot(distance, component(frame, 0, "position", axis) -
                                           component(frame, 1, "position", axis));
        }
        found = (extremes){fmin(found.slowest, speed), fmin(found.nearest, distance),
                           fmax(found.furthest, distance)};
    }
    cr_assert_gt(found.furthest, 0, "no frame is that late");
    return found;
}

Test(line_of_battle, any_hull_keeps_way_on_and_loses_no_shot)
{
    const char *const hulls[] = {"liner", "slider", "drifter", "narrow", "tower", "ram"};
    for (int i = 0; i < 12; i++) {
        json_t *trace = duel(hulls[i / 2], "hulk", i * 97 % 360, 2 + i % 2);
        cr_expect_geq(count(trace, "a", "event", "fired", 60), 24, "%s in %dD", hulls[i / 2],
                      2 + i % 2);
        cr_expect_gt(measure(trace, 60).slowest, 6, "%s in %dD", hulls[i / 2], 2 + i % 2);
    }
}

Test(line_of_battle, the_range_follows_from_both_ships_guns)
{
    cr_expect_lt(measure(duel("mixed", "hulk", 0, 2), 60).furthest, 160);
    json_t *trace = duel("mixed", "fort", 0, 2);
    cr_expect_gt(measure(trace, 0).nearest, 200);
    cr_expect_geq(count(trace, "a", "event", "fired", 60), 24);
}

Test(line_of_battle, it_rakes_a_foe_from_outside_its_arcs)
{
    json_t *trace = duel("liner", "battery", 0, 2);
    cr_expect_gt(count(trace, "a", "reason", "crossing_bow", 0), 0);
    cr_expect_eq(count(trace, "a", "event", "hit", 50), 0);
    cr_expect_geq(count(trace, "a", "event", "fired", 60), 24);
}

Test(line_of_battle, friends_fall_into_line_and_mask_nobody)
{
    json_t *trace = fight(
        "  - {name: a, class: liner, faction: blue, count: 3, spacing: 70, position: [0, 0]}\n"
        "  - {name: x, class: hulk, faction: red, position: [600, 30]}\n",
        2, 110);
    const char *const names[] = {"a-1", "a-2", "a-3"};
    int followers = 0;
    for (int i = 0; i < 3; i++) {
        followers += count(trace, names[i], "reason", "in_line", 0) > 0;
        cr_expect_geq(count(trace, names[i], "event", "fired", 60), 24, "%s", names[i]);
    }
    cr_expect_geq(followers, 2);
}

Test(line_of_battle, between_two_enemies_both_flanks_fire)
{
    json_t *trace = fight("  - {name: a, class: liner, faction: blue, position: [0, 0]}\n"
                          "  - {name: x, class: hulk, faction: red, position: [0, 250]}\n"
                          "  - {name: y, class: hulk, faction: red, position: [0, -260]}\n",
                          2, 6);
    cr_expect_geq(count(trace, "x", "event", "hit", 0), 2);
    cr_expect_geq(count(trace, "y", "event", "hit", 0), 2);
}

Test(line_of_battle, a_main_gun_turns_on_a_small_craft_that_cannot_dodge)
{
    json_t *trace = fight("  - {name: a, class: liner, faction: blue, position: [0, 0]}\n"
                          "  - {name: x, class: battery, faction: red, position: [0, 250]}\n"
                          "  - {name: y, class: gnat, faction: red, position: [50, 100]}\n",
                          2, 6);
    cr_expect_eq(count(trace, "y", "event", "destroyed", 0), 1);
}

Test(line_of_battle, it_beats_basic_pilots_and_resumes_to_the_same_end)
{
    json_t *trace = fight(
        "  - {name: a, class: liner, faction: blue, count: 2, spacing: 70, position: [0, 0]}\n"
        "  - {name: x, class: liner, faction: red, count: 2, spacing: 70, position: [700, 50], "
        "heading: 180}\n",
        2, 300);
    cr_expect_eq(count(trace, "x-1", "event", "destroyed", 0) +
                     count(trace, "x-2", "event", "destroyed", 0),
                 2);
    json_t *whole =
        parse(output_of("voidhelm run line.yaml --json --save line.snapshot --save-at 40"));
    json_t *resumed = parse(output_of("voidhelm resume line.snapshot --json"));
    cr_expect(says(whole, "winner", "blue"));
    cr_expect(json_equal(json_object_get(whole, "hash"), json_object_get(resumed, "hash")));
}
