/* A thread pool for a world's parallel_for hook. */
#ifndef VOIDHELM_CLI_SUPPORT_POOL_H
#define VOIDHELM_CLI_SUPPORT_POOL_H

#include "voidhelm/world.h"

enum { MAX_THREADS = 256 };

typedef struct pool pool;

/* `threads` counts the caller's own. Returns null, with errno set, if they cannot be started. */
pool *pool_create(uint32_t threads);

/* Accepts null. */
void pool_destroy(pool *workers);

/* A vh_parallel_for_fn, whose context is the pool. It takes one call at a time. */
void pool_run(void *context, vh_job_fn job, void *job_context, uint32_t count);

#endif
