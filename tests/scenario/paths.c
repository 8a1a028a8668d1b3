/* The paths of orders, and runs that end at a gate. */
#include "loading.h"

/* Seven lines, so that whatever follows is on line 8. */
#define FIELD                                                                                      \
    PREAMBLE "objects: [{name: buoy, kind: beacon, position: [50, 60], radius: 1}]\n"              \
             "ships:\n"                                                                            \
             "- {name: b, class: dart, faction: blue, position: [0, 900]}\n"
#define FLYING(order)                                                                              \
    FIELD "- {name: a, class: dart, faction: blue, position: [0, 0], orders:\n" order "}\n"

static void expect_path(battle b, uint32_t index)
{
    vh_waypoint path[4];
    uint32_t count = 0;
    cr_assert_eq(
        vh_ship_read_path(b.world, named(b, VH_ID_SHIP, "a"), index, path, 4, sizeof *path, &count),
        VH_OK);
    cr_assert_eq(count, 3);
    cr_expect_eq(path[0].id, 0);
    expect_vector(path[0].position, 300, 20, 5);
    cr_expect_eq(path[1].id, named(b, VH_ID_OBJECT, "buoy"));
    cr_expect_eq(path[2].id, named(b, VH_ID_SHIP, "b"));
}

Test(paths, hold_positions_objects_and_ships)
{
    battle b = begin(load(FLYING("  [{order: nav_path, path: buoy},\n"
                                 "   {order: nav_path, path: [[300, 2 ls, 5], buoy, b]}]")));
    expect_path(b, 1);
    end(b);
}

Test(paths, outlive_the_scenario_in_a_script)
{
    battle b =
        begin(load(FLYING("  wait") "script: [{at: 1, do: orders, ship: a, orders:\n"
                                    "  [{order: nav_path, path: [[300, 20, 5], buoy, b]}]}]"));
    play(b, 1.1);
    expect_path(b, 0);
    end(b);
}

Test(paths, mistakes_get_their_place_and_cause)
{
    expect_mistake(FLYING("  nav_path"), 9, 3, "`nav_path` needs `path`");
    expect_mistake(FLYING("  {order: wait, path: [buoy]}"), 9, 17, "`wait` takes no `path`");
    expect_mistake(FLYING("  {order: nav_path, path: []}"), 9, 27, "at least one point");
    expect_mistake(FLYING("  {order: nav_path, path: [100, 40]}"), 9, 28, "[[100, 40], buoy]");
    expect_mistake(FLYING("  {order: nav_path, path: [{x: 1}]}"), 9, 28, "not a mapping");
    expect_mistake(FLYING("  {order: nav_path, path: [[1]]}"), 9, 28, "2 or 3 numbers");
    expect_mistake(FLYING("  {order: nav_path, path: [bouy]}"), 9, 28, "did you mean `buoy`?");
    expect_mistake(FLYING("  {order: nav_path, path: [a]}"), 9, 28, "its own path");
    expect_mistake("dimensions: 2\n" FLYING("  {order: nav_path, path: [[1, 2, 3]]}"), 10, 35,
                   "must be 0");
}

Test(paths, are_limited_in_length)
{
    text yaml = {0};
    append(&yaml, FIELD "script: {at: 1, do: orders, ship: b, orders: {order: nav_path, path: [");
    for (int i = 0; i <= VH_MAX_WAYPOINTS; i++)
        append(&yaml, "buoy, ");
    append(&yaml, "]}}");
    vh_scenario_error error = refusal_of_bytes(yaml.bytes, yaml.length, VH_ERROR_LIMIT);
    cr_expect(strstr(error.message, "points in one path"), "%s", error.message);
    free(yaml.bytes);
}

Test(paths, until_gated_names_one_ship)
{
    battle b = begin(load(FIELD "until: {gated: b}"));
    vh_sim_def rules;
    vh_sim_get(b.sim, &rules, sizeof rules);
    cr_expect(rules.until == VH_UNTIL_GATED && rules.until_target == named(b, VH_ID_SHIP, "b"));
    end(b);
    expect_mistake(FIELD "until: {gated: buoy}", 8, 16, "only ships go through gates");
    expect_mistake(FIELD "until: {gated: b, destroyed: b}", 8, 8, "not both");
}
