/* A study's report as one page with charts. */
#include "balance/columns.h"
#include "balance/formats.h"
#include "balance/page.h"

#include <math.h>
#include <string.h>

static const char style[] =
    ".charts{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(300px,100%),1fr));"
    "gap:0 .8em}"
    "td.bar{width:40%}svg{display:block;width:100%;max-width:520px}td svg{max-width:none}"
    "text{fill:#98a7c0;font-size:12px}.grid{stroke:#2b3853}code{color:#9fd4ff;user-select:all}"
    "i{display:inline-block;width:.7em;height:.7em;border-radius:2px;margin-right:.4em}"
    "small{margin-right:1em;display:inline-block}th[colspan]{white-space:normal}"
    "dl{display:grid;grid-template-columns:max-content 1fr;gap:0 1em}dd{margin:0}"
    "@media(max-width:640px){.rates tr{grid-template-columns:2fr 3fr}"
    ".rates .bar,.rates th{grid-column:1/-1;width:auto}"
    ".rates th{padding:0 .2em;overflow-wrap:anywhere}}";

/* After Okabe and Ito's palette, whose colours stay apart for colour-blind readers. */
static const char *const colours[] = {"#56b4e9", "#e69f00", "#00b386", "#cc79a7",
                                      "#f0e442", "#d55e00", "#3d7fd6", "#ffffff"};
static const char grey[] = "#76839b";

enum { PLOT_LEFT = 44, PLOT_TOP = 10, PLOT_WIDTH = 280, PLOT_HEIGHT = 150 };

/* Each axis has this many intervals between its labels. */
enum { AXIS_STEPS = 4 };

/* The share of its bin that a bar fills, which leaves a gap between bars. */
static const double bar_fill = 0.85;

static const char *colour_of(size_t index)
{
    return colours[index % (sizeof colours / sizeof *colours)];
}

static void put_swatch(FILE *page, const char *before, const char *colour, const char *name)
{
    fprintf(page, "%s<i style='background:%s'></i>", before, colour);
    page_put(page, "", name, "");
}

static void put_rate(FILE *page, const char *name, const char *colour, const json_t *rate)
{
    put_swatch(page, "<tr><td>", colour, name);
    fprintf(page,
            "<td class=bar><svg height=18 role=img aria-label='Rate and interval'>"
            "<rect width='100%%' height='18' fill='#0d1320'/>"
            "<rect width='%.2f%%' height='18' fill='%s'/>"
            "<line x1='50%%' x2='50%%' y2='18' stroke='#5a6884'/>"
            "<line x1='%.2f%%' x2='%.2f%%' y1='9' y2='9' stroke='#fff' stroke-width='2'/></svg>",
            number_at(rate, "rate") * 100, colour, number_at(rate, "low") * 100,
            number_at(rate, "high") * 100);
    page_put_cell(page, "Rate", rate_phrase(rate).text);
}

static void put_win_rates(FILE *page, const json_t *report)
{
    fputs("<section><h3>Win rates and margins of victory, with 95% intervals</h3>"
          "<table class='cards rates'><tr><th>Result<th><th>Rate<th>Margin",
          page);
    const json_t *figures, *row;
    for (size_t i = 0; (figures = item_at(report, "variants", i)); i++) {
        if (*variant_phrase(figures).text) {
            fprintf(page, "<tr><th colspan=4><a style='color:inherit' href='#v%zu'", i);
            page_put(page, ">", variant_phrase(figures).text, "</a>");
        }
        for (size_t k = 0; (row = item_at(figures, "factions", k)); k++) {
            put_rate(page, text_at(row, "name"), colour_of(k), json_object_get(row, "wins"));
            page_put_cell(page, "Margin", margin_phrase(json_object_get(row, "margin")).text);
        }
        if (number_at(json_object_get(figures, "draws"), "count") > 0)
            put_rate(page, "draw", grey, json_object_get(figures, "draws"));
        if (number_at(json_object_get(figures, "timeouts"), "count") > 0)
            put_rate(page, "timeout", grey, json_object_get(figures, "timeouts"));
    }
    fputs("</table></section>", page);
}

