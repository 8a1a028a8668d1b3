/* Includes, and definitions that replace or extend others. */
#include "loading.h"

/* Pairs of a path and its text, up to a null. The first is the scenario. */
static vh_status supply(void *context, const char *path, const void **bytes, uint64_t *length)
{
    for (const char **file = context; *file; file += 2) {
        if (!strcmp(file[0], path)) {
            *bytes = file[1];
            *length = strlen(file[1]);
            return VH_OK;
        }
    }
    return VH_ERROR_IO;
}

static vh_scenario *load_files(const char **files, vh_scenario_error *error)
{
    vh_scenario_source source = {files[0], files[1], strlen(files[1]), supply, files};
    vh_scenario *scenario = NULL;
    vh_scenario_load(&source, sizeof source, &scenario, error, sizeof *error);
    return scenario;
}

static void expect_refusal(const char **files, const char *start)
{
    vh_scenario_error error;
    cr_expect_null(load_files(files, &error));
    cr_expect(!strncmp(error.message, start, strlen(start)), "%s", error.message);
}

Test(includes, are_relative_read_once_and_overridden)
{
    const char *files[] = {
        "maps/main.yaml",
        "include: [parts\\a.yaml, /b.yaml]\nseed: 3\nai: {max_attackers: 5}",
        "maps/parts/a.yaml",
        "include: [standard, ../fleet.yaml]\nseed: 2\nduration: 9",
        "/b.yaml",
        "include: [standard]\nai: {max_attackers: 4, stance: passive}",
        "maps/parts/../fleet.yaml",
        "factions: {f: }\nships: [{name: s, class: drone, faction: f, position: [0, 0]}]",
        NULL};
    vh_scenario_error error;
    vh_scenario *scenario = load_files(files, &error);
    cr_assert(scenario, "%s", error.message);
    vh_scenario_info info;
    vh_scenario_describe(scenario, &info, sizeof info);
    cr_expect(info.seed == 3 && info.duration == 9 && info.ships == 1 && info.classes == 8);
    cr_expect_str_eq(vh_scenario_document(scenario, 0), "maps/main.yaml");
    cr_expect_str_eq(vh_scenario_document(scenario, 3), "/b.yaml");
    cr_expect_null(vh_scenario_document(scenario, 4));
    battle b = begin(scenario);
    cr_expect(setting_of(b, 0, "max_attackers") == 5);
    cr_expect(setting_of(b, 0, "stance") != 0);
    end(b);
}

Test(includes, faults_name_the_file_that_has_them)
{
    expect_refusal((const char *[]){"a", "include: b", "b", "\nsede: 1", NULL},
                   "b:2:1: unknown key");
    expect_refusal((const char *[]){"a", "include: x/b", "x/b", "include: [./../a]", NULL},
                   "x/b:1:11: `include` goes round in a circle");
    expect_refusal((const char *[]){"a", "include: [lost]", NULL}, "a:1:11: cannot include `lost`");
    expect_mistake("include: [standrad]", 1, 11, "did you mean `standard`?");
}

Test(includes, a_local_definition_replaces_or_extends_an_included_one)
{
    battle plain = begin(load("include: [standard]"));
    battle b = begin(load("include: [standard]\n"
                          "weapons: {flak: {kind: beam, damage: 1, reload: 1, range: 5},\n"
                          "          lance: {extends: lance, range: 7}}\n"
                          "classes: {picket: {extends: frigate, hardpoints: []},\n"
                          "          frigate: {extends: frigate, hull: 3}}"));
    cr_expect(weapon_named(b, "flak").kind == VH_WEAPON_BEAM &&
              weapon_named(b, "flak").spread == 0);
    cr_expect(weapon_named(b, "lance").range == 7);
    cr_expect(weapon_named(b, "lance").damage == weapon_named(plain, "lance").damage);
    vh_class_def picket = class_named(b, "picket");
    cr_expect(picket.hull == 3 && picket.radius == class_named(plain, "frigate").radius);
    cr_expect_eq(picket.hardpoint_count, 0);
    vh_hardpoint_def turret;
    vh_class_get_hardpoint(b.world, named(b, VH_ID_CLASS, "frigate"), 2, &turret, sizeof turret);
    cr_expect_eq(turret.weapon, named(b, VH_ID_WEAPON, "flak"));
    end(plain);
    end(b);
}

