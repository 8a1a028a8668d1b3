/* Draws the progress bar. */
#include "support/progress.h"

#include "system/process.h"

#include <stdio.h>

enum { BAR_WIDTH = 24 };
static const double first_draw_delay = 0.5, redraw_interval = 0.1; /* seconds */

progress progress_start(double total, const char *unit)
{
    bool wanted = total > 0 && is_terminal(stderr);
    return (progress){total, unit, monotonic_time() + first_draw_delay, wanted, 0};
}

/* Covers the last line with spaces, since not every console knows the escape code for erasing.
 * Returns the columns that are now drawn on. */
static int draw_line(const char *line, int columns)
{
    int written = fprintf(stderr, "\r%-*s", columns, line);
    fflush(stderr);
    return written > 0 ? written - 1 : 0;
}

void progress_update(progress *bar, double done)
{
    if (!bar->wanted || monotonic_time() < bar->next_draw)
        return;
    char cells[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++)
        cells[i] = (i + 1) * bar->total <= done * BAR_WIDTH ? '#' : '-';
    char line[128];
    snprintf(line, sizeof line, "[%s] %.1f of %.15g %s", cells, done, bar->total, bar->unit);
    bar->columns = draw_line(line, bar->columns);
    bar->next_draw = monotonic_time() + redraw_interval;
}

void progress_end(progress *bar)
{
    if (bar->columns) {
        draw_line("", bar->columns);
        draw_line("", 0);
    }
    bar->columns = 0;
}
