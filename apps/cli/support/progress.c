/* Draws the progress bar. */
#include "support/progress.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { BAR_WIDTH = 24 };
static const double first_draw_delay = 0.5, redraw_interval = 0.1; /* seconds */

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

progress progress_start(double total, const char *unit)
{
    const char *terminal = getenv("TERM");
    bool wanted = total > 0 && isatty(STDERR_FILENO) && !(terminal && !strcmp(terminal, "dumb"));
    return (progress){total, unit, now() + first_draw_delay, wanted, false};
}

void progress_update(progress *bar, double done)
{
    if (!bar->wanted || now() < bar->next_draw)
        return;
    char cells[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++)
        cells[i] = (i + 1) * bar->total <= done * BAR_WIDTH ? '#' : '-';
    fprintf(stderr, "\r[%s] %.1f of %.15g %s\033[K", cells, done, bar->total, bar->unit);
    bar->next_draw = now() + redraw_interval;
    bar->shown = true;
}

void progress_end(progress *bar)
{
    if (bar->shown)
        fputs("\r\033[K", stderr);
    bar->shown = false;
}
