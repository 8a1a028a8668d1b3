/* A roster's report as one page with a heat map. */
#include "balance/page.h"
#include "roster/report.h"

#include <math.h>

/* Blue and orange stay apart for colour-blind readers, and each cell has its number too. Both are
 * dark enough for white text. A cell is this colour, as opaque as its margin is large. */
static const char ahead_colour[] = "0,114,200", behind_colour[] = "184,84,0";

static const char style[] =
    ".map{width:auto;margin:auto;border-collapse:separate;border-spacing:2px}"
    ".map td{text-align:center;border:0;border-radius:3px;color:#fff;line-height:1.25;"
    "padding:.6em .9em}.map small{display:block;color:inherit}"
    ".map th{color:#dce4f2}.map th span{display:block;overflow:hidden;text-overflow:ellipsis;"
    "max-inline-size:12em;margin:auto}"
    ".map [scope=row]{position:sticky;left:-1em;background:#151e30;text-align:right}"
    ".map "
    "[scope=col]{vertical-align:bottom;text-align:center}.key{text-align:center;margin-bottom:0}"
    ".key b{color:#fff;font-weight:400;padding:.1em .5em;border-radius:3px;white-space:nowrap}"
    ".too_strong,.too_weak,.useless{font-weight:600;color:#f0e442}"
    "summary{cursor:pointer;padding:.2em "
    "0;overflow-wrap:anywhere}code{color:#9fd4ff;user-select:all;font-size:12px}"
    "@media(max-width:1000px){.map [scope=col] span{writing-mode:vertical-rl;rotate:180deg}}"
    "@media(max-width:640px){.map{font-size:11px;width:100%;border-spacing:1px}"
    ".map td{padding:.6em 0;min-width:2.9em}.map th{padding:.2em}.map small{font-size:10px}"
    ".map [scope=row] span{max-inline-size:6.3em}"
    ".standings tr{grid-template-columns:1fr 1fr 1fr}.standings td:last-child{grid-column:1/-1}}";

static void put_heading(FILE *page, const char *scope, const char *name)
{
    fprintf(page, "<th scope=%s", scope);
    page_put(page, " title='", name, "'>");
    page_put(page, "<span>", name, "</span>");
}

static phrase matchup_phrase(const json_t *report, size_t row, size_t opponent)
{
    const json_t *cell = roster_cell(report, row, opponent);
    return say("%.4g %s against %.4g %s: margin %s (%s to %s), %.0f%% won, %.0f%% undecided",
               number_at(cell, "ships"), roster_name(report, row),
               number_at(roster_cell(report, opponent, row), "ships"),
               roster_name(report, opponent), signed_phrase(number_at(cell, "margin")).text,
               signed_phrase(number_at(cell, "margin_low")).text,
               signed_phrase(number_at(cell, "margin_high")).text, number_at(cell, "wins") * 100,
               number_at(cell, "undecided") * 100);
}

static void put_cell(FILE *page, const json_t *report, size_t row, size_t opponent)
{
    const json_t *cell = roster_cell(report, row, opponent);
    double margin = number_at(cell, "margin");
    if (number_at(cell, "runs") == 0) {
        fputs("<td>-", page);
        return;
    }
    page_put(page, "<td title='", matchup_phrase(report, row, opponent).text, "'");
    fprintf(page, " style='background:rgba(%s,%.2f)'>%s<small>%.0f%%</small>",
            margin > 0 ? ahead_colour : behind_colour, fabs(margin), signed_phrase(margin).text,
            number_at(cell, "wins") * 100);
}

static void put_heat_map(FILE *page, const json_t *report)
{
    fputs("<section><h3>The row against the column: margin of victory, and battles won</h3>"
          "<table class=map><tr><td>",
          page);
    for (size_t k = 0; roster_name(report, k); k++)
        put_heading(page, "col", roster_name(report, k));
    for (size_t i = 0; roster_name(report, i); i++) {
        fputs("\n<tr>", page);
        put_heading(page, "row", roster_name(report, i));
        for (size_t k = 0; roster_name(report, k); k++)
            put_cell(page, report, i, k);
    }
    fprintf(page,
            "</table><p class=key><b style='background:rgb(%s)'>-1 the row is routed</b> "
            "<b style='background:rgb(%s)'>+1 it wins unhurt</b></p></section>",
            behind_colour, ahead_colour);
}

static void put_standings(FILE *page, const json_t *report)
{
    fputs("<section><table class='cards standings'><tr><th>Class<th>Verdict<th>Cost<th>Fair cost"
          "<th>Mean margin (95% interval)",
          page);
    const json_t *entry;
    for (size_t i = 0; (entry = item_at(report, "standings", i)); i++) {
        page_put(page, "<tr><td>", text_at(entry, "name"), "");
        fprintf(page, "<td data-heading=Verdict><span class=%s>%s</span>",
                text_at(entry, "verdict"), verdict_words(entry));
        page_put_cell(page, "Cost", say("%.15g", number_at(entry, "cost")).text);
        page_put_cell(page, "Fair cost", fair_cost_phrase(entry).text);
        page_put_cell(page, "Mean margin (95% interval)",
                      margin_phrase(json_object_get(entry, "margin")).text);
    }
    fputs("</table></section>", page);
}

static void put_matchups(FILE *page, const json_t *report)
{
    fputs("<section><h3>Each matchup, with a command that replays one of its battles</h3>", page);
    for (size_t i = 0; roster_name(report, i); i++) {
        for (size_t k = i + 1; roster_name(report, k); k++) {
            const char *replay = text_at(roster_cell(report, i, k), "command");
            if (!*replay)
                continue;
            page_put(page, "<details><summary>", matchup_phrase(report, i, k).text, "</summary>");
            page_put(page, "<p><code>", replay, " --html battle.html</code></p></details>\n");
        }
    }
    fputs("</section>", page);
}

void write_roster_html(FILE *page, const json_t *report)
{
    page_begin(page, "Roster", text_at(report, "scenario"), style);
    fprintf(page, "<p>%s.</p>", roster_phrase(report).text);
    put_heat_map(page, report);
    put_standings(page, report);
    page_put_notes(page, report);
    put_matchups(page, report);
    fputs("</html>\n", page);
}
