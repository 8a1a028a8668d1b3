/* voidhelm run and voidhelm resume: fight one battle, from its start or from a snapshot. */
#include "battle/snapshot.h"
#include "commands/battle_flags.h"
#include "commands/resume_settings.h"
#include "replay/recorder.h"
#include "support/progress.h"
#include "support/text.h"
#include "system/files.h"
#include "system/pages.h"
#include "system/process.h"

#include "voidhelm/decisions.h"

#include <stdlib.h>
#include <string.h>

/* The flags from SEED on choose how a battle begins, so resume has none of them. */
enum {
    DURATION,
    SET,
    THREADS,
    JSON,
    HTML,
    HTML_SIZE,
    TRACE,
    TRACE_RATE,
    SAVE,
    SAVE_AT,
    SEED,
    JITTER,
    RIVAL,
    FLAG_COUNT
};

/* clang-format off */
#define SHARED_FLAGS \
    [DURATION] = DURATION_FLAG, \
    [THREADS] = {"threads", FLAG_WHOLE, "N", "Use N threads (default 1); the result is the same", \
                 .least = 1, .most = MAX_THREADS}, \
    [JSON] = {"json", FLAG_SWITCH, .meaning = "Print the result as one JSON object"}, \
    [HTML] = {"html", FLAG_TEXT, "OUT", .meaning = "Write a replay, as one page for a browser"}, \
    [HTML_SIZE] = REPLAY_SIZE_FLAG, \
    [TRACE] = {"trace", FLAG_TEXT, "OUT", \
               .meaning = "Record the battle as JSON Lines; - is standard output"}, \
    [TRACE_RATE] = {"trace-rate", FLAG_NUMBER, "HZ", "Frames a second to record (default 10)", \
                    .lowest = 0.001, .highest = 1e6}, \
    [SAVE] = {"save", FLAG_TEXT, "OUT", .meaning = "Write a snapshot for resume, and fight on"}, \
    [SAVE_AT] = {"save-at", FLAG_NUMBER, "S", "Take the snapshot at S simulated seconds", \
                 .highest = MAX_SECONDS}
/* clang-format on */

static const flag run_flags[FLAG_COUNT] = {
    SHARED_FLAGS,           [SET] = SET_FLAG,     [SEED] = SEED_FLAG,
    [JITTER] = JITTER_FLAG, [RIVAL] = RIVAL_FLAG,
};

static const flag resume_flags[SEED] = {
    SHARED_FLAGS,
    [SET] = {"set", FLAG_LIST, "PATH=VALUE", .meaning = "Change one AI setting; may repeat"},
};

static const int output_flags[] = {TRACE, HTML, SAVE};
enum { OUTPUT_FLAG_COUNT = sizeof output_flags / sizeof *output_flags };

/* All that a battle writes as it goes. */
typedef struct outputs {
    recorder *recording; /* null if there is no trace and no page */
    output snapshot;     /* open until it is written */
    double save_at;
    bool prints_result; /* false if a file goes to standard output */
} outputs;

static exit_status record(const battle *fight, outputs *out)
{
    if (out->recording && !recorder_capture(out->recording))
        return EXIT_FAILED;
    bool is_due = out->snapshot.stream && vh_sim_time(fight->sim) + time_slack >= out->save_at;
    return is_due ? snapshot_write(fight, &out->snapshot) : EXIT_DONE;
}

/* A battle fills its arrays in its first ticks and seldom grows after that, so its memory is moved
 * into huge pages at this tick, and again whenever it has run this many times as long. */
enum { HUGE_PAGE_TICKS = 8 };

