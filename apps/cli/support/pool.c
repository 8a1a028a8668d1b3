/* A thread pool with work stealing. */
#include "support/pool.h"

#include "system/threads.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

/* Waking a thread costs more than this many jobs would gain. */
enum { MAX_SERIAL_JOBS = 2 };

/* A tick is about ten batches with short gaps, and a sleeping thread wakes too late for a short
 * batch. So a waiting thread yields this many times before it sleeps. That is a few milliseconds,
 * which covers the gaps in a tick of 100,000 ships. */
enum { POLLS = 10000 };

/* Tries at the lock, before a thread sleeps for it. */
enum { LOCK_TRIES = 1500 };

enum { CACHE_LINE = 64 };

/* Each thread begins with the same range of every batch, so that its data stay in that core's
 * cache, and then helps with the others'. A cursor has a cache line to itself. */
typedef struct cursor {
    atomic_uint_fast64_t next;
    char padding[CACHE_LINE];
} cursor;

struct pool {
    mutex lock;
    condition_variable work_posted, all_idle;
    /* A worker joins a batch only while `job` is set, and the batch stays as it is until every
     * worker that joined has left. So one that wakes late is never waited for. */
    vh_job_fn job;
    void *job_context;
    uint32_t count;
    atomic_uint_fast64_t batch; /* these two change under the lock, and are polled without it */
    atomic_uint busy;
    bool closing;
    uint32_t worker_count, slots_taken;
    cursor cursors[MAX_THREADS + 1];
    thread threads[MAX_THREADS];
};

/* Spins first, because the lock is held too briefly to be worth sleeping for. */
static void take_lock(pool *workers)
{
    for (uint32_t i = 0; i < LOCK_TRIES; i++) {
        if (mutex_try_lock(&workers->lock))
            return;
    }
    mutex_lock(&workers->lock);
}

static uint64_t range_start(const pool *workers, uint32_t slot)
{
    return (uint64_t)workers->count * slot / (workers->worker_count + 1);
}

static void take_jobs(pool *workers, vh_job_fn job, uint32_t own_slot)
{
    for (uint32_t turn = 0; turn <= workers->worker_count; turn++) {
        uint32_t slot = (own_slot + turn) % (workers->worker_count + 1);
        atomic_uint_fast64_t *next = &workers->cursors[slot].next;
        uint64_t index, end = range_start(workers, slot + 1);
        while ((index = atomic_fetch_add_explicit(next, 1, memory_order_relaxed)) < end)
            job(workers->job_context, (uint32_t)index);
    }
}

/* The lock is held before and after. */
static void await_batch(pool *workers, uint64_t last)
{
    mutex_unlock(&workers->lock);
    for (uint32_t i = 0; i < POLLS && workers->batch == last; i++)
        thread_yield();
    take_lock(workers);
    while (workers->batch == last && !workers->closing)
        condition_wait(&workers->work_posted, &workers->lock);
}

static void work(void *context)
{
    pool *workers = context;
    uint64_t seen = 0;
    mutex_lock(&workers->lock);
    uint32_t slot = ++workers->slots_taken;
    while (!workers->closing) {
        await_batch(workers, seen);
        seen = workers->batch;
        vh_job_fn job = workers->job;
        if (!job)
            continue;
        workers->busy++;
        mutex_unlock(&workers->lock);
        take_jobs(workers, job, slot);
        take_lock(workers);
        if (--workers->busy == 0)
            condition_signal(&workers->all_idle);
    }
    mutex_unlock(&workers->lock);
}

void pool_run(void *context, vh_job_fn job, void *job_context, uint32_t count)
{
    pool *workers = context;
    if (count <= MAX_SERIAL_JOBS) {
        for (uint32_t i = 0; i < count; i++)
            job(job_context, i);
        return;
    }
    take_lock(workers);
    workers->job = job;
    workers->job_context = job_context;
    workers->count = count;
    for (uint32_t slot = 0; slot <= workers->worker_count; slot++)
        atomic_store_explicit(&workers->cursors[slot].next, range_start(workers, slot),
                              memory_order_relaxed);
    workers->batch++;
    mutex_unlock(&workers->lock);
    for (uint32_t i = 0; i < workers->worker_count && i + 1 < count; i++)
        condition_signal(&workers->work_posted);

    take_jobs(workers, job, 0);

    for (uint32_t i = 0; i < POLLS && workers->busy > 0; i++)
        thread_yield();
    take_lock(workers);
    workers->job = NULL;
    while (workers->busy > 0)
        condition_wait(&workers->all_idle, &workers->lock);
    mutex_unlock(&workers->lock);
}

pool *pool_create(uint32_t threads)
{
    pool *workers = calloc(1, sizeof *workers);
    if (!workers)
        return NULL;
    mutex_init(&workers->lock);
    condition_init(&workers->work_posted);
    condition_init(&workers->all_idle);
    int error = 0;
    while (!error && workers->worker_count + 1 < threads && workers->worker_count < MAX_THREADS) {
        thread *worker = &workers->threads[workers->worker_count];
        *worker = (thread){.run = work, .context = workers};
        error = thread_start(worker);
        workers->worker_count += error == 0;
    }
    if (!error)
        return workers;
    pool_destroy(workers);
    errno = error;
    return NULL;
}

void pool_destroy(pool *workers)
{
    if (!workers)
        return;
    mutex_lock(&workers->lock);
    workers->closing = true;
    workers->batch++; /* ends the polling, which takes very long on a busy machine */
    condition_broadcast(&workers->work_posted);
    mutex_unlock(&workers->lock);
    for (uint32_t i = 0; i < workers->worker_count; i++)
        thread_join(&workers->threads[i]);
    condition_destroy(&workers->all_idle);
    condition_destroy(&workers->work_posted);
    mutex_destroy(&workers->lock);
    free(workers);
}
