/* A mistake gets its place, its cause and, where there is one, the nearest right word. */
#include "loading.h"

typedef struct edit {
    const char *old, *with;
    uint32_t line, column;
    const char *words;
} edit;

static void expect_edits(const edit *edits, size_t count)
{
    for (const edit *e = edits; e < edits + count; e++) {
        char *yaml = replaced(clean, e->old, e->with);
        expect_mistake(yaml, e->line, e->column, e->words);
        free(yaml);
    }
}

Test(mistakes, in_keys)
{
    static const edit edits[] = {
        {"turn_rate", "trun_rate", 11, 5, "`trun_rate` in a class; did you mean `turn_rate`?"},
        {"max_speed", "speed", 9, 5, "did you mean `max_speed`?"},
        {"weapon: cannon", "zzz: 1", 13, 19, "choose from weapon, position"},
        {"hull: 60", "radius: 3", 8, 5, "`radius` is given twice, first on line 7"},
        {"hull: 60", "maxSpeed: 3", 9, 5, "first as `maxSpeed` on line 8"},
        {"hull: 60", "<<: {hull: 1, Hull: 2}", 8, 19, "given twice"},
        {"hull: 60", "<<: 5", 8, 5, "merge key"},
        {"hull: 60", "combat_style: flyby", 8, 5, "goes under `ai`"},
        {"    hull: 60\n", "", 5, 3, "the class `dart` needs `hull`"},
        {"    turn_rate: 220\n", "", 5, 3, "needs `turn_rate`"},
        {", speed: 400", "", 3, 3, "needs `speed`"},
        {"damage: 5", "damage: 1,500", 3, 40, "a comma ends a value"},
        {"damage: 5", "damage:5", 3, 30, "space after the colon"},
        {"name: a, ", "", 18, 5, "a ship needs `name`"},
        {"name: a", "name: a, moored: b", 18, 15, "unknown key `moored`"},
        {"name: a", "name: a, spacing: 5", 18, 24, "needs a `count`"},
        {"duration: 30", "voidhelm: 99\nwarp: 9", 1, 11, "`99`"},
        {"duration: 30", "ai: {max_atackers: 2}", 1, 6, "did you mean `max_attackers`?"},
        {"duration: 30", "ai: {maxAttackers: 2, max_attackers: 2}", 1, 23, "twice"},
        {"name: a", "name: a, stance: passive, ai: {stance: passive}", 18, 15, "twice"},
    };
    expect_edits(edits, COUNT_OF(edits));
}

Test(mistakes, in_values)
{
    static const edit edits[] = {
        {"hull: 60", "hull: -5", 8, 11, "`hull` must be above 0, not `-5`"},
        {"hull: 60", "hull: .nan", 8, 11, "`hull` must be a number"},
        {"hull: 60", "hull: 1,5", 8, 11, "without commas"},
        {"hull: 60", "hull: 6 ls", 8, 11, "hit points"},
        {"hull: 60", "hull:", 8, 10, "not empty"},
        {"hull: 60", "hull: [60]", 8, 11, "not a list"},
        {"hull: 60", "hull: !big 60", 8, 11, "tag"},
        {"radius: 2", "radius: 2 km", 7, 13, "30 ls"},
        {"reload: 0.25", "reload: 0", 3, 49, "`reload` must be at least 0.001"},
        {"speed: 400", "speed: 0", 3, 74, "above 0"},
        {"speed: 400", "speed: 4, ammo: 1.5", 3, 83, "whole number"},
        {"fighter", "figter", 6, 20, "did you mean `fighter`?"},
        {"duration: 30", "collisions: -1", 1, 13, "true or false"},
        {"duration: 30", "dimensions: 4", 1, 13, "at most 3"},
        {"duration: 30", "until: vicotry", 1, 8, "`victory`"},
        {"duration: 30", "until: {gatde: a}", 1, 9, "did you mean `gated`?"},
        {"duration: 30", "until: {}", 1, 8, "needs `destroyed` or `gated`"},
        {"duration: 30", "ai: {stance: agressive}", 1, 14, "`aggressive`"},
        {"duration: 30", "ai: {max_attackers: -1}", 1, 21, "at least"},
        {"[0, 0]", "[0]", 18, 53, "2 or 3 numbers"},
        {"40]}", "40, 1]}\ndimensions: 2", 19, 62, "must be 0"},
        {"name: a", "name: a, hull: 61", 18, 21, "at most that of its class, 60"},
        {"[red]", "[blue]", 15, 20, "its own enemy"},
        {"red: {}", "red: {friends: [blue]}", 16, 19, "both friends and enemies"},
    };
    expect_edits(edits, COUNT_OF(edits));
}

Test(mistakes, in_names)
{
    static const edit edits[] = {
        {"weapon: cannon", "weapon: canon", 13, 27, "no weapon `canon`; did you mean `cannon`?"},
        {"faction: red", "faction: Red", 19, 37, "did you mean `red`?"},
        {"name: b", "name: a", 19, 12, "the name `a` is already used on line 18"},
        {"name: b", "name: ''", 19, 12, "a name"},
        {"name: b, class: dart", "name: Zoë, class: drat", 19, 24, "`dart`"},
        {"hull: 60", "extends: dart", 8, 14, "extends itself"},
        {"  dart:\n", "  x: {extends: dart}\n  dart:\n    extends: x\n", 7, 14, "circle"},
    };
    expect_edits(edits, COUNT_OF(edits));
}

#define FLEET                                                                                      \
    PREAMBLE "objects: [{name: buoy, kind: beacon, position: [0, 9]}]\n"                           \
             "ships:\n"                                                                            \
             "- {name: wing, class: dart, faction: red, position: [9, 0], count: 3}\n"             \
             "- {class: dart, faction: blue, position: [0, 0],\n"
