/* A table whose columns line up on a terminal: names to the left, and the rest to the right. */
#ifndef VOIDHELM_CLI_SUPPORT_TABLE_H
#define VOIDHELM_CLI_SUPPORT_TABLE_H

#include "support/text.h"

#include <stdbool.h>

enum { MAX_COLUMNS = 40 };

/* Set `columns`, and zero the rest. */
typedef struct table {
    size_t columns;
    char **cells;
    size_t count, capacity;
    bool failed;
} table;

/* Adds the next cell; rows fill from the left. */
void table_add(table *listing, const char *format, ...) PRINTF_LIKE(2);

/* Prints it on standard output and frees it. Returns false if memory ran out while it was made. */
bool table_finish(table *listing);

#endif
