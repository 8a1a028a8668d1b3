/* A roster's results: the JSON that --json prints, and the other formats, which are made from it.
 */
#ifndef VOIDHELM_CLI_ROSTER_REPORT_H
#define VOIDHELM_CLI_ROSTER_REPORT_H

#include "balance/columns.h"
#include "roster/pricing.h"

/* Null if there is no memory. */
json_t *roster_report(const roster *all, const matrix *round, const pricing *fair);

/* On standard output. Returns false if memory ran out. */
bool print_roster_tables(const json_t *report);
void print_roster_csv(const json_t *report);

void write_roster_html(FILE *page, const json_t *report);

const char *roster_name(const json_t *report, size_t index);
const json_t *roster_cell(const json_t *report, size_t row, size_t opponent);

phrase roster_phrase(const json_t *report);   /* "20 battles for each pair, ..." */
phrase fair_cost_phrase(const json_t *entry); /* of one of its "standings": "12.5" or "-" */
const char *verdict_words(const json_t *entry);

#endif