#define WITH_ORDERS(orders) FLEET "   name: a, orders: [\n " orders "]}"
#define WITH_STEP(step) FLEET "   name: a}\nscript:\n- " step

Test(mistakes, in_orders)
{
    expect_mistake(WITH_ORDERS("wiat"), 10, 2, "did you mean `wait`?");
    expect_mistake(WITH_ORDERS("attack"), 10, 2, "`attack` needs `target`");
    expect_mistake(WITH_ORDERS("{target: a}"), 10, 2, "needs `order`");
    expect_mistake(WITH_ORDERS("{order: wait, heading: 5}"), 10, 16, "`wait` takes no `heading`");
    expect_mistake(WITH_ORDERS("{order: attack, target: ghost}"), 10, 26, "`ghost`");
    expect_mistake(WITH_ORDERS("{order: attack, target: buoy}"), 10, 26, "the beacon `buoy`");
    expect_mistake(WITH_ORDERS("{order: attack, target: a}"), 10, 26, "its own order");
    expect_mistake(WITH_ORDERS("{order: nav_path, path: wing}"), 10, 26, "`wing-1` to `wing-3`");
    expect_mistake(WITH_ORDERS("{order: attack, target: wing-4}"), 10, 26, "`wing-1` to `wing-3`");
    expect_mistake(WITH_ORDERS("{order: attack, target: wign-1}"), 10, 26, "`wing-1`?");
    expect_mistake(FLEET "   name: wing-2}", 8, 3, "the group on line 7");
    expect_mistake(FLEET "   name: buoy}", 9, 10, "already used on line 5");
}

Test(mistakes, in_the_script)
{
    expect_mistake(WITH_STEP("{do: destroy, target: a}"), 11, 3, "needs `at`");
    expect_mistake(WITH_STEP("{at: 1, do: hit, target: a}"), 11, 3, "`hit` needs `damage`");
    expect_mistake(WITH_STEP("{at: 1, do: destroy, ship: a}"), 11, 24, "takes no `ship`");
    expect_mistake(WITH_STEP("{at: 1, do: orders, ship: buoy, orders: []}"), 11, 29, "an object");
}

Test(mistakes, in_stations)
{
    expect_mistake(PREAMBLE "objects: [{name: o, kind: planet, position: [0, 0],\n"
                            " hardpoints: [{weapon: gun}]}]",
                   6, 14, "only a station");
    expect_mistake(PREAMBLE "objects: [{name: o, kind: station, position: [0, 0],\n"
                            " hardpoints: [{weapon: gun}]}]",
                   5, 11, "needs a `faction`");
}

Test(mistakes, in_the_yaml)
{
    static const edit edits[] = {
        {"    radius", "\tradius", 7, 1, "tab"},
        {"  cannon", "\tcannon", 3, 1, "tab"},
        {"hull: 60", "hull:\u00A060", 8, 10, "no-break space"},
        {"damage: 5", "\u00A0damage: 5", 3, 30, "no-break space"},
        {"duration: 30", "```yaml", 1, 1, "Markdown fence"},
        {"duration: 30", "// A duel", 1, 1, "starts with `#`"},
        {"[red]", "[red", 15, 23, "bad YAML"},
        {"hull: 60", "hull: *lost", 8, 11, "no anchor"},
        {"ships:", "---\nships:", 18, 1, "second YAML document"},
        {"name: b", "name: Zo\xEB", 19, 14, "not valid UTF-8"},
        {"name: b", "name: ë\x1B", 19, 13, "U+001B"},
        {"name: b", "name: \"b\\0c\"", 19, 12, "NUL"},
        {"hull: 60", "\"hu\\nll\\e\": 60", 8, 5, "`hu?ll?`"},
        {"hull: 60", "[hull]: 60", 8, 5, "a key must be text"},
    };
    expect_edits(edits, COUNT_OF(edits));
    expect_mistake("", 1, 1, "empty");
    expect_mistake("# nothing\n---\n", 1, 1, "empty");
    expect_mistake("- a", 1, 1, "must be a mapping");
    expect_mistake("ships: &s [*s]", 1, 12, "inside its own anchor");
    expect_mistake("ships:\n  a: {class: b}", 2, 3, "must be a list");

    static const char cut[] = "seed: 1\r\nname: a\0b";
    vh_scenario_error error = refusal_of_bytes(cut, sizeof cut - 1, VH_ERROR_FORMAT);
    cr_expect(strstr(error.message, "test.yaml:2:8: a NUL"), "%s", error.message);
}

Test(mistakes, any_damage_to_a_file_is_refused_with_a_place_or_starts_a_battle)
{
    static const char symbols[] = "\t\n \"&'*,-.0159:<[]e{}~#\xC3";
    uint64_t stream = vh_random_stream(2, 0);
    size_t length = strlen(clean), loaded = 0;
    for (int round = 0; round < 2000; round++) {
        char *yaml = strdup(clean);
        yaml[(size_t)(vh_random(&stream) * (double)length)] =
            symbols[(size_t)(vh_random(&stream) * (sizeof symbols - 1))];
        vh_scenario_source source = {.bytes = yaml, .length = length};
        vh_scenario *scenario = NULL;
        vh_scenario_error error;
        if (vh_scenario_load(&source, sizeof source, &scenario, &error, sizeof error) == VH_OK) {
            end(begin(scenario));
            loaded++;
        } else if (!error.line || error.line > 21 || !error.column || !*error.cause) {
            cr_assert_fail("%s\n%s", error.message, yaml);
        }
        free(yaml);
    }
    cr_expect(loaded > 20 && loaded < 1000, "%zu loaded", loaded);
}
