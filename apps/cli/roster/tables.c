/* A roster's report on a terminal, and as CSV. */
#include "balance/formats.h"
#include "roster/report.h"
#include "support/csv.h"
#include "support/table.h"

_Static_assert(MAX_ROSTER + 1 <= MAX_COLUMNS, "a table must hold the largest matrix");

/* The columns are numbered if their names would make the matrix wider than this. */
enum { TERMINAL_WIDTH = 100, CELL_WIDTH = 5, COLUMN_GAP = 2 };

static bool names_fit(const json_t *report)
{
    size_t total = 0, widest = 0;
    for (size_t i = 0; roster_name(report, i); i++) {
        size_t width = print_safely(NULL, roster_name(report, i));
        total += COLUMN_GAP + (width > CELL_WIDTH ? width : CELL_WIDTH);
        widest = width > widest ? width : widest;
    }
    return widest + total <= TERMINAL_WIDTH;
}

static phrase margin_cell(const json_t *cell)
{
    return signed_phrase(number_at(cell, "margin"));
}

static phrase wins_cell(const json_t *cell)
{
    return say("%.0f%%", number_at(cell, "wins") * 100);
}

static bool print_matrix(const json_t *report, const char *title, phrase (*shown)(const json_t *))
{
    size_t count = json_array_size(json_object_get(report, "classes"));
    bool is_named = names_fit(report);
    table listing = {.columns = count + 1};
    table_add(&listing, "%s", "");
    for (size_t k = 0; k < count; k++)
        table_add(&listing, "%s", is_named ? roster_name(report, k) : say("%zu", k + 1).text);
    for (size_t i = 0; i < count; i++) {
        table_add(&listing, "%s%s", is_named ? "" : say("%2zu ", i + 1).text,
                  roster_name(report, i));
        for (size_t k = 0; k < count; k++) {
            const json_t *cell = roster_cell(report, i, k);
            table_add(&listing, "%s", number_at(cell, "runs") > 0 ? shown(cell).text : "-");
        }
    }
    print_paragraph(title);
    return table_finish(&listing);
}

static bool print_standings(const json_t *report)
{
    static const char *const headings[] = {"Class", "Cost", "Mean margin (95% interval)", "Verdict",
                                           "Fair cost"};
    table listing = {.columns = sizeof headings / sizeof *headings};
    for (size_t i = 0; i < listing.columns; i++)
        table_add(&listing, "%s", headings[i]);
    const json_t *entry;
    for (size_t i = 0; (entry = item_at(report, "standings", i)); i++) {
        table_add(&listing, "%s", text_at(entry, "name"));
        table_add(&listing, "%.15g", number_at(entry, "cost"));
        table_add(&listing, "%s", margin_phrase(json_object_get(entry, "margin")).text);
        table_add(&listing, "%s", verdict_words(entry));
        table_add(&listing, "%s", fair_cost_phrase(entry).text);
    }
    putchar('\n');
    return table_finish(&listing);
}

bool print_roster_tables(const json_t *report)
{
    print_safely(stdout, text_at(report, "scenario"));
    printf(": %s.\n", roster_phrase(report).text);
    bool whole = print_matrix(report, "Battles that the row wins against the column", wins_cell);
    whole &= print_matrix(report, "Its margin of victory, from -1 to 1", margin_cell);
    whole &= print_standings(report);
    print_notes(report);
    return whole;
}

static const char *const cell_keys[] = {"runs",        "ships",     "wins",   "wins_low",
                                        "wins_high",   "undecided", "margin", "margin_low",
                                        "margin_high", NULL};

static void print_csv_row(const json_t *report, size_t row, size_t opponent)
{
    const json_t *entry = item_at(report, "standings", row);
    csv_text(roster_name(report, row));
    putchar(',');
    csv_text(roster_name(report, opponent));
    for (const char *const *key = cell_keys; *key; key++)
        csv_next_number(roster_cell(report, row, opponent), *key);
    csv_next_number(entry, "cost");
    csv_next_number(json_object_get(entry, "margin"), "mean");
    csv_next_number(entry, "fair_cost");
    printf(",%s\n", text_at(entry, "verdict"));
}

void print_roster_csv(const json_t *report)
{
    fputs("class,opponent", stdout);
    for (const char *const *key = cell_keys; *key; key++)
        printf(",%s", *key);
    puts(",cost,mean_margin,fair_cost,verdict");
    for (size_t i = 0; roster_name(report, i); i++)
        for (size_t k = 0; roster_name(report, k); k++)
            if (i != k)
                print_csv_row(report, i, k);
}
