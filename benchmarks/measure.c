/* Times the ticks of a scene. */
#include "bench.h"

#ifdef BENCH_HAS_PROGRAM
#include "system/pages.h"
#endif

#include <stdlib.h>
#include <time.h>

/* The timed ticks are played so many times, in turns of about so many ticks. */
enum { PLAYS = 3, TURN = 17 };

double bench_processor_nanoseconds(void)
{
    return (double)clock() * 1e9 / CLOCKS_PER_SEC;
}

static int compare_samples(const void *one, const void *other)
{
    double first = *(const double *)one, second = *(const double *)other;
    return (first > second) - (first < second);
}

bench_spread bench_summarise(double *samples, uint32_t count)
{
    qsort(samples, count, sizeof *samples, compare_samples);
    bench_spread spread = {.median = samples[count / 2],
                           .p99 = samples[(count * 99 + 99) / 100 - 1],
                           .worst = samples[count - 1]};
    for (uint32_t i = 0; i < count; i++)
        spread.mean += samples[i] / count;
    return spread;
}

vh_sim *bench_start_sim(const bench_scene *scene, double tick_rate, uint32_t report)
{
    vh_sim_def def;
    vh_sim_def_init(&def, sizeof def);
    def.tick_rate = tick_rate;
    def.duration = -1;
    def.until = VH_UNTIL_DURATION;
    def.report = report;
    vh_sim *sim = NULL;
    bench_check(vh_sim_create(scene->world, &def, sizeof def, &sim), "cannot make the simulator");
    return sim;
}

static uint32_t ticks_in(double seconds)
{
    return (uint32_t)(seconds * BENCH_TICK_RATE + 0.5);
}

void bench_play(vh_sim *sim, double seconds)
{
    for (uint32_t tick = 0; tick < ticks_in(seconds); tick++)
        bench_check(vh_sim_step(sim), vh_sim_error(sim));
}

static double time_step(const bench_scene *scene, vh_sim *sim)
{
    double start = scene->clock();
    bench_check(vh_sim_step(sim), vh_sim_error(sim));
    return scene->clock() - start;
}

/* The simulator thinks in the middle of its step, out of a caller's reach. A copy of the world
 * makes the same decisions, and can be timed. */
static double time_think(vh_sim *sim, vh_world *copy)
{
    bench_check(vh_world_copy(copy, vh_sim_world(sim)), vh_world_error(copy));
    double start = bench_processor_nanoseconds();
    bench_check(vh_world_think(copy, 1.0 / BENCH_TICK_RATE), vh_world_error(copy));
    double spent = bench_processor_nanoseconds() - start;
    bench_check(vh_sim_step(sim), vh_sim_error(sim));
    return spent;
}

static vh_sim *copy_of(const vh_sim *sim)
{
    bench_scene empty = {.ships = 0};
    bench_check(vh_world_create(NULL, 0, &empty.world), "cannot make a second world");
    vh_sim *copy = bench_start_sim(&empty, BENCH_TICK_RATE, 0);
    bench_check(vh_sim_copy(copy, sim), vh_sim_error(copy));
    return copy;
}

static void destroy_with_world(vh_sim *sim)
{
    vh_world *world = vh_sim_world(sim);
    vh_sim_destroy(sim);
    vh_world_destroy(world);
}

static uint64_t count_hits(vh_sim *sim)
{
    vh_sim_stats sides[2];
    uint32_t count = 0;
    bench_check(vh_sim_read_stats(sim, VH_STATS_BY_FACTION, sides, 2, sizeof *sides, &count),
                vh_sim_error(sim));
    return sides[0].hits + sides[1].hits;
}

static void count_reserves(const bench_scene *scene, bench_figures *figures)
{
    vh_id *ships = bench_list_ships(scene);
    for (uint32_t i = 0; i < scene->ships; i++) {
        vh_ship_status status;
        bench_check(vh_ship_get_status(scene->world, ships[i], &status, sizeof status),
                    vh_world_error(scene->world));
        figures->reserves += status.activity == VH_ACTIVITY_RESERVE;
    }
    free(ships);
}

/* One scene while it is timed. */
typedef struct timing {
    bench_scene *scene;
    const bench_plan *plan;
    vh_sim *sim, *start;
    vh_world *copy;
    double *times; /* each tick's least so far */
    uint32_t ticks, played;
    uint64_t hits, allocations; /* before the first timed tick */
} timing;

static timing begin_timing(bench_scene *scene, const bench_plan *plan)
{
    timing run = {.scene = scene, .plan = plan, .ticks = ticks_in(plan->until - plan->from)};
    run.sim = bench_start_sim(scene, BENCH_TICK_RATE, 0);
    bench_play(run.sim, plan->from);
    if (plan->begin)
        plan->begin(scene);
    run.start = copy_of(run.sim);
    bench_check(vh_world_create(NULL, 0, &run.copy), "cannot make a second world");
    run.times = bench_allocate(run.ticks, sizeof *run.times);
    run.hits = count_hits(run.sim);
    run.allocations = scene->memory.allocations;
    return run;
}

/* Returns whether it has ticks left. */
static bool take_turn(timing *run, uint32_t ticks)
{
    for (; ticks > 0 && run->played < run->ticks; ticks--) {
        double *least = &run->times[run->played++];
        double time =
            run->plan->ai_alone ? time_think(run->sim, run->copy) : time_step(run->scene, run->sim);
        time /= run->scene->ships;
        *least = *least > 0 && *least < time ? *least : time;
    }
    return run->played < run->ticks;
}

static bench_figures count_up(const timing *run)
{
    const bench_scene *scene = run->scene;
    double seconds = run->plan->until - run->plan->from;
    bench_figures figures = {.allocations = scene->memory.allocations - run->allocations,
                             .bytes = (double)scene->memory.peak_bytes / scene->ships,
                             .hits = (double)(count_hits(run->sim) - run->hits) / scene->ships /
                                     seconds};
    count_reserves(scene, &figures);
    bench_check(vh_sim_read_shots(run->sim, NULL, 0, sizeof(vh_sim_shot), &figures.shots),
                vh_sim_error(run->sim));
    return figures;
}

static void end_timing(timing *run)
{
    free(run->times);
    vh_world_destroy(run->copy);
    destroy_with_world(run->start);
    destroy_with_world(run->sim);
}

/* The machine's speed varies from second to second, so the scenes take turns. Every repeat does
 * exactly the same work, so a tick's quickest time has the least noise. The turns differ in length
 * between repeats, so that no tick always finds the caches cold. */
void bench_measure(bench_scene *scenes, const bench_plan *plans, uint32_t count,
                   bench_figures *figures)
{
    timing *runs = bench_allocate(count, sizeof *runs);
    for (uint32_t i = 0; i < count; i++)
        runs[i] = begin_timing(&scenes[i], &plans[i]);
#ifdef BENCH_HAS_PROGRAM
    use_huge_pages();
#endif
    for (uint32_t play = 0; play < PLAYS; play++) {
        for (uint32_t left = count; left > 0;) {
            left = 0;
            for (uint32_t i = 0; i < count; i++)
                left += take_turn(&runs[i], TURN + play);
        }
        for (uint32_t i = 0; i < count; i++) {
            if (play == 0)
                figures[i] = count_up(&runs[i]);
            bench_check(vh_sim_copy(runs[i].sim, runs[i].start), vh_sim_error(runs[i].sim));
            runs[i].played = 0;
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        figures[i].cost = bench_summarise(runs[i].times, runs[i].ticks);
        end_timing(&runs[i]);
    }
    free(runs);
}