static exit_status play(const battle *fight, outputs *out)
{
    progress bar = progress_start(fight->plan.duration, "s");
    vh_status stepped = VH_OK;
    exit_status status = record(fight, out);
    uint64_t ticks = 0, huge_pages_at = HUGE_PAGE_TICKS;
    while (status == EXIT_DONE && vh_sim_outcome(fight->sim) == VH_SIM_RUNNING) {
        if (++ticks == huge_pages_at) {
            use_huge_pages();
            huge_pages_at *= HUGE_PAGE_TICKS;
        }
        stepped = battle_step(fight);
        progress_update(&bar, vh_sim_time(fight->sim));
        status = stepped == VH_OK ? record(fight, out) : EXIT_FAILED;
    }
    progress_end(&bar);
    if (stepped != VH_OK)
        return explain_stop(fight);
    return out->recording && out->recording->status != VH_OK ? recorder_explain(out->recording)
                                                             : status;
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

static exit_status conclude(const battle *fight, const outputs *out, bool as_json)
{
    result ending;
    exit_status status = result_read(&ending, fight);
    if (status == EXIT_DONE && out->recording)
        status = recorder_finish(out->recording, &ending);
    if (status == EXIT_DONE && out->prints_result)
        status = as_json ? print_json(&ending) : result_print_report(&ending);
    result_release(&ending);
    if (status != EXIT_DONE || !out->snapshot.stream)
        return status;
    complain("no snapshot was saved: the battle ended at %.2f s, before %.15g s",
             vh_sim_time(fight->sim), out->save_at);
    return EXIT_FAILED;
}

static exit_status open_outputs(const battle *fight, const flag_value *values, outputs *out)
{
    const recorder_plan wanted = {.trace_path = values[TRACE].text,
                                  .page_path = values[HTML].text,
                                  .frame_rate = values[TRACE_RATE].number,
                                  .page_megabytes = values[HTML_SIZE].number,
                                  .overrides = values[SET].items,
                                  .override_count = values[SET].count};
    exit_status status = out->recording ? recorder_open(out->recording, fight, &wanted) : EXIT_DONE;
    if (status == EXIT_DONE && values[SAVE].given)
        status = output_open(&out->snapshot, values[SAVE].text);
    if (status != EXIT_DONE)
        return status;
    if (out->recording && recorder_writes_to(out->recording, &out->snapshot)) {
        complain("the snapshot and the %s cannot both go to '%s'",
                 is_same_output(&out->recording->file, &out->snapshot) ? "trace" : "page",
                 values[SAVE].text);
        return EXIT_BAD_INPUT;
    }
    out->prints_result = out->snapshot.stream != stdout &&
                         !(out->recording && recorder_is_on_standard_output(out->recording));
    return EXIT_DONE;
}

static exit_status run_battle(const battle *fight, const flag_value *values)
{
    recorder storage = {0};
    outputs out = {.recording = fight->plan.report ? &storage : NULL,
                   .save_at = values[SAVE_AT].number};
    exit_status status = open_outputs(fight, values, &out);
    if (status == EXIT_DONE)
        status = play(fight, &out);
    if (status == EXIT_DONE)
        status = conclude(fight, &out, values[JSON].given);
    output_discard(&out.snapshot);
    recorder_release(&storage);
    return status;
}

static bool is_recorded(const flag_value *values)
{
    return values[TRACE].given || values[HTML].given;
}

static uint32_t threads_of(const flag_value *values)
{
    return values[THREADS].given ? (uint32_t)values[THREADS].whole : 1;
}

static exit_status check_flags(const flag_value *values)
{
    if (values[TRACE_RATE].given && !is_recorded(values))
        complain("--trace-rate has no effect without --trace or --html");
    else if (values[HTML_SIZE].given && !values[HTML].given)
        complain("--html-size has no effect without --html");
    else if (values[SAVE].given != values[SAVE_AT].given)
        complain("--save and --save-at go together: --save OUT --save-at S");
    else if (values[SAVE].given && values[RIVAL].given)
        complain("--save cannot go with --rival: a snapshot does not hold a rival's script");
    else
        return EXIT_DONE;
    return EXIT_BAD_INPUT;
}

static exit_status start(battle *fight, const vh_scenario *scenario, const arguments *given)
{
    const flag_value *values = given->flags;
    battle_plan plan = plan_battle(scenario, given->operand);
    adjust_plan(&plan, &values[SEED], &values[DURATION], &values[JITTER]);
    plan.rivals = values[RIVAL].items;
    plan.rival_count = values[RIVAL].count;
    plan.threads = threads_of(values);
    plan.report = is_recorded(values) ? VH_SIM_REPORT_ALL : 0;
    exit_status status = battle_start(fight, scenario, &plan);
    return status == EXIT_DONE ? battle_take_name(fight, plan.name, strlen(plan.name)) : status;
}

/* A large fleet's scenario is megabytes in small blocks, which glibc would keep for itself. */
static void release_scenario(vh_scenario *scenario)
{
    vh_scenario_destroy(scenario);
    trim_heap();
}

static exit_status run(const arguments *given)
{
    const flag_value *values = given->flags;
    vh_scenario *scenario = NULL;
    exit_status status = check_flags(values);
    if (status == EXIT_DONE)
        status =
            load_edited_scenario(given->operand, values[SET].items, values[SET].count, &scenario);
    for (size_t i = 0; status == EXIT_DONE && i < OUTPUT_FLAG_COUNT; i++) {
        if (values[output_flags[i]].given)
            status = protect_inputs(scenario, values[output_flags[i]].text);
    }
    battle fight = {0};
    if (status == EXIT_DONE)
        status = start(&fight, scenario, given);
    release_scenario(scenario);
    if (status == EXIT_DONE)
        status = run_battle(&fight, values);
    battle_end(&fight);
    return status;
}

static exit_status protect_snapshot(const arguments *given)
{
    for (size_t i = 0; i < OUTPUT_FLAG_COUNT; i++) {
        const char *path = given->flags[output_flags[i]].text;
        if (path && strcmp(path, "-") != 0 && is_same_file(given->operand, path)) {
            complain("will not overwrite '%s', which the battle is read from", path);
            return EXIT_BAD_INPUT;
        }
    }
    return EXIT_DONE;
}

/* Times count from the battle's start. A time within the snapshot's own tick is still allowed. */
static exit_status refuse_the_past(const battle *fight, const flag_value *values, int which)
{
    vh_sim_def rules;
    vh_sim_get(fight->sim, &rules, sizeof rules);
    double now = vh_sim_time(fight->sim);
    if (!values[which].given || values[which].number > now - 1 / rules.tick_rate + time_slack)
        return EXIT_DONE;
    complain("--%s %s is past: it counts from the battle's start, and the snapshot is at %.2f s",
             resume_flags[which].name, values[which].text, now);
    return EXIT_BAD_INPUT;
}

static exit_status apply_flags(battle *fight, const flag_value *values)
{
    exit_status status = refuse_the_past(fight, values, DURATION);
    if (status == EXIT_DONE)
        status = refuse_the_past(fight, values, SAVE_AT);
    for (size_t i = 0; status == EXIT_DONE && i < values[SET].count; i++)
        status = set_resumed_setting(fight->world, values[SET].items[i]);
    if (values[DURATION].given)
        fight->plan.duration = values[DURATION].number;
    fight->plan.report = is_recorded(values) ? VH_SIM_REPORT_ALL : 0;
    vh_world_set_decision_events(fight->world, 0);
    /* Events that a game left unread are older than the trace's first frame. */
    vh_sim_event unread;
    while (vh_sim_next_event(fight->sim, &unread, sizeof unread))
        continue;
    return status == EXIT_DONE ? battle_follow_plan(fight) : status;
}

static exit_status resume(const arguments *given)
{
    const battle_plan plan = {.threads = threads_of(given->flags)};
    battle fight = {0};
    exit_status status = check_flags(given->flags);
    if (status == EXIT_DONE)
        status = protect_snapshot(given);
    if (status == EXIT_DONE)
        status = snapshot_resume(&fight, given->operand, &plan);
    if (status == EXIT_DONE)
        status = apply_flags(&fight, given->flags);
    if (status == EXIT_DONE)
        status = run_battle(&fight, given->flags);
    battle_end(&fight);
    return status;
}

const command run_command = {
    .name = "run",
    .operand = "FILE",
    .summary = "Fight a scenario's battle, and report how it went",
    .examples = "  voidhelm run scenarios/skirmish.yaml\n"
                "  voidhelm run scenarios/skirmish.yaml --seed 7 --json\n"
                "  voidhelm run scenarios/skirmish.yaml --html battle.html\n"
                "  voidhelm run scenarios/skirmish.yaml --duration 60 --trace battle.jsonl\n"
                "  voidhelm run scenarios/skirmish.yaml --save battle.snapshot --save-at 40\n",
    .flags = run_flags,
    .flag_count = FLAG_COUNT,
    .run = run,
};

const command resume_command = {
    .name = "resume",
    .operand = "SNAPSHOT",
    .summary = "Fight on from a snapshot that run --save wrote",
    .examples = "  voidhelm resume battle.snapshot --html rest.html\n"
                "  voidhelm resume battle.snapshot --set ai.sticky_locks=false\n",
    .flags = resume_flags,
    .flag_count = SEED,
    .run = resume,
};
