/* A study's report as one table: a row for each faction, class and weapon of each variant. */
#include "balance/columns.h"
#include "balance/formats.h"

#include <stdlib.h>
#include <string.h>

/* A spreadsheet runs a cell that starts like a formula, quoted or not, unless ' comes first. */
static void put_text(const char *text)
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
        put_text(text);
}

static void put_number(const json_t *object, const char *key)
{
    putchar(',');
    if (json_is_number(json_object_get(object, key)))
        printf("%.15g", number_at(object, key));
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
    put_text(text_at(row, "faction"));
    putchar(',');
    put_text(text_at(row, "name"));
    put_number(report, "runs");
    const json_t *wins = json_object_get(row, "wins"), *length = json_object_get(figures, "length");
    put_number(wins, "count");
    put_number(wins, "rate");
    put_number(wins, "low");
    put_number(wins, "high");
    put_number(json_object_get(figures, "draws"), "count");
    put_number(json_object_get(figures, "timeouts"), "count");
    put_number(length, "mean");
    put_number(length, "median");
    for (const column *field = study_columns; field->key; field++)
        put_number(row, field->key);
    putchar(',');
    put_digits(text_at(json_object_get(figures, "typical"), "seed"));
    putchar(',');
    put_digits(text_at(json_object_get(figures, "upset"), "seed"));
    putchar('\n');
}

void print_study_csv(const json_t *report)
{
    json_t *values = json_object_get(item_at(report, "variants", 0), "values"), *value;
    const char *path;
    json_object_foreach(values, path, value)
    {
        put_text(path);
        putchar(',');
    }
    fputs("kind,faction,name,runs,wins,win_rate,win_low,win_high,draws,timeouts,mean_length,"
          "median_length",
          stdout);
    for (const column *field = study_columns; field->key; field++)
        printf(",%s", field->key);
    puts(",typical_seed,upset_seed");

    const json_t *figures, *row;
    for (size_t i = 0; (figures = item_at(report, "variants", i)); i++)
        for (const section *part = study_sections; part < study_sections + SECTION_COUNT; part++)
            for (size_t k = 0; (row = item_at(figures, part->key, k)); k++)
                put_row(report, figures, part->kind, row);
}
