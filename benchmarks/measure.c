/* Times a stage, and prints the figures. */
#include "bench.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { TICK_RATE = 60 };

void bench_check(vh_status status, const char *cause)
{
    if (status == VH_OK)
        return;
    fprintf(stderr, "voidhelm-bench: %s (%s)\n", cause, vh_status_text(status));
    exit(1);
}

static int compare_times(const void *one, const void *other)
{
    double first = *(const double *)one, second = *(const double *)other;
    return (first > second) - (first < second);
}

static uint64_t count_hits(vh_sim *sim)
{
    vh_sim_stats sides[2];
    uint32_t count = 0;
    bench_check(vh_sim_read_stats(sim, VH_STATS_BY_FACTION, sides, 2, sizeof *sides, &count),
                vh_sim_error(sim));
    return sides[0].hits + sides[1].hits;
}

/* Returns the nanoseconds that it took. */
static double time_step(vh_sim *sim)
{
    clock_t start = clock();
    bench_check(vh_sim_step(sim), vh_sim_error(sim));
    return (double)(clock() - start) * 1e9 / CLOCKS_PER_SEC;
}

vh_sim *bench_start_sim(const bench_stage *stage, double tick_rate, uint32_t report)
{
    vh_sim_def def;
    vh_sim_def_init(&def, sizeof def);
    def.tick_rate = tick_rate;
    def.duration = -1;
    def.until = VH_UNTIL_DURATION;
    def.report = report;
    vh_sim *sim = NULL;
    bench_check(vh_sim_create(stage->world, &def, sizeof def, &sim), "cannot make the simulator");
    return sim;
}

bench_figures bench_measure(bench_stage *stage, uint32_t warm_up, uint32_t seconds)
{
    uint32_t ticks = seconds * TICK_RATE;
    double *times = calloc(ticks, sizeof *times);
    if (!times) {
        bench_check(VH_ERROR_MEMORY, "cannot keep the times");
        return (bench_figures){0};
    }
    vh_sim *sim = bench_start_sim(stage, TICK_RATE, 0);
    for (uint32_t tick = 0; tick < warm_up * TICK_RATE; tick++)
        time_step(sim);

    uint64_t hits = count_hits(sim), allocations = stage->memory.allocations;
    bench_figures figures = {0};
    for (uint32_t tick = 0; tick < ticks; tick++) {
        times[tick] = time_step(sim) / stage->ships;
        figures.mean += times[tick] / ticks;
    }
    qsort(times, ticks, sizeof *times, compare_times);
    figures.median = times[ticks / 2];
    figures.worst = times[ticks - 1];
    figures.allocations = stage->memory.allocations - allocations;
    figures.bytes = (double)stage->memory.peak_bytes / stage->ships;
    figures.hits = (double)(count_hits(sim) - hits) / stage->ships / seconds;
    free(times);
    vh_sim_destroy(sim);
    vh_world_destroy(stage->world);
    return figures;
}

void bench_print_heading(const char *title)
{
    printf("\n%s\n%-20s%26s%8s%8s%13s%9s\n", title, "", "ns a ship and tick", "", "bytes",
           "allocations", "hits a");
    printf("%-20s%10s%8s%8s%8s%8s%13s%9s\n", "", "mean", "median", "worst", "ratio", "a ship",
           "while timed", "ship, s");
    fflush(stdout);
}

void bench_print_row(const char *label, const bench_figures *figures, const bench_figures *base)
{
    printf("%-20s%10.0f%8.0f%8.0f%8.2f%8.0f%13" PRIu64 "%9.2f\n", label, figures->mean,
           figures->median, figures->worst, figures->mean / base->mean, figures->bytes,
           figures->allocations, figures->hits);
    fflush(stdout);
}