static void open_chart(FILE *page, double seconds, double top, const char *unit)
{
    fputs("<svg viewBox='0 0 350 185' role=img>", page);
    for (int i = 0; i <= AXIS_STEPS; i++) {
        int x = PLOT_LEFT + PLOT_WIDTH * i / AXIS_STEPS,
            y = PLOT_TOP + PLOT_HEIGHT * (AXIS_STEPS - i) / AXIS_STEPS;
        fprintf(page,
                "<path class=grid d='M%d %dh%d'/><text x=%d y=%d text-anchor=end>%.15g%s</text>"
                "<text x=%d y=180 text-anchor=middle>%.15g s</text>",
                PLOT_LEFT, y, PLOT_WIDTH, PLOT_LEFT - 6, y + 4, top * i / AXIS_STEPS, unit, x,
                seconds * i / AXIS_STEPS);
    }
}

/* The end of the time axis, which a variant's charts share. */
static double time_span(const json_t *figures)
{
    const json_t *histogram = json_object_get(json_object_get(figures, "length"), "histogram");
    double bins = (double)json_array_size(json_object_get(histogram, "battles"));
    return number_at(histogram, "step") * ceil(bins / AXIS_STEPS) * AXIS_STEPS;
}

static void put_lengths(FILE *page, const json_t *figures)
{
    const json_t *histogram = json_object_get(json_object_get(figures, "length"), "histogram"),
                 *bin;
    double top = AXIS_STEPS, width = PLOT_WIDTH * number_at(histogram, "step") / time_span(figures);
    for (size_t i = 0; (bin = item_at(histogram, "battles", i)); i++)
        top = fmax(top, ceil(json_number_value(bin) / AXIS_STEPS) * AXIS_STEPS);
    fputs("<section><h3>Battles by length</h3>", page);
    open_chart(page, time_span(figures), top, "");
    for (size_t i = 0; (bin = item_at(histogram, "battles", i)); i++) {
        double height = PLOT_HEIGHT * json_number_value(bin) / top;
        fprintf(page, "<rect x='%.1f' y='%.1f' width='%.1f' height='%.1f' fill='#8fa3c8'/>",
                PLOT_LEFT + width * (double)i, PLOT_TOP + PLOT_HEIGHT - height, width * bar_fill,
                height);
    }
    page_put(page, "</svg><small>", length_phrase(figures).text, "</small></section>");
}

static void put_survival_curve(FILE *page, const json_t *row, const char *colour, double span)
{
    const json_t *line = json_object_get(row, "losses_over_time"), *bin;
    double lost = 0;
    fprintf(page, "<path fill=none stroke='%s' stroke-width=2 d='M%d %d", colour, PLOT_LEFT,
            PLOT_TOP);
    for (size_t i = 0; (bin = item_at(line, "losses", i)); i++) {
        lost += json_number_value(bin) / number_at(row, "ships");
        fprintf(page, "L%.1f %.1f",
                PLOT_LEFT + PLOT_WIDTH * (double)(i + 1) * number_at(line, "step") / span,
                PLOT_TOP + PLOT_HEIGHT * lost);
    }
    fprintf(page, "H%d'/>", PLOT_LEFT + PLOT_WIDTH);
}

static bool is_fielded_by(const json_t *row, const char *faction)
{
    return strcmp(text_at(row, "faction"), faction) == 0 && number_at(row, "ships") > 0;
}

