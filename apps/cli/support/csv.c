/* Writes cells of CSV. */
#include "support/csv.h"

#include "support/json.h"

#include <stdio.h>
#include <string.h>

/* A spreadsheet runs a cell that starts like a formula, quoted or not, unless ' comes first. */
void csv_text(const char *text)
{
    const char *start = text + strspn(text, " ");
    fputs(*start && strchr("=+-@\t\r\n", *start) ? "\"'" : "\"", stdout);
    for (; *text; text++) {
        if (*text == '"')
            putchar('"');
        putchar(*text);
    }
    putchar('"');
}

void csv_next_number(const json_t *object, const char *key)
{
    putchar(',');
    if (json_is_number(json_object_get(object, key)))
        printf("%.15g", number_at(object, key));
}
