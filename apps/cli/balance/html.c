/* A study's report as one page with charts. It has no script, and fetches nothing. */
#include "balance/columns.h"
#include "balance/formats.h"

#include <math.h>
#include <string.h>

static const char head[] =
    "<!doctype html><html lang=en><meta charset=utf-8>"
    "<meta name=viewport content='width=device-width,initial-scale=1'><style>"
    "body{background:#0d1320;color:#dce4f2;font:15px/1.5 system-ui,sans-serif;max-width:1100px;"
    "margin:2em auto;padding:0 1em}h1,h2,h3{margin:0 0 .4em;font-weight:600;overflow-wrap:anywhere}"
    "h2{margin-top:1.6em}h3{font-size:1em}p,th,dd,small{color:#98a7c0}"
    "section{background:#151e30;border-radius:8px;padding:1em;margin:.8em 0;overflow-x:auto}"
    ".charts{display:grid;grid-template-columns:repeat(auto-fit,minmax(300px,1fr));gap:0 .8em}"
    "table{border-collapse:collapse;width:100%;font-variant-numeric:tabular-nums}"
    "td,th{text-align:right;padding:.25em .6em;white-space:nowrap;font-weight:400}"
    "td{border-top:1px solid #243049}td:first-child,th:first-child{text-align:left}"
    "td.bar{width:50%}svg{display:block;width:100%;max-width:520px}td svg{max-width:none}"
    "text{fill:#98a7c0;font-size:12px}.grid{stroke:#2b3853}code{color:#9fd4ff;user-select:all}"
    "i{display:inline-block;width:.7em;height:.7em;border-radius:2px;margin-right:.4em}"
    "small{margin-right:1em;display:inline-block}"
    "dl{display:grid;grid-template-columns:max-content 1fr;gap:0 1em}dd{margin:0}</style>";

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

/* `before` and `after` are markup; `text` is the user's. */
static void put(FILE *page, const char *before, const char *text, const char *after)
{
    fputs(before, page);
    for (; *text; text++) {
        if (strchr("&<>\"'", *text))
            fprintf(page, "&#%d;", *text);
        else
            fputc(*text, page);
    }
    fputs(after, page);
}

static void put_swatch(FILE *page, const char *before, const char *colour, const char *name)
{
    fprintf(page, "%s<i style='background:%s'></i>", before, colour);
    put(page, "", name, "");
}

static void put_rate(FILE *page, const char *name, const char *colour, const json_t *rate)
{
    put_swatch(page, "<tr><td>", colour, name);
    fprintf(page,
            "<td class=bar><svg height=18 role=img aria-label='Rate and interval'>"
            "<rect width='100%%' height='18' fill='#0d1320'/>"
            "<rect width='%.2f%%' height='18' fill='%s'/>"
            "<line x1='50%%' x2='50%%' y2='18' stroke='#5a6884'/>"
            "<line x1='%.2f%%' x2='%.2f%%' y1='9' y2='9' stroke='#fff' stroke-width='2'/></svg>"
            "<td>%s",
            number_at(rate, "rate") * 100, colour, number_at(rate, "low") * 100,
            number_at(rate, "high") * 100, rate_phrase(rate).text);
}

static void put_win_rates(FILE *page, const json_t *report)
{
    fputs("<section><h3>Win rates, with 95% intervals</h3><table>", page);
    const json_t *figures, *row;
    for (size_t i = 0; (figures = item_at(report, "variants", i)); i++) {
        if (*variant_phrase(figures).text) {
            fprintf(page, "<tr><th colspan=3><a style='color:inherit' href='#v%zu'", i);
            put(page, ">", variant_phrase(figures).text, "</a>");
        }
        for (size_t k = 0; (row = item_at(figures, "factions", k)); k++)
            put_rate(page, text_at(row, "name"), colour_of(k), json_object_get(row, "wins"));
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
    put(page, "</svg><small>", length_phrase(figures).text, "</small></section>");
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
    put(page, "<section><h3>Ships of ", faction, " not yet lost</h3>");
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
    put(page, "<section><table><tr><th>", part->heading, "");
    for (const column *field = study_columns; field->key; field++) {
        if (!json_object_get(first, field->key))
            continue;
        put(page, "<th title='", field->meaning, "'>");
        fputs(field->heading, page);
    }
    for (size_t i = 0; (row = item_at(figures, part->key, i)); i++) {
        const char *faction = text_at(row, "faction");
        put_swatch(page, "<tr><td>", faction_colour(figures, faction), faction);
        if (part != study_sections)
            put(page, " ", text_at(row, "name"), "");
        for (const column *field = study_columns; field->key; field++)
            if (json_object_get(first, field->key))
                put(page, "<td>", cell_phrase(row, field).text, "");
    }
    fputs("</table></section>", page);
}

static void put_example(FILE *page, const char *title, const json_t *example)
{
    if (json_is_null(example))
        return;
    put(page, title, example_phrase(example).text, "</h3>");
    put(page, "<p><code>", text_at(example, "command"), " --html battle.html</code></p>");
}

static void put_variant(FILE *page, const json_t *figures, size_t index)
{
    if (*variant_phrase(figures).text) {
        fprintf(page, "<h2 id=v%zu", index);
        put(page, ">", variant_phrase(figures).text, "</h2>");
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
    fputs(head, page);
    put(page, "<title>Balance: ", text_at(report, "scenario"), "</title>");
    put(page, "<h1>", text_at(report, "scenario"), "</h1>");
    fprintf(page, "<p>Battles%s: %.0f. Starts are jittered by up to %.15g.</p>",
            item_at(report, "variants", 1) ? " of each variant" : "", number_at(report, "runs"),
            number_at(report, "jitter"));
    put_win_rates(page, report);
    const json_t *figures;
    for (size_t i = 0; (figures = item_at(report, "variants", i)); i++)
        put_variant(page, figures, i);
    fputs("<dl>", page);
    for (const column *field = study_columns; field->key; field++) {
        put(page, "<dt>", field->heading, "");
        put(page, "<dd>", field->meaning, "");
    }
    fputs("</dl></html>\n", page);
}
