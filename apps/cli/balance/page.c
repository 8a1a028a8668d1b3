/* The head and the style of a report's page, and how users' text gets into it. */
#include "balance/page.h"

#include "support/json.h"

#include <string.h>

static const char head[] =
    "<!doctype html><html lang=en><meta charset=utf-8>"
    "<meta name=viewport content='width=device-width,initial-scale=1'><style>"
    "body{background:#0d1320;color:#dce4f2;font:15px/1.5 system-ui,sans-serif;max-width:1100px;"
    "margin:2em auto;padding:0 1em}h1,h2,h3,p,dd{overflow-wrap:anywhere}"
    "h1,h2,h3{margin:0 0 .4em;font-weight:600}"
    "h2{margin-top:1.6em}h3{font-size:1em}p,th,dd,small{color:#98a7c0}"
    "section{background:#151e30;border-radius:8px;padding:1em;margin:.8em 0;overflow-x:auto}"
    "table{border-collapse:collapse;width:100%;font-variant-numeric:tabular-nums}"
    "td,th{text-align:right;padding:.25em .6em;white-space:nowrap;font-weight:400}"
    "td{border-top:1px solid #243049}td:first-child,th:first-child{text-align:left}"
    "@media(max-width:640px){body{margin:1em auto;padding:0 .5em}section{padding:.6em}"
    ".cards,.cards tbody{display:block}.cards tr:first-child{display:none}"
    ".cards tr{display:grid;grid-template-columns:repeat(4,1fr);padding:.4em 0}"
    ".cards tr+tr+tr{border-top:1px solid #243049}"
    ".cards td{border:0;padding:.1em .2em;text-align:left;white-space:normal}"
    ".cards td:first-child{grid-column:1/-1;font-weight:600;overflow-wrap:anywhere}"
    "[data-heading]:before{content:attr(data-heading);display:block;font-size:12px;color:#98a7c0}}";

void page_put(FILE *page, const char *before, const char *text, const char *after)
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

void page_begin(FILE *page, const char *kind, const char *name, const char *style)
{
    fprintf(page, "%s%s</style><title>%s: ", head, style, kind);
    page_put(page, "", name, "</title>");
    page_put(page, "<h1>", name, "</h1>");
}

void page_put_cell(FILE *page, const char *heading, const char *text)
{
    page_put(page, "<td data-heading='", heading, "'>");
    page_put(page, "", text, "");
}

void page_put_notes(FILE *page, const json_t *report)
{
    const json_t *note;
    for (size_t i = 0; (note = item_at(report, "notes", i)); i++)
        page_put(page, "<p>", json_string_value(note), "</p>");
}
