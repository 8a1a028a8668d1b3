/* An edit gives the battle that writing its value in the file would. */
#include "loading.h"

static const char fleet[] =
    "duration: 50\n"
    "ai: {sticky_locks: false}\n"
    "ships: [{name: old, class: dart, faction: blue, position: [0, 900]}]\n" PREAMBLE;

static const char own[] =
    "include: [standard, fleet.yaml]\n"
    "classes:\n"
    "  dart: {extends: dart, Stance: defensive}\n"
    "  picket: {extends: frigate}\n"
    "  mk: &mk {extends: dart, ai: &calm {maxAttackers: 1}}\n"
    "  mk.hull: *mk\n"
    "  Mk 2.5: {<<: *mk, ai: *calm}\n"
    "ships:\n"
    "  - {name: wing, class: dart, faction: blue, position: &start [-200, 0], count: 3}\n"
    "  - {name: a=b, class: picket, faction: red, position: [200, 0], orders: wait}\n"
    "  - {name: \"0\", class: mk, faction: red, position: *start, arrives: 9}\n"
    "script: [{at: 1, do: destroy, target: wing-3}]\n";

static vh_status supply(void *context, const char *path, const void **bytes, uint64_t *length)
{
    (void)context;
    (void)path;
    *bytes = fleet;
    *length = strlen(fleet);
    return VH_OK;
}

static vh_status try_edits(const char *yaml, const char *const *edits, vh_scenario **scenario,
                           vh_scenario_error *error)
{
    uint32_t count = 0;
    while (edits[count])
        count++;
    vh_scenario_source source = {"test.yaml", yaml, strlen(yaml), supply, NULL};
    return vh_scenario_load_edited(&source, sizeof source, edits, count, scenario, error,
                                   sizeof *error);
}

static vh_scenario *load_with(const char *yaml, const char *const *edits)
{
    vh_scenario *scenario = NULL;
    vh_scenario_error error;
    cr_assert_eq(try_edits(yaml, edits, &scenario, &error), VH_OK, "%s", error.message);
    return scenario;
}

#define EDITS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define EDITED(...) load_with(own, EDITS(__VA_ARGS__))

static double class_setting(battle b, const char *name, const char *setting)
{
    return setting_of(b, named(b, VH_ID_CLASS, name), setting);
}

static vh_scenario_info info_of(vh_scenario *scenario)
{
    vh_scenario_info info;
    vh_scenario_describe(scenario, &info, sizeof info);
    vh_scenario_destroy(scenario);
    return info;
}

Test(edits, included_and_inherited_values_change_and_heirs_follow)
{
    battle b =
        begin(EDITED("classes.frigate.hull=611", "Classes.dart.MaxSpeed=7",
                     "classes.picket.radius=2 ls", "weapons.gun.damage=1", "weapons.gun.damage=2"));
    cr_expect(class_named(b, "frigate").hull == 611 && class_named(b, "picket").hull == 611);
    cr_expect(class_named(b, "dart").max_speed == 7 && class_named(b, "mk").max_speed == 7);
    cr_expect(class_named(b, "picket").radius == 20 && class_named(b, "frigate").radius != 20);
    cr_expect(weapon_named(b, "gun").damage == 2);
    end(b);
}

Test(edits, an_alias_or_a_merge_changes_only_at_the_path)
{
    battle b = begin(EDITED("classes.Mk 2.5.ai.max_attackers=5", "classes.\"mk\".hull=11",
                            "classes.mk.hull.shield=12", "ships.0.position.z=30"));
    cr_expect(class_setting(b, "Mk 2.5", "max_attackers") == 5);
    cr_expect(class_setting(b, "mk", "max_attackers") == 1);
    cr_expect(class_named(b, "mk").hull == 11 && class_named(b, "mk").shield == 9);
    cr_expect(class_named(b, "mk.hull").hull == 60 && class_named(b, "mk.hull").shield == 12);
    expect_vector(ship_named(b, "0").position, -200, 0, 30);
    cr_expect(ship_named(b, "wing-1").position.z == ship_named(b, "wing-2").position.z);
    cr_expect(ship_named(b, "wing-1").position.z <= 0);
    end(b);
}

Test(edits, settings_change_at_every_scope_and_in_either_form)
{
    battle b = begin(EDITED("ai.Sticky Locks=null", "factions.red.ai.close_range=3 ls",
                            "classes.dart.ai.stance=passive", "classes.mk.max_attackers=8"));
    cr_expect(setting_of(b, 0, "sticky_locks") == 1);
    cr_expect(setting_of(b, named(b, VH_ID_FACTION, "red"), "close_range") == 30);
    cr_expect(class_setting(b, "dart", "stance") == 2);
    cr_expect(class_setting(b, "mk", "max_attackers") == 8);
    end(b);
}

Test(edits, lists_and_top_level_values_reach_through_includes)
{
    cr_expect(info_of(EDITED("duration=7")).duration == 7);
    cr_expect(info_of(EDITED("duration=null")).duration == 600);
    cr_expect_eq(info_of(EDITED("ships.wing.count=10")).ships, 13);
    cr_expect_eq(info_of(EDITED("ships.1.count=10")).ships, 13);
    cr_expect_eq(info_of(EDITED("ships.old.count=2", "ships.\"a=b\".count=2")).ships, 8);
    cr_expect_eq(info_of(EDITED("ships.old=null")).ships, 5);
    cr_expect_eq(info_of(EDITED("ships=[]", "script=[]")).ships, 0);
}

