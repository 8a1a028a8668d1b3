/* The report that a run prints for people. */
#include "result.h"

#include "table.h"

#include <inttypes.h>

static void print_outcome(const result *ending)
{
    const battle *fight = ending->fight;
    print_safely(stdout, fight->plan.name);
    printf(", seed %" PRIu64 "\n", fight->plan.seed);
    if (ending->winner) {
        fputs("Victory for ", stdout);
        print_safely(stdout, vh_world_name(fight->world, ending->winner));
    } else {
        fputs(ending->outcome == VH_SIM_TIMEOUT ? "Timeout" : "Draw", stdout);
    }
    printf(" after %.1f s.\n\n", ending->time);
}

static void add_row(table *grid, const char *indent, const char *name, const vh_sim_stats *row)
{
    table_add(grid, "%s%s", indent, name);
    table_add(grid, "%" PRIu64, row->ships);
    table_add(grid, "%" PRIu64, row->losses);
    table_add(grid, "%" PRIu64, row->kills);
    table_add(grid, "%.0f", row->damage_dealt);
    table_add(grid, "%.0f", row->damage_taken);
    table_add(grid, "%" PRIu64, row->shots);
    table_add(grid, "%" PRIu64, row->hits);
    if (row->shots)
        table_add(grid, "%.0f%%", 100 * (double)row->hits / (double)row->shots);
    else
        table_add(grid, "-");
}

exit_status result_print_report(const result *ending)
{
    static const char *const headings[] = {"Faction, class", "Ships",        "Lost",
                                           "Kills",          "Damage dealt", "Taken",
                                           "Shots",          "Hits",         "Accuracy"};
    const vh_world *world = ending->fight->world;
    table grid = {.columns = sizeof headings / sizeof *headings};
    for (size_t i = 0; i < grid.columns; i++)
        table_add(&grid, "%s", headings[i]);
    for (uint32_t f = 0; f < ending->factions.count; f++) {
        const vh_sim_stats *faction = &ending->factions.rows[f];
        add_row(&grid, "", vh_world_name(world, faction->faction), faction);
        for (uint32_t c = 0; c < ending->classes.count; c++) {
            const vh_sim_stats *row = &ending->classes.rows[c];
            if (row->faction == faction->faction)
                add_row(&grid, "  ", vh_world_name(world, row->ship_class), row);
        }
    }
    print_outcome(ending);
    if (!table_finish(&grid)) {
        complain("there is no memory for the report");
        return EXIT_FAILED;
    }
    printf("\nState hash: %s\n", ending->hash);
    return EXIT_DONE;
}
