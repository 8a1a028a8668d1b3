#include "table.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static bool make_room(table *grid)
{
    if (grid->count < grid->capacity)
        return true;
    size_t capacity = grid->capacity * 2 + 64;
    char **cells = realloc(grid->cells, capacity * sizeof *cells);
    if (cells) {
        grid->cells = cells;
        grid->capacity = capacity;
    }
    return cells != NULL;
}

void table_add(table *grid, const char *format, ...)
{
    char text[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    char *cell = make_room(grid) ? strdup(text) : NULL;
    if (cell)
        grid->cells[grid->count++] = cell;
    else
        grid->failed = true;
}

static void print_rows(const table *grid)
{
    size_t widths[MAX_COLUMNS] = {0};
    for (size_t i = 0; i < grid->count; i++) {
        size_t width = print_safely(NULL, grid->cells[i]);
        if (width > widths[i % grid->columns])
            widths[i % grid->columns] = width;
    }
    for (size_t i = 0; i < grid->count; i++) {
        size_t column = i % grid->columns;
        int slack = (int)(widths[column] - print_safely(NULL, grid->cells[i]));
        printf("%*s", column == 0 ? 0 : slack + 2, "");
        print_safely(stdout, grid->cells[i]);
        printf("%*s%s", column == 0 ? slack : 0, "", column + 1 == grid->columns ? "\n" : "");
    }
}

bool table_finish(table *grid)
{
    if (!grid->failed)
        print_rows(grid);
    for (size_t i = 0; i < grid->count; i++)
        free(grid->cells[i]);
    free(grid->cells);
    return !grid->failed;
}
