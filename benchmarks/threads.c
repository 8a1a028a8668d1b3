/* What a second thread gains, through the program's own pool. */
#include "bench.h"
#include "support/pool.h"

#include <time.h>

enum { TICKS = 4 * BENCH_TICK_RATE };

typedef struct timed_run {
    bench_spread milliseconds;
    uint64_t hash;
} timed_run;

static double wall_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void share_out(void *context, vh_job_fn job, void *job_context, uint32_t count)
{
    const bench_scene *scene = context;
    pool_run(scene->workers, job, job_context, count);
}

static timed_run play(const bench_scene *scene)
{
    vh_sim *sim = bench_start_sim(scene, BENCH_TICK_RATE, 0);
    bench_play(sim, 4);
    double times[TICKS];
    for (int tick = 0; tick < TICKS; tick++) {
        double start = wall_milliseconds();
        bench_check(vh_sim_step(sim), vh_sim_error(sim));
        times[tick] = wall_milliseconds() - start;
    }
    timed_run run = {bench_summarise(times, TICKS), vh_sim_hash(sim)};
    vh_sim_destroy(sim);
    return run;
}

static timed_run time_melee(uint32_t ships, uint32_t threads)
{
    bench_scene scene;
    bench_open_hooked(&scene, 3, threads > 1 ? share_out : NULL);
    scene.workers = threads > 1 ? pool_create(threads) : NULL;
    if (threads > 1 && !scene.workers)
        bench_check(VH_ERROR_LIMIT, "cannot start the threads");
    bench_add_melee(&scene, ships, (vh_vec3){0, 0, 0});
    timed_run run = play(&scene);
    vh_world_destroy(scene.world);
    pool_destroy(scene.workers);
    return run;
}

static void print_run(uint32_t ships, uint32_t threads, const timed_run *run, const timed_run *one)
{
    const bench_spread *cost = &run->milliseconds;
    printf("%8lu%9lu%9.3f%9.3f%9.3f%9.3f%7.2f%11s\n", (unsigned long)ships, (unsigned long)threads,
           cost->mean, cost->median, cost->p99, cost->worst, one->milliseconds.mean / cost->mean,
           run->hash == one->hash ? "yes" : "NO");
    fflush(stdout);
}

void bench_threads(uint32_t ships)
{
    const uint32_t fleets[] = {ships ? ships : 100, 1000, BENCH_FLEET};
    printf("\nA melee's whole tick, from 4 to 8 s, in milliseconds of wall time\n");
    printf("%8s%9s%9s%9s%9s%9s%7s%11s\n", "ships", "threads", "mean", "median", "p99", "worst",
           "gain", "same bits");
    for (int i = 0; i < (ships ? 1 : 3); i++) {
        timed_run one = time_melee(fleets[i], 1), two = time_melee(fleets[i], 2);
        print_run(fleets[i], 1, &one, &one);
        print_run(fleets[i], 2, &two, &one);
    }
}
