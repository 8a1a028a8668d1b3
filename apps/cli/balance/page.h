/* What the pages of `balance` and `roster` share. They have no script, and fetch nothing. */
#ifndef VOIDHELM_CLI_BALANCE_PAGE_H
#define VOIDHELM_CLI_BALANCE_PAGE_H

#include <jansson.h>
#include <stdio.h>

/* Writes all up to the heading. `style` is the page's own CSS. */
void page_begin(FILE *page, const char *kind, const char *name, const char *style);

/* `before` and `after` are markup; `text` is the user's. */
void page_put(FILE *page, const char *before, const char *text, const char *after);

/* A cell of a table of the class "cards", whose rows become cards on a narrow screen. */
void page_put_cell(FILE *page, const char *heading, const char *text);

/* The report's "notes", a paragraph each. */
void page_put_notes(FILE *page, const json_t *report);

#endif
