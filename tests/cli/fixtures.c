/* Files of released formats, which every later version must open whole. Each is compared with a
 * record of what its own version found in it. Later versions may find more, but nothing different.
 */
#include "contents.h"
#include "program.h"

#include "voidhelm/sim.h"
#include "voidhelm/voidhelm.h"

#include <stdio.h>
#include <sys/stat.h>

#define FIXTURE(name) VOIDHELM_SOURCE_DIR "/tests/fixtures/format-1/" name
#define FORMAT_2(name) VOIDHELM_SOURCE_DIR "/tests/fixtures/format-2/" name
#define VERSION_0_3(name) VOIDHELM_SOURCE_DIR "/tests/fixtures/0.3.0/" name

TestSuite(fixtures, .init = enter_folder, .fini = leave_folder, .timeout = 120);

static double number_in(json_t *result, const char *faction, const char *figure)
{
    json_t *factions = json_object_get(result, "factions");
    return json_number_value(json_object_get(json_object_get(factions, faction), figure));
}

static void expect_the_whole_battle(const char *command)
{
    reply got = shell(command);
    cr_assert_eq(got.status, 0, "%s", got.err);
    json_t *result = parse(got.out);
    cr_expect_eq(json_number_value(json_object_get(result, "time")), 12);
    cr_expect_eq(number_in(result, "blue", "ships"), 3);
    cr_expect_eq(number_in(result, "red", "ships"), 2);
    cr_expect_geq(number_in(result, "blue", "damage_taken"), 30);
}

Test(fixtures, the_scenario_runs)
{
    expect_the_whole_battle("voidhelm run '" FIXTURE("battle.yaml") "' --json");
}

Test(fixtures, the_trace_becomes_a_page)
{
    output_of("voidhelm view '" FIXTURE("battle.jsonl") "' --html page.html");
    cr_expect(strstr(read_file("page.html"), "</html>"));
}

Test(fixtures, the_snapshot_resumes_with_its_script)
{
    expect_the_whole_battle("voidhelm resume '" FIXTURE("battle.snapshot") "' --json --trace t");
    cr_expect(strstr(read_file("t"), "\"arrived\"") && strstr(read_file("t"), "\"nav_path\""));
}

enum { PATH_SIZE = 1024 };

/* Objects may have gained members since they were recorded. All else must be equal. */
static void expect_recorded(json_t *found, json_t *recorded, const char *where)
{
    char inner[PATH_SIZE];
    if (json_is_object(recorded) && json_is_object(found)) {
        for (void *at = json_object_iter(recorded); at; at = json_object_iter_next(recorded, at)) {
            const char *key = json_object_iter_key(at);
            snprintf(inner, sizeof inner, "%s.%s", where, key);
            expect_recorded(json_object_get(found, key), json_object_iter_value(at), inner);
        }
    } else if (json_array_size(recorded) && json_array_size(found) == json_array_size(recorded)) {
        for (size_t i = 0; i < json_array_size(recorded); i++) {
            snprintf(inner, sizeof inner, "%s[%zu]", where, i);
            expect_recorded(json_array_get(found, i), json_array_get(recorded, i), inner);
        }
    } else if (json_is_number(found) && json_is_number(recorded)
                   ? json_number_value(found) != json_number_value(recorded)
                   : !json_equal(found, recorded)) {
        char now[PATH_SIZE] = "", then[PATH_SIZE] = "";
        json_dumpb(found, now, sizeof now - 1, JSON_ENCODE_ANY);
        json_dumpb(recorded, then, sizeof then - 1, JSON_ENCODE_ANY);
        cr_expect_fail("%s is '%s', but was recorded as '%s'", where, now, then);
    }
}

static void expect_contents(const char *path, json_t *recorded)
{
    struct stat about;
    vh_world *world = NULL;
    vh_sim *sim = NULL;
    cr_assert(!stat(path, &about) && !vh_world_create(NULL, 0, &world) &&
              !vh_sim_create(world, NULL, 0, &sim));
    cr_assert(!vh_sim_load(sim, read_file(path), (uint64_t)about.st_size), "%s", vh_sim_error(sim));
    json_t *contents = contents_of(sim);
    expect_recorded(contents, recorded, "contents");
    json_decref(contents);
    vh_sim_destroy(sim);
    vh_world_destroy(world);
}

