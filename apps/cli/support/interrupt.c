/* Holds back SIGINT and SIGTERM until the command is ready for them. */
#include "support/interrupt.h"

#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

static const int signals[] = {SIGINT, SIGTERM};
enum { SIGNAL_COUNT = sizeof signals / sizeof *signals };

static struct sigaction earlier[SIGNAL_COUNT];
static atomic_int pending;

static void note_signal(int number)
{
    atomic_store(&pending, number);
}

void defer_interrupts(void)
{
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < SIGNAL_COUNT; i++)
        if (sigaction(signals[i], NULL, &earlier[i]) == 0 && earlier[i].sa_handler != SIG_IGN)
            sigaction(signals[i], &action, NULL);
}

bool is_interrupted(void)
{
    return atomic_load(&pending) != 0;
}

void deliver_interrupts(void)
{
    for (size_t i = 0; i < SIGNAL_COUNT; i++)
        sigaction(signals[i], &earlier[i], NULL);
    if (is_interrupted())
        raise(atomic_load(&pending));
}
