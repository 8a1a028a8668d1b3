/* Writes a study's report for a terminal, a spreadsheet or a browser. */
#ifndef VOIDHELM_CLI_BALANCE_FORMATS_H
#define VOIDHELM_CLI_BALANCE_FORMATS_H

#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>

/* On standard output. Returns false if memory ran out. */
bool print_study_tables(const json_t *report);
void print_study_csv(const json_t *report);

/* On standard output, each after an empty line: one text, and a report's "notes". */
void print_paragraph(const char *text);
void print_notes(const json_t *report);

void write_study_html(FILE *page, const json_t *report);

#endif