static void expect_whole_snapshot(const char *path, const char *record_path)
{
    json_t *record = parse(read_file(record_path));
    expect_contents(path, json_object_get(record, "contents"));

    char command[PATH_SIZE];
    snprintf(command, sizeof command, "voidhelm resume '%s' --json --trace t --trace-rate 1", path);
    reply got = shell(command);
    cr_assert_eq(got.status, 0, "%s", got.err);
    json_t *lines = parse_lines(output_of("head -n 2 t"));
    expect_recorded(json_array_get(lines, 0), json_object_get(record, "header"), "header");
    expect_recorded(json_array_get(lines, 1), json_object_get(record, "frame"), "frame");

    /* State that no call shows, such as timers, shows in how the battle goes on. That is promised
     * only within the behaviour version that saved it. */
    if (vh_behaviour_version() ==
        json_integer_value(json_object_get(record, "behaviour_version"))) {
        expect_recorded(parse(got.out), json_object_get(record, "result"), "result");
        expect_recorded(parse(output_of("sed '1d; $d' t | cksum | sed 's/ .*//; s/.*/[&]/'")),
                        json_object_get(record, "trace_checksum"), "trace_checksum");
    }
}

Test(fixtures, a_snapshot_of_guided_shots_and_a_script_opens_whole)
{
    expect_whole_snapshot(FIXTURE("battle.snapshot"), FIXTURE("battle.record.json"));
}

Test(fixtures, a_snapshot_of_docking_queues_routes_trails_and_orbits_opens_whole)
{
    expect_whole_snapshot(FIXTURE("economy.snapshot"), FIXTURE("economy.record.json"));
}

Test(fixtures, a_snapshot_of_escorts_broadsides_and_reactions_in_3d_opens_whole)
{
    expect_whole_snapshot(FIXTURE("fleet.snapshot"), FIXTURE("fleet.record.json"));
}

Test(fixtures, a_snapshot_of_ships_that_gain_and_lose_parts_opens_whole)
{
    expect_whole_snapshot(FIXTURE("salvage.snapshot"), FIXTURE("salvage.record.json"));
}

Test(fixtures, snapshots_of_format_2_open_whole)
{
    expect_whole_snapshot(FORMAT_2("battle.snapshot"), FORMAT_2("battle.record.json"));
    expect_whole_snapshot(FORMAT_2("economy.snapshot"), FORMAT_2("economy.record.json"));
}

Test(fixtures, snapshots_of_pilots_squads_missions_and_walls_open_whole)
{
    expect_whole_snapshot(VERSION_0_3("ambush.snapshot"), VERSION_0_3("ambush.record.json"));
    expect_whole_snapshot(VERSION_0_3("fleet_action.snapshot"),
                          VERSION_0_3("fleet_action.record.json"));
    expect_whole_snapshot(VERSION_0_3("cave.snapshot"), VERSION_0_3("cave.record.json"));
}

Test(fixtures, the_layout_opens_whole)
{
    output_of("voidhelm run '" FIXTURE("salvage.yaml") "' --duration 0.1 --trace t");
    expect_recorded(parse(output_of("head -n 1 t")),
                    parse(read_file(FIXTURE("layout.record.json"))), "header");
}

Test(fixtures, the_shards_merge_whole)
{
    json_t *report = parse(output_of("voidhelm balance --json --merge '" FIXTURE(
        "shard-1.json") "' '" FIXTURE("shard-2.json") "'"));
    expect_recorded(report, parse(read_file(FIXTURE("shards.record.json"))), "report");
    json_t *variant = json_array_get(json_object_get(report, "variants"), 0);
    cr_expect(json_is_null(
        json_object_get(json_array_get(json_object_get(variant, "factions"), 0), "margin")));
    cr_expect(strstr(json_string_value(json_array_get(json_object_get(report, "notes"), 0)),
                     "no margin of victory"));
}
