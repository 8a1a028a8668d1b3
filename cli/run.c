/* voidhelm run: fights one battle. */
#include "play.h"
#include "progress.h"
#include "recorder.h"
#include "text.h"

#include <stdlib.h>

enum { SEED, DURATION, SET, JITTER, THREADS, JSON, HTML, HTML_SIZE, TRACE, TRACE_RATE, FLAG_COUNT };

static const flag flags[FLAG_COUNT] = {
    [SEED] = SEED_FLAG,
    [DURATION] = DURATION_FLAG,
    [SET] = SET_FLAG,
    [JITTER] = JITTER_FLAG,
    [THREADS] = {"threads", FLAG_WHOLE, "N", "Use N threads (default 1); the result is the same",
                 .least = 1, .most = MAX_THREADS},
    [JSON] = {"json", FLAG_SWITCH, .meaning = "Print the result as one JSON object"},
    [HTML] = {"html", FLAG_TEXT, "OUT", .meaning = "Write a replay, as one page for a browser"},
    [HTML_SIZE] = REPLAY_SIZE_FLAG,
    [TRACE] = {"trace", FLAG_TEXT, "OUT",
               .meaning = "Record the battle as JSON Lines; - is standard output"},
    [TRACE_RATE] = {"trace-rate", FLAG_NUMBER, "HZ", "Frames a second to record (default 10)",
                    .lowest = 0.001, .highest = 1e6},
};

/* `tape` is null if there is no trace. */
static exit_status play(const battle *fight, recorder *tape)
{
    progress bar = progress_start(fight->plan.duration, "s");
    vh_status status = VH_OK;
    while (status == VH_OK && (!tape || recorder_capture(tape)) &&
           vh_sim_outcome(fight->sim) == VH_SIM_RUNNING) {
        status = vh_sim_step(fight->sim);
        progress_update(&bar, vh_sim_time(fight->sim));
    }
    progress_end(&bar);
    if (status != VH_OK)
        return explain_stop(fight);
    return tape && tape->status != VH_OK ? recorder_explain(tape) : EXIT_DONE;
}

static exit_status print_json(const result *ending)
{
    char *text = result_json(ending, true);
    if (!text)
        return EXIT_FAILED;
    puts(text);
    free(text);
    return EXIT_DONE;
}

static exit_status conclude(const battle *fight, recorder *tape, bool as_json)
{
    /* A trace or a page on standard output holds the result, and anything more would spoil it. */
    bool print = !tape || !recorder_is_on_standard_output(tape);
    result ending;
    exit_status status = result_read(&ending, fight);
    if (status == EXIT_DONE && tape)
        status = recorder_finish(tape, &ending);
    if (status == EXIT_DONE && print)
        status = as_json ? print_json(&ending) : result_print_report(&ending);
    result_release(&ending);
    return status;
}

static exit_status run_scenario(const vh_scenario *scenario, const arguments *given)
{
    const flag_value *values = given->flags;
    battle_plan plan = plan_battle(scenario, given->operand);
    adjust_plan(&plan, &values[SEED], &values[DURATION], &values[JITTER]);
    if (values[THREADS].given)
        plan.threads = (uint32_t)values[THREADS].whole;
    const recorder_plan wanted = {.trace_path = values[TRACE].text,
                                  .page_path = values[HTML].text,
                                  .frame_rate = values[TRACE_RATE].number,
                                  .page_megabytes = values[HTML_SIZE].number};
    recorder storage = {0}, *tape = wanted.trace_path || wanted.page_path ? &storage : NULL;
    if (tape)
        plan.report = VH_SIM_REPORT_ALL;

    battle fight;
    exit_status status = battle_start(&fight, scenario, &plan);
    if (status == EXIT_DONE && tape)
        status = recorder_open(tape, &fight, &wanted);
    if (status == EXIT_DONE)
        status = play(&fight, tape);
    if (status == EXIT_DONE)
        status = conclude(&fight, tape, values[JSON].given);
    recorder_release(&storage);
    battle_end(&fight);
    return status;
}

static exit_status run(const arguments *given)
{
    const flag_value *trace = &given->flags[TRACE], *html = &given->flags[HTML];
    const flag_value *edits = &given->flags[SET];
    if (given->flags[TRACE_RATE].given && !trace->given && !html->given) {
        complain("--trace-rate has no effect without --trace or --html");
        return EXIT_BAD_INPUT;
    }
    if (given->flags[HTML_SIZE].given && !html->given) {
        complain("--html-size has no effect without --html");
        return EXIT_BAD_INPUT;
    }
    vh_scenario *scenario = NULL;
    exit_status status =
        load_edited_scenario(given->operand, edits->items, edits->count, &scenario);
    if (status == EXIT_DONE && trace->given)
        status = protect_inputs(scenario, trace->text);
    if (status == EXIT_DONE && html->given)
        status = protect_inputs(scenario, html->text);
    if (status == EXIT_DONE)
        status = run_scenario(scenario, given);
    vh_scenario_destroy(scenario);
    return status;
}

const command run_command = {
    .name = "run",
    .operand = "FILE",
    .summary = "Fight a scenario's battle, and report how it went",
    .examples = "  voidhelm run scenarios/skirmish.yaml\n"
                "  voidhelm run scenarios/skirmish.yaml --seed 7 --json\n"
                "  voidhelm run scenarios/skirmish.yaml --html battle.html\n"
                "  voidhelm run scenarios/skirmish.yaml --duration 60 --trace battle.jsonl\n",
    .flags = flags,
    .flag_count = FLAG_COUNT,
    .run = run,
};
