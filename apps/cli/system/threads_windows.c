/* Threads on Windows. */
#include "system/threads.h"

#ifdef _WIN32
#include <errno.h>
#include <windows.h>

static DWORD WINAPI enter(void *context)
{
    thread *worker = context;
    worker->run(worker->context);
    return 0;
}

int thread_start(thread *worker)
{
    worker->handle = CreateThread(NULL, 0, enter, worker, 0, NULL);
    return worker->handle ? 0 : EAGAIN;
}

void thread_join(thread *worker)
{
    WaitForSingleObject(worker->handle, INFINITE);
    CloseHandle(worker->handle);
}

void thread_yield(void)
{
    SwitchToThread();
}

uint32_t count_cores(void)
{
    SYSTEM_INFO machine;
    GetSystemInfo(&machine);
    return machine.dwNumberOfProcessors;
}

void mutex_init(mutex *lock)
{
    InitializeSRWLock((SRWLOCK *)lock);
}

void mutex_destroy(mutex *lock)
{
    (void)lock; /* it holds no resource */
}

void mutex_lock(mutex *lock)
{
    AcquireSRWLockExclusive((SRWLOCK *)lock);
}

bool mutex_try_lock(mutex *lock)
{
    return TryAcquireSRWLockExclusive((SRWLOCK *)lock);
}

void mutex_unlock(mutex *lock)
{
    ReleaseSRWLockExclusive((SRWLOCK *)lock);
}

void condition_init(condition_variable *event)
{
    InitializeConditionVariable((CONDITION_VARIABLE *)event);
}

void condition_destroy(condition_variable *event)
{
    (void)event; /* it holds no resource */
}

void condition_wait(condition_variable *event, mutex *lock)
{
    SleepConditionVariableSRW((CONDITION_VARIABLE *)event, (SRWLOCK *)lock, INFINITE, 0);
}

void condition_signal(condition_variable *event)
{
    WakeConditionVariable((CONDITION_VARIABLE *)event);
}

void condition_broadcast(condition_variable *event)
{
    WakeAllConditionVariable((CONDITION_VARIABLE *)event);
}
#endif
