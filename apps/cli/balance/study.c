/* Runs a study's battles on a thread pool. */
#include "balance/study.h"

#include "balance/measure.h"
#include "support/batch.h"
#include "support/text.h"

#include <stdlib.h>

exit_status study_out_of_memory(void)
{
    complain("there is no memory for these battles");
    return EXIT_FAILED;
}

exit_status study_allocate(study *work, uint32_t runs, uint32_t capacity)
{
    work->variants = calloc(capacity, sizeof *work->variants);
    work->outcomes = calloc((size_t)runs * capacity, sizeof *work->outcomes);
    if (!work->variants || !work->outcomes)
        return study_out_of_memory();
    work->runs = runs;
    return EXIT_DONE;
}

typedef struct study_jobs {
    study *work;
    uint32_t *battles; /* indices into its outcomes */
    batch all;
} study_jobs;

static void run_battle(void *context, uint32_t job)
{
    study_jobs *jobs = context;
    if (atomic_load(&jobs->all.failed))
        return;
    uint32_t index = jobs->battles[job];
    variant *setup = &jobs->work->variants[index / jobs->work->runs];
    battle_plan plan = setup->plan;
    plan.seed += index % jobs->work->runs;
    plan.report = MEASURED_EVENTS;

    battle fight;
    tally totals = {0};
    bool started = battle_start(&fight, setup->scenario, &plan) == EXIT_DONE;
    vh_status status = started ? measure_battle(&fight, &totals) : VH_OK;
    if (started)
        jobs->work->outcomes[index] =
            (battle_outcome){(int64_t)(vh_sim_time(fight.sim) * 1e6 + 0.5),
                             vh_sim_outcome(fight.sim), vh_id_index(vh_sim_winner(fight.sim))};
    battle_end(&fight);

    mutex_lock(&jobs->all.lock);
    if (status == VH_OK && !tally_add(&setup->totals, &totals))
        status = VH_ERROR_MEMORY;
    mutex_unlock(&jobs->all.lock);
    tally_release(&totals);
    const char *failure = status == VH_OK ? NULL : vh_status_text(status);
    batch_count(&jobs->all, plan.seed, started ? failure : "it could not start");
}

static uint32_t list_unfought(const study *work, shard part, uint32_t *battles)
{
    uint32_t count = 0;
    for (uint32_t i = part.number - 1; i < work->runs * work->variant_count; i += part.count)
        if (i % work->runs < work->variants[i / work->runs].runs &&
            work->outcomes[i].outcome == VH_SIM_RUNNING)
            battles[count++] = i;
    return count;
}

exit_status study_run(study *work, shard part, uint32_t threads)
{
    size_t most = work->runs * work->variant_count / part.count + 1;
    study_jobs jobs = {.work = work, .battles = calloc(most, sizeof *jobs.battles)};
    if (!jobs.battles)
        return study_out_of_memory();
    uint32_t count = list_unfought(work, part, jobs.battles);
    exit_status status = batch_start(&jobs.all, threads, count);
    if (status == EXIT_DONE) {
        pool_run(jobs.all.workers, run_battle, &jobs, count);
        status = batch_end(&jobs.all);
    }
    free(jobs.battles);
    return status;
}

exit_status study_open_output(const study *work, output *file, const char *path)
{
    if (work->base && protect_inputs(work->base, path) != EXIT_DONE)
        return EXIT_BAD_INPUT;
    return output_open(file, path);
}

void study_release(study *work)
{
    for (uint32_t i = 0; i < work->variant_count; i++) {
        tally_release(&work->variants[i].totals);
        if (work->variants[i].scenario != work->base)
            vh_scenario_destroy(work->variants[i].scenario);
    }
    vh_scenario_destroy(work->base);
    free(work->variants);
    free(work->outcomes);
    json_decref(work->about);
    json_decref(work->file);
    *work = (study){0};
}
