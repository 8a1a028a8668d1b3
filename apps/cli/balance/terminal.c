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

static void add_result(table *listing, const char *name, const char *verb, const json_t *rate,
                       const char *margin)
{
    table_add(listing, "%s%s", name, verb);
    table_add(listing, "%.0f", number_at(rate, "count"));
    table_add(listing, "%s", rate_phrase(rate).text);
    table_add(listing, "%s", margin);
}

static bool print_results(const json_t *figures)
{
    table listing = {.columns = 4};
    table_add(&listing, "Result");
    table_add(&listing, "Battles");
    table_add(&listing, "Rate (95%% interval)");
    table_add(&listing, "Margin (95%% interval)");
    const json_t *row;
    for (size_t i = 0; (row = item_at(figures, "factions", i)); i++)
        add_result(&listing, text_at(row, "name"), " wins", json_object_get(row, "wins"),
                   margin_phrase(json_object_get(row, "margin")).text);
    add_result(&listing, "draw", "", json_object_get(figures, "draws"), "-");
    add_result(&listing, "timeout", "", json_object_get(figures, "timeouts"), "-");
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
    table listing = {.columns = 6};
    table_add(&listing, "Variant and faction");
    table_add(&listing, "Battles");
    table_add(&listing, "Wins (95%% interval)");
    table_add(&listing, "Margin");
    table_add(&listing, "Undecided");
    table_add(&listing, "Median length");
    const json_t *figures, *row;
    for (size_t i = 0; (figures = item_at(report, "variants", i)); i++) {
        double undecided = number_at(json_object_get(figures, "draws"), "rate") +
                           number_at(json_object_get(figures, "timeouts"), "rate");
        for (size_t k = 0; (row = item_at(figures, "factions", k)); k++) {
            table_add(&listing, "%s: %s", variant_phrase(figures).text, text_at(row, "name"));
            table_add(&listing, "%.0f", number_at(figures, "runs"));
            table_add(&listing, "%s", rate_phrase(json_object_get(row, "wins")).text);
            table_add(&listing, "%s", margin_phrase(json_object_get(row, "margin")).text);
            table_add(&listing, "%.0f%%", undecided * 100);
            table_add(&listing, "%.1f s", number_at(json_object_get(figures, "length"), "median"));
        }
    }
    fputs("\n== All variants ==\n\n", stdout);
    return table_finish(&listing);
}

void print_paragraph(const char *text)
{
    putchar('\n');
    print_safely(stdout, text);
    putchar('\n');
}

void print_notes(const json_t *report)
{
    const json_t *note;
    for (size_t i = 0; (note = item_at(report, "notes", i)); i++)
        print_paragraph(json_string_value(note));
}

/* A search for the break-even tries many values, most in few battles, so it only compares them. */
bool print_study_tables(const json_t *report)
{
    const json_t *search = json_object_get(report, "break_even_search"), *figures;
    print_safely(stdout, text_at(report, "scenario"));
    printf(": %s, starts jittered by up to %.15g.%s\n", battles_phrase(report).text,
           number_at(report, "jitter"), search ? "" : " Counts are means for one battle.");
    bool whole = true;
    for (size_t i = 0; !search && (figures = item_at(report, "variants", i)); i++)
        whole &= print_variant(figures);
    if (item_at(report, "variants", 1))
        whole &= print_sweep(report);
    if (search)
        print_paragraph(text_at(search, "reason"));
    print_notes(report);
    return whole;
}
