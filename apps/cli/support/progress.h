/* A progress bar on standard error, shown only on a terminal and only once the work proves long. */
#ifndef VOIDHELM_CLI_SUPPORT_PROGRESS_H
#define VOIDHELM_CLI_SUPPORT_PROGRESS_H

#include <stdbool.h>

typedef struct progress {
    double total;
    const char *unit;
    double next_draw; /* on the monotonic clock */
    bool wanted;
    int columns; /* that it has drawn on */
} progress;

progress progress_start(double total, const char *unit);

/* Cheap enough to call for every tick. */
void progress_update(progress *bar, double done);

/* Wipes the bar away; do so before printing anything else. */
void progress_end(progress *bar);

#endif
