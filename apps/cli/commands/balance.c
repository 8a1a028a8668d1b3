/* voidhelm balance: fights a scenario many times, and reports who wins and why. */
#include "balance/break_even.h"
#include "balance/formats.h"
#include "balance/publish.h"
#include "balance/report.h"
#include "balance/shard.h"
#include "balance/variants.h"
#include "support/batch.h"
#include "support/output.h"
#include "support/text.h"
#include "system/files.h"

#include <stdlib.h>
#include <string.h>

/* The flags before MERGE choose the battles. A merge reads that from its shards, and refuses them.
 */
enum {
    RUNS,
    SEED,
    DURATION,
    JITTER,
    SET,
    VARY,
    BREAK_EVEN,
    RIVAL,
    THREADS,
    SHARD,
    OUT,
    MERGE,
    JSON,
    CSV,
    HTML,
    ALL
};
enum { DEFAULT_RUNS = 100 };

static const flag flags[ALL] = {
    [RUNS] = {"runs", FLAG_WHOLE, "N", "Fight N battles of each variant (default 100)", .least = 1,
              .most = MAX_BATTLES},
    [SEED] = {"seed", FLAG_WHOLE, "N", "Count seeds up from N (default the scenario's)",
              .most = UINT64_MAX},
    [DURATION] = EACH_DURATION_FLAG,
    [JITTER] = DEFAULT_JITTER_FLAG,
    [SET] = SET_FLAG,
    [VARY] = {"vary", FLAG_LIST, "PATH=A,B,C",
              .meaning = "Try each value; repeat it for every combination"},
    [BREAK_EVEN] = {"break-even", FLAG_TEXT, "PATH=A..B",
                    .meaning = "Find the value at which the sides win equally often"},
    [RIVAL] = RIVAL_FLAG,
    [THREADS] = ALL_CORES_FLAG,
    [SHARD] = {"shard", FLAG_TEXT, "K/N",
               .meaning = "Fight share K of N of the battles, and print it for --merge"},
    [OUT] = {"out", FLAG_TEXT, "OUT", .meaning = "Write the shard to this file instead"},
    [MERGE] = {"merge", FLAG_SWITCH, .meaning = "Report on shards, given in place of FILE"},
    [JSON] = JSON_REPORT_FLAG,
    [CSV] = CSV_REPORT_FLAG,
    [HTML] = HTML_REPORT_FLAG,
};

static const report_formats formats = {print_study_tables, print_study_csv, write_study_html};

static report_flags formats_asked(const flag_value *values)
{
    return (report_flags){values[JSON].given, values[CSV].given, values[HTML].text};
}

static bool conflict(const flag_value *values, size_t one, size_t other)
{
    bool both = values[one].given && values[other].given;
    if (both)
        complain("--%s cannot go with --%s", flags[one].name, flags[other].name);
    return both;
}

static bool flags_agree(const arguments *given)
{
    const flag_value *values = given->flags;
    for (size_t i = 0; i < MERGE; i++)
        if (conflict(values, i, MERGE))
            return false;
    if (!report_flags_agree(formats_asked(values)) || conflict(values, CSV, SHARD) ||
        conflict(values, HTML, SHARD) || conflict(values, BREAK_EVEN, VARY) ||
        conflict(values, BREAK_EVEN, SHARD))
        return false;
    if (values[OUT].given && !values[SHARD].given)
        complain("--out has no effect without --shard");
    else if (!values[MERGE].given && given->operand_count > 1)
        complain("balance takes one FILE, but got both '%s' and '%s'; shards need --merge",
                 given->operands[0], given->operands[1]);
    else
        return true;
    return false;
}

static exit_status open_output(output *file, const char *path, const study *work,
                               const arguments *given)
{
    for (size_t i = 0; given->flags[MERGE].given && i < given->operand_count; i++) {
        if (is_same_file(given->operands[i], path)) {
            complain("will not overwrite the shard '%s'", path);
            return EXIT_BAD_INPUT;
        }
    }
    return study_open_output(work, file, path);
}

