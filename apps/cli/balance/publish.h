/* Sends a report to wherever the flags --json, --csv and --html ask. */
#ifndef VOIDHELM_CLI_BALANCE_PUBLISH_H
#define VOIDHELM_CLI_BALANCE_PUBLISH_H

#include "support/output.h"

#include <jansson.h>

/* The rows of those flags. */
#define JSON_REPORT_FLAG                                                                           \
    {                                                                                              \
        "json", FLAG_SWITCH, .meaning = "Print the report as one JSON object"                      \
    }
#define CSV_REPORT_FLAG                                                                            \
    {                                                                                              \
        "csv", FLAG_SWITCH, .meaning = "Print the report as CSV"                                   \
    }
#define HTML_REPORT_FLAG                                                                           \
    {                                                                                              \
        "html", FLAG_TEXT, "OUT", .meaning = "Also write the report as a page with charts"         \
    }

typedef struct report_flags {
    bool json, csv;
    const char *html; /* or null */
} report_flags;

/* Complains if they do not. */
bool report_flags_agree(report_flags asked);

typedef struct report_formats {
    bool (*print_tables)(const json_t *report); /* false if memory ran out */
    void (*print_csv)(const json_t *report);
    void (*write_html)(FILE *page, const json_t *report);
} report_formats;

/* Takes the report, which is null if memory ran out. `page` is open if --html was given. The report
 * is printed even if the page cannot be written. */
exit_status publish_report(json_t *report, const report_formats *formats, report_flags asked,
                           output *page);

#endif
