/* A study's report on a terminal. */
#include "balance/columns.h"
#include "balance/formats.h"
#include "support/table.h"

static bool print_section(const json_t *figures, const section *part)
{
    const json_t *first = item_at(figures, part->key, 0), *row;
    if (!first)
        return true;
    table listing = {0};
    table_add(&listing, "%s", part->heading);
    for (const column *field = study_columns; field->key; field++)
        if (json_object_get(first, field->key))
            table_add(&listing, "%s", field->heading);
    listing.columns = listing.count;
    for (size_t i = 0; (row = item_at(figures, part->key, i)); i++) {
        if (part == study_sections)
            table_add(&listing, "%s", text_at(row, "name"));
        else
            table_add(&listing, "%s %s", text_at(row, "faction"), text_at(row, "name"));
        for (const column *field = study_columns; field->key; field++)
            if (json_object_get(first, field->key))
                table_add(&listing, "%s", cell_phrase(row, field).text);
    }
    putchar('\n');
    return table_finish(&listing);
}

static void add_result(table *listing, const char *name, const char *verb, const json_t *rate)
{
    table_add(listing, "%s%s", name, verb);
    table_add(listing, "%.0f", number_at(rate, "count"));
    table_add(listing, "%s", rate_phrase(rate).text);
}

static bool print_results(const json_t *figures)
{
    table listing = {.columns = 3};
    table_add(&listing, "Result");
    table_add(&listing, "Battles");
    table_add(&listing, "Rate (95%% interval)");
    const json_t *row;
    for (size_t i = 0; (row = item_at(figures, "factions", i)); i++)
        add_result(&listing, text_at(row, "name"), " wins", json_object_get(row, "wins"));
    add_result(&listing, "draw", "", json_object_get(figures, "draws"));
    add_result(&listing, "timeout", "", json_object_get(figures, "timeouts"));
    putchar('\n');
    return table_finish(&listing);
}

static void print_example(const char *title, const json_t *example)
{
    printf("%s: ", title);
    if (json_is_null(example)) {
        puts("none; every battle had the same result");
        return;
    }
    print_safely(stdout, example_phrase(example).text);
    fputs("\n  ", stdout);
    print_safely(stdout, text_at(example, "command"));
    putchar('\n');
}

static bool print_variant(const json_t *figures)
{
    phrase title = variant_phrase(figures);
    if (*title.text) {
        fputs("\n== ", stdout);
        print_safely(stdout, title.text);
        fputs(" ==\n", stdout);
    }
    bool whole = print_results(figures);
    printf("\nLength: %s\n", length_phrase(figures).text);
    for (size_t i = 0; i < SECTION_COUNT; i++)
        whole &= print_section(figures, &study_sections[i]);
    putchar('\n');
    print_example("Typical", json_object_get(figures, "typical"));
    print_example("Upset", json_object_get(figures, "upset"));
    return whole;
}

/* Compares all variants. It is printed last, so that it stays on the screen. */
static bool print_sweep(const json_t *report)
{
    table listing = {.columns = 4};
    table_add(&listing, "Variant and faction");
    table_add(&listing, "Wins (95%% interval)");
    table_add(&listing, "Undecided");
    table_add(&listing, "Median length");
    const json_t *figures, *row;
    for (size_t i = 0; (figures = item_at(report, "variants", i)); i++) {
        double undecided = number_at(json_object_get(figures, "draws"), "rate") +
                           number_at(json_object_get(figures, "timeouts"), "rate");
        for (size_t k = 0; (row = item_at(figures, "factions", k)); k++) {
            table_add(&listing, "%s: %s", variant_phrase(figures).text, text_at(row, "name"));
            table_add(&listing, "%s", rate_phrase(json_object_get(row, "wins")).text);
            table_add(&listing, "%.0f%%", undecided * 100);
            table_add(&listing, "%.1f s", number_at(json_object_get(figures, "length"), "median"));
        }
    }
    fputs("\n== All variants ==\n\n", stdout);
    return table_finish(&listing);
}

bool print_study_tables(const json_t *report)
{
    bool sweep = item_at(report, "variants", 1) != NULL, whole = true;
    print_safely(stdout, text_at(report, "scenario"));
    fputs(": ", stdout);
    print_count((uint64_t)number_at(report, "runs"), "battle", "battles");
    printf("%s, starts jittered by up to %.15g. Counts are means for one battle.\n",
           sweep ? " of each variant" : "", number_at(report, "jitter"));
    const json_t *figures;
    for (size_t i = 0; (figures = item_at(report, "variants", i)); i++)
        whole &= print_variant(figures);
    return whole && (!sweep || print_sweep(report));
}
