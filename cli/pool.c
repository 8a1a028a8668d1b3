#include "pool.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

/* Waking a thread costs more than this many jobs would gain. */
enum { MOST_JOBS_ALONE = 2 };

struct pool {
    pthread_mutex_t lock;
    pthread_cond_t work_posted, all_idle;
    /* A worker joins a batch only while `job` is set, and the batch stays as it is until every
     * worker that joined has left. So one that wakes late is never waited for. */
    vh_job_fn job;
    void *job_context;
    uint32_t count;
    atomic_uint_fast64_t next;
    uint64_t batch;
    uint32_t busy;
    bool closing;
    uint32_t worker_count;
    pthread_t threads[MAX_THREADS];
};

static void take_jobs(pool *workers, vh_job_fn job)
{
    for (;;) {
        uint64_t index = atomic_fetch_add_explicit(&workers->next, 1, memory_order_relaxed);
        if (index >= workers->count)
            return;
        job(workers->job_context, (uint32_t)index);
    }
}

static void *work(void *context)
{
    pool *workers = context;
    uint64_t joined = 0;
    pthread_mutex_lock(&workers->lock);
    while (!workers->closing) {
        vh_job_fn job = workers->job;
        if (!job || joined == workers->batch) {
            pthread_cond_wait(&workers->work_posted, &workers->lock);
            continue;
        }
        joined = workers->batch;
        workers->busy++;
        pthread_mutex_unlock(&workers->lock);
        take_jobs(workers, job);
        pthread_mutex_lock(&workers->lock);
        if (--workers->busy == 0)
            pthread_cond_signal(&workers->all_idle);
    }
    pthread_mutex_unlock(&workers->lock);
    return NULL;
}

void pool_run(void *context, vh_job_fn job, void *job_context, uint32_t count)
{
    pool *workers = context;
    if (count <= MOST_JOBS_ALONE) {
        for (uint32_t i = 0; i < count; i++)
            job(job_context, i);
        return;
    }
    pthread_mutex_lock(&workers->lock);
    workers->job = job;
    workers->job_context = job_context;
    workers->count = count;
    atomic_store_explicit(&workers->next, 0, memory_order_relaxed);
    workers->batch++;
    pthread_mutex_unlock(&workers->lock);
    for (uint32_t i = 0; i < workers->worker_count && i + 1 < count; i++)
        pthread_cond_signal(&workers->work_posted);

    take_jobs(workers, job);

    pthread_mutex_lock(&workers->lock);
    workers->job = NULL;
    while (workers->busy > 0)
        pthread_cond_wait(&workers->all_idle, &workers->lock);
    pthread_mutex_unlock(&workers->lock);
}

pool *pool_create(uint32_t threads)
{
    pool *workers = calloc(1, sizeof *workers);
    if (!workers)
        return NULL;
    pthread_mutex_init(&workers->lock, NULL);
    pthread_cond_init(&workers->work_posted, NULL);
    pthread_cond_init(&workers->all_idle, NULL);

    /* Workers inherit this mask, which leaves Ctrl-C to the thread that owns the output files. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    int error = 0;
    while (!error && workers->worker_count + 1 < threads && workers->worker_count < MAX_THREADS) {
        error = pthread_create(&workers->threads[workers->worker_count], NULL, work, workers);
        workers->worker_count += error == 0;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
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
    pthread_mutex_lock(&workers->lock);
    workers->closing = true;
    pthread_cond_broadcast(&workers->work_posted);
    pthread_mutex_unlock(&workers->lock);
    for (uint32_t i = 0; i < workers->worker_count; i++)
        pthread_join(workers->threads[i], NULL);
    pthread_cond_destroy(&workers->all_idle);
    pthread_cond_destroy(&workers->work_posted);
    pthread_mutex_destroy(&workers->lock);
    free(workers);
}
