/* Threads on Linux and macOS. */
#include "system/threads.h"

#ifndef _WIN32
#include <sched.h>
#include <signal.h>
#include <unistd.h>

static void *enter(void *context)
{
    thread *worker = context;
    worker->run(worker->context);
    return NULL;
}

int thread_start(thread *worker)
{
    /* The thread inherits this mask, which leaves Ctrl-C to the one that owns the output files. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    int error = pthread_create(&worker->handle, NULL, enter, worker);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return error;
}

void thread_join(thread *worker)
{
    pthread_join(worker->handle, NULL);
}

void thread_yield(void)
{
    sched_yield();
}

uint32_t count_cores(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores < 1 ? 1 : (uint32_t)cores;
}

void mutex_init(mutex *lock)
{
    pthread_mutex_init(lock, NULL);
}

void mutex_destroy(mutex *lock)
{
    pthread_mutex_destroy(lock);
}

void mutex_lock(mutex *lock)
{
    pthread_mutex_lock(lock);
}

bool mutex_try_lock(mutex *lock)
{
    return pthread_mutex_trylock(lock) == 0;
}

void mutex_unlock(mutex *lock)
{
    pthread_mutex_unlock(lock);
}

void condition_init(condition_variable *event)
{
    pthread_cond_init(event, NULL);
}

void condition_destroy(condition_variable *event)
{
    pthread_cond_destroy(event);
}

void condition_wait(condition_variable *event, mutex *lock)
{
    pthread_cond_wait(event, lock);
}

void condition_signal(condition_variable *event)
{
    pthread_cond_signal(event);
}

void condition_broadcast(condition_variable *event)
{
    pthread_cond_broadcast(event);
}
#endif