Test(edits, an_edit_is_the_same_as_a_change_to_the_file)
{
    static const char duel[] =
        "include: [fleet.yaml]\n"
        "classes: {mk: {extends: dart}}\n"
        "ships:\n"
        "  - {name: a, class: mk, faction: blue, position: [0, 0], orders: wait}\n"
        "  - {name: b, class: dart, faction: red, position: [60, 9], heading: 180}\n";
    static const char *const cases[][3] = {
        {"classes.mk.hardpoints.0.facing=180", "dart}",
         "dart, hardpoints: {weapon: gun, facing: 180}}"},
        {"classes.mk.hardpoints.0=null", "dart}", "dart, hardpoints: []}"},
        {"ships.a.orders.0.duration=0.1", "wait", "[{order: wait, duration: 0.1}]"},
        {"ships.a.velocity.1=5", "wait", "wait, velocity: [0, 5]"},
        {"ships.b.position=[0, 5 ls]", "[60, 9]", "[0, 50]"},
    };
    const char *const none[] = {NULL};
    uint64_t unedited = fingerprint(load_with(duel, none));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *written = replaced(duel, cases[i][1], cases[i][2]);
        uint64_t edited = fingerprint(load_with(duel, EDITS(cases[i][0])));
        cr_expect_neq(edited, unedited, "%s", cases[i][0]);
        cr_expect_eq(edited, fingerprint(load_with(written, none)), "%s", cases[i][0]);
        free(written);
    }
}

Test(edits, a_mistake_names_the_edit_and_the_nearest_word)
{
    static const char *const cases[][2] = {
        {"clases.dart.hull=5", "did you mean `classes`?"},
        {"classes.Frigate.hull=5", "did you mean `frigate`?"},
        {"classes.dart.hul=5", "did you mean `hull`?"},
        {"classes.dart.hull=lots", "must be a number"},
        {"classes.dart.hull=-5", "above 0"},
        {"classes.dart.hull.max=5", "no `max` in it"},
        {"classes.dart.flight=navel", "did you mean `naval`?"},
        {"classes.dart.hardpoints.1.arc=5", "from 0 to 0"},
        {"classes.dart.sticky_locks=no", "goes under `ai`"},
        {"ai.stiky_locks=null", "did you mean `sticky_locks`?"},
        {"ships.wign.count=2", "did you mean `wing`?"},
        {"ships.4.count=2", "from 0 to 3"},
        {"ships.wing.class=drat", "did you mean `dart`?"},
        {"ships.wing.position.w=1", "x, y, z"},
        {"ships.wing.position=[1, 2", "bad YAML"},
        {"objects.rock.radius=1", "it is empty"},
        {"until.destroyed=odl", "did you mean `old`?"},
        {"include=[]", "cannot be edited"},
        {"classes..hull=1", "a dot too many"},
        {"duration=", "no value"},
        {"duration", "PATH=VALUE"},
        {"=5", "PATH=VALUE"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        vh_scenario *scenario = NULL;
        vh_scenario_error error;
        cr_expect_eq(try_edits(own, EDITS(cases[i][0], "seed=3"), &scenario, &error),
                     VH_ERROR_FORMAT, "%s", cases[i][0]);
        cr_expect(!scenario && !error.line && !strcmp(error.file, cases[i][0]) &&
                      strstr(error.cause, cases[i][1]),
                  "%s", error.message);
    }
}

Test(edits, a_line_that_an_edit_makes_wrong_blames_that_edit_alone)
{
    vh_scenario *scenario = NULL;
    vh_scenario_error error;
    try_edits(own, EDITS("seed=2", "ships.wing.count=2", "duration=3"), &scenario, &error);
    cr_expect(error.line == 12 && strstr(error.cause, "with `ships.wing.count=2`, no one ship"),
              "%s", error.message);
    try_edits("classes: {a: {extends: b}, b: {extends: a}}", EDITS("classes.a.hardpoints=[]"),
              &scenario, &error);
    cr_expect(strstr(error.cause, "circle") && !strstr(error.cause, "with"), "%s", error.message);
}

Test(edits, any_path_loads_or_names_its_edit)
{
    static const char *const steps[] = {
        "dart", "mk",       "wing",   "0",          "1",  "red",     "ai",     "hull",
        "x",    "position", "orders", "hardpoints", "\"", "enemies", "stance", ""};
    static const char *const roots[] = {"classes", "ships", "factions", "script", "ai", "until"};
    static const char *const values[] = {"1", "null", "[]", "{}", "dart", "[1, 2]", "&a {b: c}"};
    uint64_t state = 7;
    int loaded = 0;
    for (int i = 0; i < 1000; i++) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        text edit = {0};
        append(&edit, "%s", roots[(state >> 56) % COUNT_OF(roots)]);
        for (uint64_t j = 0; j < (state >> 52) % 5; j++)
            append(&edit, ".%s", steps[(state >> (20 + 4 * j)) % COUNT_OF(steps)]);
        append(&edit, "=%s", values[(state >> 44) % COUNT_OF(values)]);
        vh_scenario *scenario = NULL;
        vh_scenario_error error;
        if (try_edits(own, EDITS(edit.bytes), &scenario, &error) == VH_OK)
            loaded++;
        else
            cr_assert(strstr(error.message, edit.bytes), "%s: %s", edit.bytes, error.message);
        vh_scenario_destroy(scenario);
        free(edit.bytes);
    }
    cr_expect_gt(loaded, 20);
}
