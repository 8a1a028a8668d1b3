/* voidhelm balance: fights a scenario many times, and reports who wins and why. */
#include "balance/formats.h"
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
    [RIVAL] = RIVAL_FLAG,
    [THREADS] = ALL_CORES_FLAG,
    [SHARD] = {"shard", FLAG_TEXT, "K/N",
               .meaning = "Fight share K of N of the battles, and print it for --merge"},
    [OUT] = {"out", FLAG_TEXT, "OUT", .meaning = "Write the shard to this file instead"},
    [MERGE] = {"merge", FLAG_SWITCH, .meaning = "Report on shards, given in place of FILE"},
    [JSON] = {"json", FLAG_SWITCH, .meaning = "Print the report as one JSON object"},
    [CSV] = {"csv", FLAG_SWITCH, .meaning = "Print the report as CSV"},
    [HTML] = {"html", FLAG_TEXT, "OUT", .meaning = "Also write the report as a page with charts"},
};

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
    if (conflict(values, JSON, CSV) || conflict(values, CSV, SHARD) ||
        conflict(values, HTML, SHARD))
        return false;
    if (values[OUT].given && !values[SHARD].given)
        complain("--out has no effect without --shard");
    else if (values[HTML].given && !strcmp(values[HTML].text, "-") &&
             (values[JSON].given || values[CSV].given))
        complain("--html - takes standard output, so it cannot go with --json or --csv");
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
    for (uint32_t i = 0; i < work->variant_count && work->variants[i].scenario; i++)
        if (protect_inputs(work->variants[i].scenario, path) != EXIT_DONE)
            return EXIT_BAD_INPUT;
    return output_open(file, path);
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

static bool print_report(const json_t *report, const flag_value *values)
{
    if (values[CSV].given) {
        print_study_csv(report);
        return true;
    }
    if (!values[JSON].given)
        return print_study_tables(report);
    char *text = json_dumps(report, JSON_REAL_PRECISION(15));
    bool made = text != NULL;
    if (made)
        puts(text);
    free(text);
    return made;
}

/* Prints the report even if the page cannot be written. */
static exit_status publish(output *page, const study *work, const flag_value *values)
{
    json_t *report = study_report(work);
    if (!report)
        return study_out_of_memory();
    bool print = page->stream != stdout;
    exit_status status = EXIT_DONE;
    if (values[HTML].given) {
        write_study_html(page->stream, report);
        status = output_commit(page);
    }
    if (print && !print_report(report, values))
        status = study_out_of_memory();
    json_decref(report);
    return status;
}

static exit_status prepare(study *work, const arguments *given)
{
    const flag_value *values = given->flags;
    if (values[MERGE].given)
        return shard_merge(work, given->operands, given->operand_count);
    study_request request = {
        .file = given->operand,
        .runs = values[RUNS].given ? (uint32_t)values[RUNS].whole : DEFAULT_RUNS,
        .seed = &values[SEED],
        .duration = &values[DURATION],
        .jitter = &values[JITTER],
        .set = &values[SET],
        .vary = &values[VARY],
        .rival = &values[RIVAL],
    };
    return plan_study(work, &request);
}

static exit_status balance(const arguments *given)
{
    const flag_value *values = given->flags;
    shard part = {1, 1};
    if (!flags_agree(given) ||
        (values[SHARD].given && shard_parse(values[SHARD].text, &part) != EXIT_DONE))
        return EXIT_BAD_INPUT;
    const char *path = values[HTML].text;
    if (values[SHARD].given)
        path = values[OUT].given ? values[OUT].text : "-";

    study work = {0};
    output file = {0};
    exit_status status = prepare(&work, given);
    /* Opened first, so that a bad path does not come to light after an hour of battles. */
    if (status == EXIT_DONE && path)
        status = open_output(&file, path, &work, given);
    if (status == EXIT_DONE && !values[MERGE].given)
        status = study_run(&work, part, threads_or_all_cores(&values[THREADS]));
    if (status == EXIT_DONE)
        status =
            values[SHARD].given ? write_shard(&file, &work, part) : publish(&file, &work, values);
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
                "  voidhelm balance scenarios/strike.yaml --shard 1/2 --out shard-1.json\n"
                "  voidhelm balance scenarios/strike.yaml --shard 2/2 --out shard-2.json\n"
                "  voidhelm balance --merge shard-1.json shard-2.json --csv\n",
    .flags = flags,
    .flag_count = ALL,
    .run = balance,
};