static void put_survival(FILE *page, const json_t *figures, const char *faction)
{
    const json_t *row;
    page_put(page, "<section><h3>Ships of ", faction, " not yet lost</h3>");
    open_chart(page, time_span(figures), 100, "%");
    for (size_t i = 0, drawn = 0; (row = item_at(figures, "classes", i)); i++)
        if (is_fielded_by(row, faction))
            put_survival_curve(page, row, colour_of(drawn++), time_span(figures));
    fputs("</svg>", page);
    for (size_t i = 0, drawn = 0; (row = item_at(figures, "classes", i)); i++) {
        if (!is_fielded_by(row, faction))
            continue;
        put_swatch(page, "<small>", colour_of(drawn++), text_at(row, "name"));
        fputs("</small>", page);
    }
    fputs("</section>", page);
}

static const char *faction_colour(const json_t *figures, const char *name)
{
    const json_t *row;
    for (size_t i = 0; (row = item_at(figures, "factions", i)); i++)
        if (strcmp(text_at(row, "name"), name) == 0)
            return colour_of(i);
    return grey;
}

static void put_section(FILE *page, const json_t *figures, const section *part)
{
    const json_t *first = item_at(figures, part->key, 0), *row;
    if (!first)
        return;
    page_put(page, "<section><table class=cards><tr><th>", part->heading, "");
    for (const column *field = study_columns; field->key; field++) {
        if (!json_object_get(first, field->key))
            continue;
        page_put(page, "<th title='", field->meaning, "'>");
        fputs(field->heading, page);
    }
    for (size_t i = 0; (row = item_at(figures, part->key, i)); i++) {
        const char *faction = text_at(row, "faction");
        put_swatch(page, "<tr><td>", faction_colour(figures, faction), faction);
        if (part != study_sections)
            page_put(page, " ", text_at(row, "name"), "");
        for (const column *field = study_columns; field->key; field++)
            if (json_object_get(first, field->key))
                page_put_cell(page, field->heading, cell_phrase(row, field).text);
    }
    fputs("</table></section>", page);
}

static void put_example(FILE *page, const char *title, const json_t *example)
{
    if (json_is_null(example))
        return;
    page_put(page, title, example_phrase(example).text, "</h3>");
    page_put(page, "<p><code>", text_at(example, "command"), " --html battle.html</code></p>");
}

static void put_variant(FILE *page, const json_t *figures, size_t index)
{
    if (*variant_phrase(figures).text) {
        fprintf(page, "<h2 id=v%zu", index);
        page_put(page, ">", variant_phrase(figures).text, "</h2>");
    }
    fputs("<div class=charts>", page);
    put_lengths(page, figures);
    const json_t *row;
    for (size_t i = 0; (row = item_at(figures, "factions", i)); i++)
        if (number_at(row, "ships") > 0)
            put_survival(page, figures, text_at(row, "name"));
    fputs("</div>", page);
    for (size_t i = 0; i < SECTION_COUNT; i++)
        put_section(page, figures, &study_sections[i]);
    fputs("<section>", page);
    put_example(page, "<h3>Typical: ", json_object_get(figures, "typical"));
    put_example(page, "<h3>Upset: ", json_object_get(figures, "upset"));
    fputs("</section>\n", page);
}

void write_study_html(FILE *page, const json_t *report)
{
    page_begin(page, "Balance", text_at(report, "scenario"), style);
    fprintf(page, "<p>%s. Starts are jittered by up to %.15g.</p>", battles_phrase(report).text,
            number_at(report, "jitter"));
    page_put_notes(page, report);
    const json_t *search = json_object_get(report, "break_even_search");
    if (search)
        page_put(page, "<section><h3>", text_at(search, "reason"), "</h3></section>");
    put_win_rates(page, report);
    const json_t *figures;
    for (size_t i = 0; (figures = item_at(report, "variants", i)); i++)
        put_variant(page, figures, i);
    fputs("<dl><dt>Margin<dd>The share of its side's worth that is left, less that of its "
          "enemies: from -1 to 1",
          page);
    for (const column *field = study_columns; field->key; field++) {
        page_put(page, "<dt>", field->heading, "");
        page_put(page, "<dd>", field->meaning, "");
    }
    fputs("</dl></html>\n", page);
}
