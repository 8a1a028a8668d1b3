/* Fights many battles on a thread pool, behind one progress bar, and stops at the first failure. */
#ifndef VOIDHELM_CLI_SUPPORT_BATCH_H
#define VOIDHELM_CLI_SUPPORT_BATCH_H

#include "support/command.h"
#include "support/pool.h"
#include "support/progress.h"
#include "system/threads.h"

#include <stdatomic.h>

/* The row of --threads in the flags of a command that fights many battles. */
#define ALL_CORES_FLAG                                                                             \
    {                                                                                              \
        "threads", FLAG_WHOLE, "N", "Use N threads (default all cores); the result is the same",   \
            .least = 1, .most = MAX_THREADS                                                        \
    }

uint32_t threads_or_all_cores(const flag_value *threads);

typedef struct batch {
    pool *workers;
    atomic_bool failed; /* a job that finds this set does nothing */
    mutex lock;         /* of what follows; a job may take it for totals of its own */
    progress bar;
    uint32_t done;
} batch;

/* Then hand the jobs to pool_run() with `workers`, in one call or in many. */
exit_status batch_start(batch *all, uint32_t threads, uint32_t battles);

/* Each job ends with this. `failure` is null, or says why the battle failed. */
void batch_count(batch *all, uint64_t seed, const char *failure);

/* Returns EXIT_FAILED if a battle failed. */
exit_status batch_end(batch *all);

#endif