#define TEMPLATE                                                                                   \
    "classes: {base: {radius: 1, max_speed: 0, sensor_range: 0, max_attackers: 9},\n"              \
    "          real: {extends: base, hull: 5, stance: passive}}\n"

Test(includes, an_incomplete_class_serves_only_to_be_extended)
{
    battle b = begin(load(TEMPLATE));
    cr_expect_eq(vh_world_find(b.world, VH_ID_CLASS, "base"), 0);
    cr_expect(setting_of(b, named(b, VH_ID_CLASS, "real"), "max_attackers") == 9);
    end(b);
    expect_mistake(TEMPLATE "ships: [{class: base}]", 3, 17, "has no `hull`");
}

Test(includes, a_file_that_cannot_be_read_says_why)
{
    vh_scenario *scenario = NULL;
    vh_scenario_error error;
    cr_expect_eq(vh_scenario_load_file("no such.yaml", &scenario, &error, sizeof error),
                 VH_ERROR_IO);
    cr_expect_str_eq(error.message, "no such.yaml: cannot read it: No such file or directory");
    cr_expect_eq(vh_scenario_load_file(VOIDHELM_SOURCE_DIR, &scenario, NULL, 0), VH_ERROR_IO);
}

static bool ends_in_victory(const char *path, uint64_t seed)
{
    vh_scenario *scenario = NULL;
    vh_scenario_error error;
    vh_scenario_load_file(path, &scenario, &error, sizeof error);
    cr_assert(scenario, "%s", error.message);
    battle b = begin_with_seed(scenario, seed);
    play(b, 1000);
    bool won = vh_sim_outcome(b.sim) == VH_SIM_VICTORY;
    end(b);
    return won;
}

/* Any one battle may be drawn, so this asks for two victories among five. */
Test(includes, the_shipped_scenarios_are_fought_out)
{
    static const char *const paths[] = {VOIDHELM_SOURCE_DIR "/scenarios/duel.yaml",
                                        VOIDHELM_SOURCE_DIR "/scenarios/skirmish.yaml"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        int victories = 0;
        for (uint64_t seed = 1; seed <= 5 && victories < 2; seed++)
            victories += ends_in_victory(paths[i], seed);
        cr_expect_eq(victories, 2, "%s", paths[i]);
    }
}

static battle begin_edited(const char *later, const char *edit)
{
    static const char earlier[] =
        "factions: {a: {enemies: b, friends: c, ai: {max_attackers: 7}}, b: {}, c: {}, d: {}}";
    const char *files[] = {"later", later, "earlier", earlier, NULL};
    vh_scenario_source source = {files[0], files[1], strlen(files[1]), supply, files};
    vh_scenario *scenario = NULL;
    vh_scenario_error error;
    vh_scenario_load_edited(&source, sizeof source, &edit, edit != NULL, &scenario, &error,
                            sizeof error);
    cr_assert(scenario, "%s", error.message);
    return begin(scenario);
}

Test(includes, a_faction_named_again_keeps_the_keys_that_it_does_not_give)
{
    /* What b, c and d are to a: an enemy, a friend, or neutral. */
    static const struct {
        const char *factions, *edit, *relations;
    } cases[] = {{"a: ", NULL, "ef-"},
                 {"a: {ai: {sticky_locks: false}}", NULL, "ef-"},
                 {"a: {enemies: d}", NULL, "-fe"},
                 {"a: {enemies: []}", NULL, "-f-"},
                 {"a: {friends: b}", NULL, "f--"},
                 {"a: {}, c: {enemies: a}", NULL, "ee-"},
                 {"a: {}", "factions.a.enemies.0=d", "-fe"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char later[200], found[4] = "";
        snprintf(later, sizeof later, "include: earlier\nfactions: {%s}", cases[i].factions);
        battle b = begin_edited(later, cases[i].edit);
        vh_id a = named(b, VH_ID_FACTION, "a");
        for (int k = 0; k < 3; k++) {
            uint32_t relation = 0;
            vh_faction_get_relation(b.world, a, named(b, VH_ID_FACTION, (char[]){"bcd"[k], 0}),
                                    &relation);
            found[k] = "-ef"[(relation == VH_ENEMY) + 2 * (relation == VH_FRIEND)];
        }
        cr_expect_str_eq(found, cases[i].relations, "%s gave %s", cases[i].factions, found);
        cr_expect(setting_of(b, a, "max_attackers") == 7);
        end(b);
    }
}
