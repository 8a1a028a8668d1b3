/* Files of format 1, which every later version must open whole. Ships may behave otherwise by then,
 * so these check what the files hold, and not how the battle goes on. */
#include "program.h"

#include "voidhelm/sim.h"
#include "voidhelm/voidhelm.h"

#include <sys/stat.h>

#define FIXTURE(name) VOIDHELM_SOURCE_DIR "/tests/fixtures/format-1/" name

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

static vh_ship_status status_of(vh_world *world, const char *ship)
{
    vh_ship_status status;
    vh_id id = vh_world_find(world, VH_ID_SHIP, ship);
    cr_assert_eq(vh_ship_get_status(world, id, &status, sizeof status), VH_OK, "%s", ship);
    return status;
}

Test(fixtures, the_snapshot_holds_orders_a_route_guided_shots_a_berth_and_parts)
{
    const char *path = FIXTURE("battle.snapshot");
    struct stat about;
    vh_world *world = NULL;
    vh_sim *sim = NULL;
    cr_assert(!stat(path, &about) && !vh_world_create(NULL, 0, &world) &&
              !vh_sim_create(world, NULL, 0, &sim));
    cr_assert(!vh_sim_load(sim, read_file(path), (uint64_t)about.st_size), "%s", vh_sim_error(sim));
    cr_expect_eq(vh_sim_time(sim), 5);
    cr_expect_eq(status_of(world, "courier").order, VH_ORDER_GOTO_POS);
    cr_expect_eq(status_of(world, "courier").order_count, 2);
    cr_expect_eq(status_of(world, "sleeper").docked, vh_world_find(world, VH_ID_OBJECT, "port"));

    uint32_t legs = 0, parts = 0, shot_count = 0, guided = 0;
    vh_world_draw(world, vh_world_find(world, VH_ID_SHIP, "courier"), VH_LAYER_ROUTE, NULL, 0,
                  sizeof(vh_shape), &legs);
    cr_expect_geq(legs, 2);
    vh_world_read_layout(world, vh_world_find(world, VH_ID_SHIP, "tinker"), NULL, 0,
                         sizeof(vh_placement), &parts);
    cr_expect_eq(parts, 3); /* it has built a plate in, and lost its gun */
    vh_sim_shot shots[32];
    cr_assert_eq(vh_sim_read_shots(sim, shots, 32, sizeof *shots, &shot_count), VH_OK);
    for (uint32_t i = 0; i < shot_count; i++)
        guided += shots[i].target != 0;
    cr_expect_geq(guided, 2);
    vh_sim_destroy(sim);
    vh_world_destroy(world);
}
