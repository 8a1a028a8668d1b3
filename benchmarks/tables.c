/* Prints the manual's tables of ticks. The rows of one table are timed together, so that their
 * ratios hold on a machine whose speed varies. */
#include "layouts.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_ROWS = 16, HARD_FLEET = 5000 };

typedef struct table {
    uint32_t count;
    const char *labels[MOST_ROWS];
    bench_scene scenes[MOST_ROWS];
    bench_plan plans[MOST_ROWS];
    bench_figures figures[MOST_ROWS];
} table;

static void apply(vh_world *world, bench_setting setting)
{
    if (setting.name)
        bench_check(setting.word ? vh_setting_set_word(world, 0, setting.name, setting.word)
                                 : vh_setting_set(world, 0, setting.name, setting.value),
                    vh_world_error(world));
}

/* Adds nothing if it needs threads, and the build has none. */
static void add_row(table *rows, const bench_load *load, uint32_t ships, bool on_two_threads)
{
    if (rows->count == MOST_ROWS)
        bench_check(VH_ERROR_LIMIT, "the table has too many rows");
    bench_scene *scene = &rows->scenes[rows->count];
    if (!on_two_threads)
        bench_open(scene, 3);
    else
#ifdef BENCH_HAS_PROGRAM
        bench_open_on_two_threads(scene);
#else
        return;
#endif
    apply(scene->world, load->setting);
    load->lay_out(scene, ships);
    rows->labels[rows->count] = load->label;
    rows->plans[rows->count++] = load->plan;
}

static void measure(table *rows)
{
    bench_measure(rows->scenes, rows->plans, rows->count, rows->figures);
#ifdef BENCH_HAS_PROGRAM
    for (uint32_t i = 0; i < rows->count; i++)
        bench_stop_threads(&rows->scenes[i]);
#endif
}

static double worst_over_median(const bench_figures *figures)
{
    return figures->cost.worst / figures->cost.median;
}

static void add_melee(table *rows, const char *label, bench_setting setting, uint32_t ships,
                      bool on_two_threads)
{
    bench_load load = BENCH_MELEE;
    load.label = label;
    load.setting = setting;
    /* A huge fleet is slow to play, and its ticks vary less. */
    if (ships > BENCH_FLEET)
        load.plan.until = load.plan.from + 1;
    add_row(rows, &load, ships, on_two_threads);
}

void bench_melee(uint32_t ships)
{
    const bench_setting usual = {0}, aces = {"pilot", .word = "ace"},
                        seldom = {"think_interval", .value = 0.1};
    uint32_t fleet = ships ? ships : BENCH_FLEET;
    table rows = {0};
    add_melee(&rows, "Basic pilots", usual, fleet, false);
    add_melee(&rows, "The AI's share of that", usual, fleet, false);
    rows.plans[1].ai_alone = true;
    add_melee(&rows, "Aces", aces, fleet, false);
    add_melee(&rows, "`think_interval: 0.1`", seldom, fleet, false);
    add_melee(&rows, "Two threads", usual, fleet, true);
    if (!ships) {
        add_melee(&rows, "A small fleet", usual, fleet / 10, false);
        add_melee(&rows, "A huge fleet", usual, 10 * fleet, false);
        add_melee(&rows, "Two threads and `think_interval: 0.1`", seldom, 10 * fleet, true);
    }
    bench_print_heading("A tick", "Melee | Ships | ms a tick | ns a ship | Ratio | "
                                  "Worst tick | Bytes a ship | Allocations");
    measure(&rows);
    for (uint32_t i = 0; i < rows.count; i++) {
        const bench_figures *row = &rows.figures[i];
        printf("| %s | %" PRIu32 " | %.2f | %.0f | %.2f | %.1f | %.0f | %" PRIu64 " |\n",
               rows.labels[i], rows.scenes[i].ships, row->cost.mean * rows.scenes[i].ships / 1e6,
               row->cost.mean, row->cost.mean / rows.figures->cost.mean, worst_over_median(row),
               row->bytes, row->allocations);
    }
}

void bench_features(uint32_t ships)
{
    uint32_t fleet = ships ? ships : BENCH_FLEET;
    table rows = {0};
    add_row(&rows, &BENCH_MELEE, fleet, false);
    add_row(&rows, &BENCH_MELEE, fleet / 10, false);
    for (const bench_load *load = BENCH_FEATURES; load->name; load++) {
        add_row(&rows, load, fleet, false);
        add_row(&rows, load, fleet / 10, false);
    }
    bench_print_heading("Features", "Load | Cost, in melees | Growth | Worst tick | "
                                    "The same, small fleet | Shots in flight");
    measure(&rows);
    for (uint32_t i = 0; i < rows.count; i += 2) {
        const bench_figures *large = &rows.figures[i], *small = large + 1;
        printf("| %s | %.2f | %.2f | %.1f | %.1f | %" PRIu32 " |\n", rows.labels[i],
               large->cost.mean / rows.figures->cost.mean, large->cost.mean / small->cost.mean,
               worst_over_median(large), worst_over_median(small), large->shots);
    }
}

void bench_hard_cases(uint32_t ships)
{
    table rows = {0};
    add_row(&rows, &BENCH_MELEE, ships ? ships : HARD_FLEET, false);
    for (const bench_load *load = BENCH_HARD_CASES; load->name; load++)
        add_row(&rows, load, rows.scenes->ships, false);
    bench_print_heading("Hard cases",
                        "Load | Cost, in melees | Worst tick | Hits a ship and s | In reserve");
    measure(&rows);
    for (uint32_t i = 0; i < rows.count; i++) {
        const bench_figures *row = &rows.figures[i];
        printf("| %s | %.2f | %.1f | %.1f | %" PRIu32 " |\n", rows.labels[i],
               row->cost.mean / rows.figures->cost.mean, worst_over_median(row), row->hits,
               row->reserves);
    }
}

static const bench_load *find_load(const bench_load *load, const char *name)
{
    while (load->name && strcmp(load->name, name) != 0)
        load++;
    return load->name ? load : NULL;
}

bool bench_one_load(const char *name, uint32_t ships)
{
    const bench_load *load =
        strcmp(name, BENCH_MELEE.name) == 0 ? &BENCH_MELEE : find_load(BENCH_FEATURES, name);
    load = load ? load : find_load(BENCH_HARD_CASES, name);
    if (!load)
        return false;
    table rows = {0};
    add_row(&rows, load, ships ? ships : BENCH_FLEET, false);
    bench_print_heading("One load", "Load | ns a ship | Worst tick | Shots in flight | In reserve");
    measure(&rows);
    const bench_figures *row = rows.figures;
    printf("| %s | %.0f | %.1f | %" PRIu32 " | %" PRIu32 " |\n", load->label, row->cost.mean,
           worst_over_median(row), row->shots, row->reserves);
    return true;
}

static void list_loads(FILE *stream, const bench_load *load)
{
    for (; load->name; load++)
        fprintf(stream, "  %-14s%s\n", load->name, load->label);
}

void bench_list_loads(FILE *stream)
{
    fprintf(stream, "  %-14s%s\n", BENCH_MELEE.name, BENCH_MELEE.label);
    list_loads(stream, BENCH_FEATURES);
    list_loads(stream, BENCH_HARD_CASES);
}
