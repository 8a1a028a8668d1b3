/* Runs a scene on two threads, through the program's own pool. */
#include "bench.h"
#include "support/pool.h"

#include <time.h>

static double wall_nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static void share_out(void *context, vh_job_fn job, void *job_context, uint32_t count)
{
    const bench_scene *scene = context;
    pool_run(scene->workers, job, job_context, count);
}

void bench_open_on_two_threads(bench_scene *scene)
{
    bench_open_hooked(scene, 3, share_out);
    scene->clock = wall_nanoseconds;
    scene->workers = pool_create(2);
    if (!scene->workers)
        bench_check(VH_ERROR_LIMIT, "cannot start the threads");
}

void bench_stop_threads(bench_scene *scene)
{
    pool_destroy(scene->workers);
}
