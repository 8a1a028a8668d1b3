/* Runs a study's battles on a thread pool. */
#include "balance/study.h"

#include "balance/measure.h"
#include "support/progress.h"
#include "support/text.h"

#include <errno.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

exit_status study_out_of_memory(void)
{
    complain("there is no memory for these battles");
    return EXIT_FAILED;
}

exit_status study_allocate(study *work, uint32_t runs, uint32_t variant_count)
{
    work->variants = calloc(variant_count, sizeof *work->variants);
    work->outcomes = calloc((size_t)runs * variant_count, sizeof *work->outcomes);
    if (!work->variants || !work->outcomes)
        return study_out_of_memory();
    work->runs = runs;
    work->variant_count = variant_count;
    return EXIT_DONE;
}

typedef struct batch {
    study *work;
    shard part;
    atomic_bool failed;
    pthread_mutex_t lock; /* of the totals, and of what follows */
    progress bar;
    uint32_t done;
} batch;

static void run_battle(void *context, uint32_t job)
{
    batch *all = context;
    if (atomic_load(&all->failed))
        return;
    uint32_t index = job * all->part.count + all->part.number - 1;
    variant *setup = &all->work->variants[index / all->work->runs];
    battle_plan plan = setup->plan;
    plan.seed += index % all->work->runs;
    plan.report = MEASURED_EVENTS;

    battle fight;
    tally totals = {0};
    bool started = battle_start(&fight, setup->scenario, &plan) == EXIT_DONE;
    vh_status status = started ? measure_battle(&fight, &totals) : VH_OK;
    if (started)
        all->work->outcomes[index] =
            (battle_outcome){(int64_t)(vh_sim_time(fight.sim) * 1e6 + 0.5),
                             vh_sim_outcome(fight.sim), vh_id_index(vh_sim_winner(fight.sim))};
    battle_end(&fight);

    pthread_mutex_lock(&all->lock);
    if (status == VH_OK && !tally_add(&setup->totals, &totals))
        status = VH_ERROR_MEMORY;
    if (started && status == VH_OK) {
        progress_update(&all->bar, ++all->done);
    } else if (!atomic_exchange(&all->failed, true)) {
        progress_end(&all->bar);
        complain("the battle with seed %" PRIu64 " failed: %s", plan.seed,
                 started ? vh_status_text(status) : "it could not start");
    }
    pthread_mutex_unlock(&all->lock);
    tally_release(&totals);
}

exit_status study_run(study *work, shard part, uint32_t threads)
{
    uint32_t jobs = (work->runs * work->variant_count + part.count - part.number) / part.count;
    pool *workers = pool_create(threads < jobs ? threads : jobs);
    if (!workers) {
        complain("cannot start %u threads: %s", threads, strerror(errno));
        return EXIT_FAILED;
    }
    batch all = {.work = work, .part = part, .bar = progress_start(jobs, "battles")};
    pthread_mutex_init(&all.lock, NULL);
    pool_run(workers, run_battle, &all, jobs);
    progress_end(&all.bar);
    pthread_mutex_destroy(&all.lock);
    pool_destroy(workers);
    return atomic_load(&all.failed) ? EXIT_FAILED : EXIT_DONE;
}

void study_release(study *work)
{
    for (uint32_t i = 0; i < work->variant_count; i++) {
        tally_release(&work->variants[i].totals);
        vh_scenario_destroy(work->variants[i].scenario);
    }
    free(work->variants);
    free(work->outcomes);
    json_decref(work->about);
    json_decref(work->file);
    *work = (study){0};
}
