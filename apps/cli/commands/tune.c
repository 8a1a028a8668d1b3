/* voidhelm tune: searches a pilot's settings by self-play, and prints them as YAML. */
#include "support/output.h"
#include "system/files.h"
#include "system/process.h"
#include "tune/yaml.h"

enum {
    PILOT,
    FACTION,
    VARY,
    AGAINST,
    BATTLES,
    RANDOM_HULLS,
    HOLD_OUT,
    SEED,
    DURATION,
    JITTER,
    SET,
    THREADS,
    OUT,
    FLAG_COUNT
};
enum { DEFAULT_BUDGET = 4000, MAX_RANDOM_FLEETS = 1000 };

static const flag flags[FLAG_COUNT] = {
    [PILOT] = {"pilot", FLAG_TEXT, "NAME", .meaning = "Tune this pilot (default ace)"},
    [FACTION] = {"faction", FLAG_TEXT, "NAME",
                 .meaning = "Tune it for this faction (default both sides in turn)"},
    [VARY] = {"vary", FLAG_LIST, "NAME=A..B",
              .meaning = "Search this setting, not the ladder's numbers; may repeat"},
    [AGAINST] = {"against", FLAG_LIST, "NAME",
                 .meaning = "Fight start, earlier, a pilot or a rival, not all; may repeat"},
    [BATTLES] = {"battles", FLAG_WHOLE, "N", "Fight N battles in all (default 4000)",
                 .least = MIN_BUDGET, .most = MAX_BUDGET},
    [RANDOM_HULLS] = {"random-hulls", FLAG_WHOLE, "N",
                      "Search on N made-up scenarios too, and check on N others", .least = 1,
                      .most = MAX_RANDOM_FLEETS},
    [HOLD_OUT] = {"hold-out", FLAG_LIST, "FILE",
                  .meaning = "Check on this scenario, which the search never sees; may repeat"},
    [SEED] = {"seed", FLAG_WHOLE, "N", "Count seeds up from N (default 1)", .most = UINT64_MAX},
    [DURATION] = EACH_DURATION_FLAG,
    [JITTER] = DEFAULT_JITTER_FLAG,
    [SET] = SET_FLAG,
    [THREADS] = ALL_CORES_FLAG,
    [OUT] = {"out", FLAG_TEXT, "OUT", .meaning = "Write the YAML to this file instead"},
};

static exit_status check_files(const arguments *given)
{
    const flag_value *values = given->flags;
    if (!given->operand && (!values[RANDOM_HULLS].given || values[FACTION].given)) {
        complain(values[FACTION].given ? "--faction needs a FILE that has the faction"
                                       : "tune needs a FILE, or --random-hulls N");
        return EXIT_BAD_INPUT;
    }
    for (size_t i = 0; i < given->operand_count * values[HOLD_OUT].count; i++) {
        const char *held_out = values[HOLD_OUT].items[i / given->operand_count];
        if (is_same_file(given->operands[i % given->operand_count], held_out)) {
            complain("'%s' cannot be both searched on and held out", held_out);
            return EXIT_BAD_INPUT;
        }
    }
    return EXIT_DONE;
}

static exit_status load_fleets(search_plan *plan, const arguments *given)
{
    const flag_value *values = given->flags;
    const fleet_request request = {values[FACTION].text, &values[DURATION], &values[JITTER],
                                   &values[SET]};
    exit_status status = check_files(given);
    for (size_t i = 0; status == EXIT_DONE && i < given->operand_count; i++)
        status = add_fleet_file(&plan->fleets, given->operands[i], &request);
    for (size_t i = 0; status == EXIT_DONE && i < values[HOLD_OUT].count; i++)
        status = add_fleet_file(&plan->held_out, values[HOLD_OUT].items[i], &request);
    uint32_t count = (uint32_t)values[RANDOM_HULLS].whole;
    for (uint32_t i = 0; status == EXIT_DONE && i < 2 * count; i++)
        status =
            add_random_fleet(i < count ? &plan->fleets : &plan->held_out, plan->seed, i, &request);
    return status;
}

static exit_status prepare(search_plan *plan, const arguments *given)
{
    const flag_value *values = given->flags;
    league *rules = &plan->rules;
    rules->pilot = values[PILOT].given ? values[PILOT].text : "ace";
    plan->seed = values[SEED].given ? values[SEED].whole : 1;
    plan->budget = values[BATTLES].given ? (uint32_t)values[BATTLES].whole : DEFAULT_BUDGET;
    plan->threads = threads_or_all_cores(&values[THREADS]);
    uint32_t rung;
    if (!find_pilot(rules->pilot, &rung)) {
        complain("there is no pilot '%s'; 'voidhelm settings pilot' lists them", rules->pilot);
        return EXIT_BAD_INPUT;
    }
    exit_status status = read_search_space(&rules->space, &values[VARY]);
    if (status == EXIT_DONE)
        status = read_opponents(rules, rung, &values[AGAINST]);
    if (status == EXIT_DONE)
        status = load_fleets(plan, given);
    if (status == EXIT_DONE)
        status = read_start(rules, &plan->fleets);
    if (status == EXIT_DONE)
        status = check_fleets(rules, &plan->fleets);
    return status == EXIT_DONE ? check_fleets(rules, &plan->held_out) : status;
}

static exit_status protect_fleets(const fleet_list *fleets, const char *path)
{
    exit_status status = EXIT_DONE;
    for (uint32_t i = 0; status == EXIT_DONE && i < fleets->count; i++)
        status = protect_inputs(fleets->at[i].scenario, path);
    return status;
}

/* Settings that were not checked never replace a file. They go to standard output, as do those that
 * could not be written, so that the battles are not lost. */
static exit_status search_and_write(const search_plan *plan, output *file, const char *faction)
{
    search_result result;
    exit_status status = run_search(plan, &result);
    if (status != EXIT_DONE)
        return status;
    bool has_file = file->stream != stdout;
    if (result.is_checked) {
        status = write_tuned_yaml(file->stream, plan, &result, faction) ? output_commit(file)
                                                                        : out_of_memory();
        if (status == EXIT_DONE || !has_file)
            return status;
    }
    complain("the best settings so far are on standard output");
    write_tuned_yaml(stdout, plan, &result, faction);
    fflush(stdout);
    return EXIT_FAILED;
}

static exit_status tune(const arguments *given)
{
    const char *path = given->flags[OUT].given ? given->flags[OUT].text : "-";
    search_plan plan = {0};
    output file = {0};
    exit_status status = prepare(&plan, given);
    if (status == EXIT_DONE)
        status = protect_fleets(&plan.fleets, path);
    if (status == EXIT_DONE)
        status = protect_fleets(&plan.held_out, path);
    defer_interrupts();
    /* Opened first, so that a bad path does not come to light after an hour of battles. */
    if (status == EXIT_DONE)
        status = output_open(&file, path);
    if (status == EXIT_DONE)
        status = search_and_write(&plan, &file, given->flags[FACTION].text);
    deliver_interrupts();
    output_discard(&file);
    release_fleets(&plan.fleets);
    release_fleets(&plan.held_out);
    return status;
}

const command tune_command = {
    .name = "tune",
    .operand = "FILE",
    .operand_is_optional = true,
    .many_operands = true,
    .summary = "Search a pilot's settings by self-play, and print them as YAML",
    .examples = "  voidhelm tune scenarios/duel.yaml --battles 400 --out ace.yaml\n"
                "  voidhelm tune --random-hulls 10 --battles 400 --vary dogfight_range=0.3..1\n",
    .flags = flags,
    .flag_count = FLAG_COUNT,
    .run = tune,
};
