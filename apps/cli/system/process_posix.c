/* The program's surroundings on Linux and macOS. */
#include "system/process.h"

#ifndef _WIN32
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

/* Twice glibc's starting threshold. Setting any value stops it from raising the threshold. */
enum { MMAP_THRESHOLD = 256 * 1024 };

static void (*before_dying)(void);
static sigset_t usual_mask;
static atomic_bool is_deferring;
static atomic_int deferred_signal;

static void take_signal(int number)
{
    if (is_deferring && (number == SIGINT || number == SIGTERM)) {
        deferred_signal = number;
        return;
    }
    before_dying();
    /* Raising the signal again, unlike exiting, also stops a shell loop that runs this program. */
    signal(number, SIG_DFL);
    raise(number);
}

/* Left to itself, glibc moves ever larger blocks into its heap, where the arrays that a large fleet
 * outgrows stay resident. */
static void map_large_blocks(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, MMAP_THRESHOLD);
#endif
}

bool process_start(int *argc, char ***argv, void (*clean_up)(void))
{
    (void)argc;
    (void)argv;
    map_large_blocks();
    before_dying = clean_up;
    static const int fatal[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU};
    struct sigaction action = {.sa_handler = take_signal, .sa_flags = SA_RESTART}, before;
    sigfillset(&action.sa_mask);
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++)
        if (sigaction(fatal[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(fatal[i], &action, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return true;
}

void block_signals(void)
{
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &usual_mask);
}

void unblock_signals(void)
{
    pthread_sigmask(SIG_SETMASK, &usual_mask, NULL);
}

void defer_interrupts(void)
{
    is_deferring = true;
}

bool is_interrupted(void)
{
    return deferred_signal != 0;
}

void deliver_interrupts(void)
{
    is_deferring = false;
    if (is_interrupted())
        raise(deferred_signal);
}

bool is_terminal(FILE *stream)
{
    const char *terminal = getenv("TERM");
    return isatty(fileno(stream)) && !(terminal && strcmp(terminal, "dumb") == 0);
}

char *quote_for_shell(const char *word)
{
    static const char quote[] = "'\\''";
    if (word[strspn(word, PLAIN_IN_ANY_SHELL ",")] == '\0')
        return strdup(word);
    char *quoted = calloc(strlen(word) + 1, sizeof quote), *end = quoted;
    if (!quoted)
        return NULL;
    *end++ = '\'';
    for (; *word; word++) {
        if (*word == '\'')
            end = stpcpy(end, quote);
        else
            *end++ = *word;
    }
    *end = '\'';
    return quoted;
}

double monotonic_time(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

void trim_heap(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}
#endif
