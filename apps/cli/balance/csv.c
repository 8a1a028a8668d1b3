/* A study's report as one table: a row for each faction, class and weapon of each variant. */
#include "support/csv.h"
#include "balance/columns.h"
#include "balance/formats.h"

#include <stdlib.h>
#include <string.h>

/* A spreadsheet shows and saves a longer whole number rounded, as 1.23457E+11. */
enum { MOST_KEPT_DIGITS = 11 };

/* A seed is useless unless it is exact, so a long one becomes text. */
static void put_digits(const char *digits)
{
    printf(strlen(digits) > MOST_KEPT_DIGITS ? "\"'%s\"" : "%s", digits);
}

static void put_varied(const char *text)
{
    char *end;
    strtod(text, &end);
    if (text[strspn(text, "0123456789")] == '\0')
        put_digits(text);
    else if (*end == '\0' && text[strspn(text, "0123456789+-.eE")] == '\0')
        fputs(text, stdout);
    else
        csv_text(text);
}

static void put_break_even(const json_t *report)
{
    const json_t *search = json_object_get(report, "break_even_search");
    if (!search)
        return;
    csv_next_number(report, "break_even");
    csv_next_number(search, "low");
    csv_next_number(search, "high");
    putchar(',');
    csv_text(text_at(search, "reason"));
}

static void put_row(const json_t *report, const json_t *figures, const char *kind,
                    const json_t *row)
{
    json_t *values = json_object_get(figures, "values"), *value;
    const char *path;
    json_object_foreach(values, path, value)
    {
        put_varied(text_at(values, path));
        putchar(',');
    }
    printf("%s,", kind);
    csv_text(text_at(row, "faction"));
    putchar(',');
    csv_text(text_at(row, "name"));
    csv_next_number(figures, "runs");
    const json_t *wins = json_object_get(row, "wins"), *length = json_object_get(figures, "length");
    csv_next_number(wins, "count");
    csv_next_number(wins, "rate");
    csv_next_number(wins, "low");
    csv_next_number(wins, "high");
    csv_next_number(json_object_get(figures, "draws"), "count");
    csv_next_number(json_object_get(figures, "timeouts"), "count");
    csv_next_number(length, "mean");
    csv_next_number(length, "median");
    for (const column *field = study_columns; field->key; field++)
        csv_next_number(row, field->key);
    putchar(',');
    put_digits(text_at(json_object_get(figures, "typical"), "seed"));
    putchar(',');
    put_digits(text_at(json_object_get(figures, "upset"), "seed"));
    const json_t *margin = json_object_get(row, "margin");
    csv_next_number(margin, "mean");
    csv_next_number(margin, "low");
    csv_next_number(margin, "high");
    put_break_even(report);
    putchar('\n');
}

void print_study_csv(const json_t *report)
{
    json_t *values = json_object_get(item_at(report, "variants", 0), "values"), *value;
    const char *path;
    json_object_foreach(values, path, value)
    {
        csv_text(path);
        putchar(',');
    }
    fputs("kind,faction,name,runs,wins,win_rate,win_low,win_high,draws,timeouts,mean_length,"
          "median_length",
          stdout);
    for (const column *field = study_columns; field->key; field++)
        printf(",%s", field->key);
    fputs(",typical_seed,upset_seed,margin,margin_low,margin_high", stdout);
    puts(json_object_get(report, "break_even")
             ? ",break_even,break_even_low,break_even_high,break_even_reason"
             : "");

    const json_t *figures, *row;
    for (size_t i = 0; (figures = item_at(report, "variants", i)); i++)
        for (const section *part = study_sections; part < study_sections + SECTION_COUNT; part++)
            for (size_t k = 0; (row = item_at(figures, part->key, k)); k++)
                put_row(report, figures, part->kind, row);
}