static exit_status write_shard(output *file, const study *work, shard part)
{
    json_t *contents = shard_json(work, part);
    char *text = json_dumps(contents, JSON_COMPACT);
    json_decref(contents);
    if (!text)
        return study_out_of_memory();
    output_write(file, text, strlen(text));
    output_write(file, "\n", 1);
    free(text);
    return output_commit(file);
}

static study_request request_from(const arguments *given)
{
    const flag_value *values = given->flags;
    return (study_request){
        .file = given->operand,
        .runs = values[RUNS].given ? (uint32_t)values[RUNS].whole : DEFAULT_RUNS,
        .seed = &values[SEED],
        .duration = &values[DURATION],
        .jitter = &values[JITTER],
        .set = &values[SET],
        .vary = &values[VARY],
        .rival = &values[RIVAL],
    };
}

static exit_status find_break_even(const arguments *given)
{
    const flag_value *values = given->flags;
    const study_request request = request_from(given);
    study work = {0};
    break_even goal = {0};
    output page = {0};
    exit_status status = plan_break_even(&goal, &work, &request, values[BREAK_EVEN].text);
    if (status == EXIT_DONE && values[HTML].given)
        status = study_open_output(&work, &page, values[HTML].text);
    if (status == EXIT_DONE)
        status = run_break_even(&goal, &work, &request, threads_or_all_cores(&values[THREADS]));
    if (status == EXIT_DONE)
        status =
            publish_report(break_even_report(&goal, &work), &formats, formats_asked(values), &page);
    output_discard(&page);
    break_even_release(&goal);
    study_release(&work);
    return status;
}

static exit_status balance(const arguments *given)
{
    const flag_value *values = given->flags;
    shard part = WHOLE_STUDY;
    if (!flags_agree(given) ||
        (values[SHARD].given && shard_parse(values[SHARD].text, &part) != EXIT_DONE))
        return EXIT_BAD_INPUT;
    if (values[BREAK_EVEN].given)
        return find_break_even(given);
    const char *path = values[HTML].text;
    if (values[SHARD].given)
        path = values[OUT].given ? values[OUT].text : "-";

    study work = {0};
    output file = {0};
    const study_request request = request_from(given);
    exit_status status = values[MERGE].given
                             ? shard_merge(&work, given->operands, given->operand_count)
                             : plan_study(&work, &request);
    /* Opened first, so that a bad path does not come to light after an hour of battles. */
    if (status == EXIT_DONE && path)
        status = open_output(&file, path, &work, given);
    if (status == EXIT_DONE && !values[MERGE].given)
        status = study_run(&work, part, threads_or_all_cores(&values[THREADS]));
    if (status == EXIT_DONE)
        status = values[SHARD].given
                     ? write_shard(&file, &work, part)
                     : publish_report(study_report(&work), &formats, formats_asked(values), &file);
    output_discard(&file);
    study_release(&work);
    return status;
}

const command balance_command = {
    .name = "balance",
    .operand = "FILE",
    .many_operands = true,
    .summary = "Fight a scenario many times, and report who wins and why",
    .examples = "  voidhelm balance scenarios/strike.yaml --runs 200 --html report.html\n"
                "  voidhelm balance scenarios/strike.yaml --vary classes.bomber.hull=130,260,390\n"
                "  voidhelm balance scenarios/strike.yaml --break-even ships.sabre.count=1..12\n"
                "  voidhelm balance scenarios/strike.yaml --shard 1/2 --out shard-1.json\n"
                "  voidhelm balance scenarios/strike.yaml --shard 2/2 --out shard-2.json\n"
                "  voidhelm balance --merge shard-1.json shard-2.json --csv\n",
    .flags = flags,
    .flag_count = ALL,
    .run = balance,
};
