/* A parallel_for for the portable battle. Its threads share no counter, because one could order
 * their work and so hide a race. */
#include "battle.h"

#ifdef THREADS
#include <pthread.h>
#include <stdlib.h>

enum { THREAD_COUNT = 4 };

typedef struct share {
    vh_job_fn job;
    void *job_context;
    uint32_t first, count;
} share;

/* Threads take no turns at a common counter, which could order their work and so hide a race. */
static void *run_share(void *given)
{
    const share *mine = given;
    for (uint32_t i = mine->first; i < mine->count; i += THREAD_COUNT)
        mine->job(mine->job_context, i);
    return NULL;
}

void share_jobs(void *context, vh_job_fn job, void *job_context, uint32_t count)
{
    (void)context;
    pthread_t threads[THREAD_COUNT];
    share shares[THREAD_COUNT];
    uint32_t used = count < THREAD_COUNT ? count : THREAD_COUNT;
    for (uint32_t i = 0; i < used; i++) {
        shares[i] = (share){job, job_context, i, count};
        if (pthread_create(&threads[i], NULL, run_share, &shares[i]) != 0)
            abort();
    }
    for (uint32_t i = 0; i < used; i++)
        pthread_join(threads[i], NULL);
}
#else
void share_jobs(void *context, vh_job_fn job, void *job_context, uint32_t count)
{
    (void)context;
    while (count > 0)
        job(job_context, --count);
}
#endif
