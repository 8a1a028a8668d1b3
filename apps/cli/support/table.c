/* Collects the cells of a table, and prints them in aligned columns. */
#include "support/table.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static bool make_room(table *listing)
{
    if (listing->count < listing->capacity)
        return true;
    size_t capacity = listing->capacity * 2 + 64;
    char **cells = realloc(listing->cells, capacity * sizeof *cells);
    if (cells) {
        listing->cells = cells;
        listing->capacity = capacity;
    }
    return cells != NULL;
}

void table_add(table *listing, const char *format, ...)
{
    char text[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    char *cell = make_room(listing) ? strdup(text) : NULL;
    if (cell)
        listing->cells[listing->count++] = cell;
    else
        listing->failed = true;
}

static void print_rows(const table *listing)
{
    size_t widths[MAX_COLUMNS] = {0};
    for (size_t i = 0; i < listing->count; i++) {
        size_t width = print_safely(NULL, listing->cells[i]);
        if (width > widths[i % listing->columns])
            widths[i % listing->columns] = width;
    }
    for (size_t i = 0; i < listing->count; i++) {
        size_t column = i % listing->columns;
        int slack = (int)(widths[column] - print_safely(NULL, listing->cells[i]));
        printf("%*s", column == 0 ? 0 : slack + 2, "");
        print_safely(stdout, listing->cells[i]);
        printf("%*s%s", column == 0 ? slack : 0, "", column + 1 == listing->columns ? "\n" : "");
    }
}

bool table_finish(table *listing)
{
    if (!listing->failed)
        print_rows(listing);
    for (size_t i = 0; i < listing->count; i++)
        free(listing->cells[i]);
    free(listing->cells);
    return !listing->failed;
}
