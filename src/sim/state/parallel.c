/* Splits a loop into chunks for the host's parallel_for hook. */
#include "sim/state/parallel.h"

typedef struct sim_job {
    vh_sim *sim;
    sim_work_fn work;
    uint32_t count;
} sim_job;

static void run_chunk(void *context, uint32_t chunk)
{
    const sim_job *job = context;
    uint32_t begin = chunk * SIM_CHUNK;
    job->work(job->sim, begin, job->count - begin > SIM_CHUNK ? begin + SIM_CHUNK : job->count);
}

void vhs_for_chunks(vh_sim *sim, uint32_t count, sim_work_fn work)
{
    sim_job job = {sim, work, count};
    uint32_t chunks = count / SIM_CHUNK + (count % SIM_CHUNK != 0);
    if (sim->host.parallel_for && chunks > 1) {
        sim->host.parallel_for(sim->host.context, run_chunk, &job, chunks);
        return;
    }
    for (uint32_t chunk = 0; chunk < chunks; chunk++)
        run_chunk(&job, chunk);
}
