/* Passes a simulator's events and frames to the trace writer. */
#include "replay/recorder.h"

#include "support/json.h"
#include "support/text.h"

#include "voidhelm/decisions.h"

#include <assert.h>
#include <stdlib.h>

/* sim.h and trace.h promise equal layouts, so the simulator's records need no conversion. */
static_assert(offsetof(vh_sim_event, vector) == offsetof(vh_trace_event, vector), "one layout");
static_assert(offsetof(vh_sim_shot, velocity) == offsetof(vh_trace_shot, velocity), "one layout");
static_assert((int)VH_SIM_EVENT_FIRED == VH_TRACE_FIRED, "the same kinds");
static_assert((int)VH_SIM_EVENT_GATED == VH_TRACE_GATED, "the same kinds");
static_assert((int)VH_SIM_EVENT_CARGO == VH_TRACE_CARGO, "the same kinds");

static vh_status write_text(void *context, const void *bytes, uint64_t length)
{
    recorder *recording = context;
    bool taken =
        (!recording->file.stream || output_write(&recording->file, bytes, (size_t)length)) &&
        (!recording->page || replay_read(recording->page, bytes, (size_t)length));
    return taken ? VH_OK : VH_ERROR_IO;
}

bool recorder_is_on_standard_output(const recorder *recording)
{
    return recording->file.stream == stdout ||
           (recording->page && replay_output(recording->page)->stream == stdout);
}

bool recorder_writes_to(const recorder *recording, const output *file)
{
    return is_same_output(&recording->file, file) ||
           (recording->page && is_same_output(replay_output(recording->page), file));
}

exit_status recorder_explain(recorder *recording)
{
    if (recording->file.error)
        return output_commit(&recording->file);
    if (recording->status == VH_ERROR_IO && recording->page)
        return replay_finish(recording->page);
    complain("cannot write the trace: %s",
             recording->status == VH_ERROR_ARGUMENT && recording->trace
                 ? vh_trace_error(recording->trace)
                 : vh_status_text(recording->status));
    return EXIT_FAILED;
}

exit_status recorder_open(recorder *recording, const battle *fight, const recorder_plan *plan)
{
    *recording = (recorder){
        .sim = fight->sim, .overrides = plan->overrides, .override_count = plan->override_count};
    if (plan->page_path && replay_open(&recording->page, plan->page_path, "the battle's trace",
                                       plan->page_megabytes) != EXIT_DONE)
        return EXIT_FAILED;
    if (plan->trace_path && output_open(&recording->file, plan->trace_path) != EXIT_DONE)
        return EXIT_FAILED;
    if (recording->page && is_same_output(&recording->file, replay_output(recording->page))) {
        complain("--trace and --html cannot both write to '%s'", plan->page_path);
        return EXIT_BAD_INPUT;
    }
    vh_world_set_decision_events(fight->world, 1);
    vh_trace_def def;
    vh_trace_def_init(&def, sizeof def);
    def.write = write_text;
    def.context = recording;
    def.name = fight->plan.name;
    if (plan->frame_rate > 0)
        def.frame_rate = plan->frame_rate;
    recording->status = vh_trace_create(fight->world, &def, sizeof def, &recording->trace);
    return recording->status == VH_OK ? EXIT_DONE : recorder_explain(recording);
}

static vh_status write_frame(recorder *recording, double time)
{
    uint32_t count = 0, size = sizeof *recording->shots;
    vh_sim_read_shots(recording->sim, NULL, 0, size, &count);
    if (count >= recording->shot_capacity) {
        free(recording->shots);
        recording->shot_capacity = count + count / 2 + 64;
        recording->shots = calloc(recording->shot_capacity, size);
    }
    if (!recording->shots)
        return VH_ERROR_MEMORY;
    vh_status status = vh_sim_read_shots(recording->sim, recording->shots, count, size, &count);
    if (status != VH_OK)
        return status;
    return vh_trace_write_frame(recording->trace, time, (const vh_trace_shot *)recording->shots,
                                count, size);
}

bool recorder_capture(recorder *recording)
{
    vh_sim_event event;
    while (recording->status == VH_OK && vh_sim_next_event(recording->sim, &event, sizeof event))
        recording->status =
            vh_trace_write_event(recording->trace, (const vh_trace_event *)&event, sizeof event);
    double time = vh_sim_time(recording->sim);
    if (recording->status == VH_OK && vh_trace_frame_due(recording->trace, time))
        recording->status = write_frame(recording, time);
    return recording->status == VH_OK;
}

/* The result's members, and what makes this battle differ from the one in its scenario's file. */
static char *describe_ending(const recorder *recording, const result *ending)
{
    char *text = result_json(ending, false);
    double jitter = ending->fight->plan.jitter;
    if (!text || (recording->override_count == 0 && jitter == 0))
        return text;
    json_t *members = json_loads(text, 0, NULL), *overrides = json_array();
    free(text);
    for (size_t i = 0; i < recording->override_count; i++)
        overrides = array_with(overrides, json_string(recording->overrides[i]));
    members =
        object_with(object_with(members, "overrides", overrides), "jitter", json_real(jitter));
    text = json_dumps(members, JSON_REAL_PRECISION(15));
    json_decref(members);
    if (!text)
        complain("there is no memory for the result");
    return text;
}

exit_status recorder_finish(recorder *recording, const result *ending)
{
    char *more = describe_ending(recording, ending);
    if (!more)
        return EXIT_FAILED;
    vh_trace_result last = {.time = ending->time,
                            .winner = ending->winner,
                            .outcome = vh_sim_outcome_name(ending->outcome),
                            .more = more};
    recording->status = vh_trace_finish(recording->trace, &last, sizeof last);
    free(more);
    if (recording->status != VH_OK)
        return recorder_explain(recording);
    exit_status status = recording->file.stream ? output_commit(&recording->file) : EXIT_DONE;
    return status == EXIT_DONE && recording->page ? replay_finish(recording->page) : status;
}

void recorder_release(recorder *recording)
{
    vh_trace_destroy(recording->trace);
    output_discard(&recording->file);
    replay_release(recording->page);
    free(recording->shots);
}
