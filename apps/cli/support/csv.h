/* Cells of CSV on standard output, which a spreadsheet can open safely. */
#ifndef VOIDHELM_CLI_SUPPORT_CSV_H
#define VOIDHELM_CLI_SUPPORT_CSV_H

#include <jansson.h>

void csv_text(const char *text);

/* A comma, and then the object's number of that key, if it has one. */
void csv_next_number(const json_t *object, const char *key);

#endif
