/* Threads, mutexes and condition variables. C11 has them, but macOS and MinGW lack its header. */
#ifndef VOIDHELM_CLI_SYSTEM_THREADS_H
#define VOIDHELM_CLI_SYSTEM_THREADS_H

#include <stdbool.h>
#include <stdint.h>

#ifdef _WIN32
/* A HANDLE, an SRWLOCK and a CONDITION_VARIABLE, spelt without windows.h and its many names. */
typedef void *thread_handle, *mutex, *condition_variable;
#else
#include <pthread.h>
typedef pthread_t thread_handle;
typedef pthread_mutex_t mutex;
typedef pthread_cond_t condition_variable;
#endif

/* Set `run` and `context`. It must stay where it is until it has been joined. */
typedef struct thread {
    void (*run)(void *context);
    void *context;
    thread_handle handle;
} thread;

/* Returns 0 or an errno. The new thread takes no signals. */
int thread_start(thread *worker);
void thread_join(thread *worker);
void thread_yield(void);

/* At least 1. */
uint32_t count_cores(void);

void mutex_init(mutex *lock);
void mutex_destroy(mutex *lock);
void mutex_lock(mutex *lock);
bool mutex_try_lock(mutex *lock);
void mutex_unlock(mutex *lock);

void condition_init(condition_variable *event);
void condition_destroy(condition_variable *event);
void condition_wait(condition_variable *event, mutex *lock);
void condition_signal(condition_variable *event);
void condition_broadcast(condition_variable *event);

#endif
