/* Prints a report in the format that was asked for, and writes its page. */
#include "balance/publish.h"

#include <stdlib.h>
#include <string.h>

bool report_flags_agree(report_flags asked)
{
    if (asked.json && asked.csv)
        complain("--json cannot go with --csv");
    else if (asked.html && !strcmp(asked.html, "-") && (asked.json || asked.csv))
        complain("--html - takes standard output, so it cannot go with --json or --csv");
    else
        return true;
    return false;
}

static bool print_report(const json_t *report, const report_formats *formats, report_flags asked)
{
    if (asked.csv) {
        formats->print_csv(report);
        return true;
    }
    if (!asked.json)
        return formats->print_tables(report);
    char *text = json_dumps(report, JSON_REAL_PRECISION(15));
    bool made = text != NULL;
    if (made)
        puts(text);
    free(text);
    return made;
}

exit_status publish_report(json_t *report, const report_formats *formats, report_flags asked,
                           output *page)
{
    if (!report)
        return out_of_memory();
    bool print = page->stream != stdout;
    exit_status status = EXIT_DONE;
    if (asked.html) {
        formats->write_html(page->stream, report);
        status = output_commit(page);
    }
    if (print && !print_report(report, formats, asked))
        status = out_of_memory();
    json_decref(report);
    return status;
}
