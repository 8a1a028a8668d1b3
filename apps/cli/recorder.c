#include "recorder.h"

#include "text.h"

#include "voidhelm/decisions.h"

#include <assert.h>
#include <stdlib.h>

/* Both headers promise these, which lets the simulator's records go to the trace as they are. */
static_assert(offsetof(vh_sim_event, vector) == offsetof(vh_trace_event, vector), "one layout");
static_assert(offsetof(vh_sim_shot, velocity) == offsetof(vh_trace_shot, velocity), "one layout");
static_assert((int)VH_SIM_EVENT_FIRED == VH_TRACE_FIRED, "the same kinds");
static_assert((int)VH_SIM_EVENT_GATED == VH_TRACE_GATED, "the same kinds");
static_assert((int)VH_SIM_EVENT_CARGO == VH_TRACE_CARGO, "the same kinds");

static vh_status write_text(void *context, const void *bytes, uint64_t length)
{
    recorder *tape = context;
    bool taken = (!tape->file.stream || output_write(&tape->file, bytes, (size_t)length)) &&
                 (!tape->page || replay_read(tape->page, bytes, (size_t)length));
    return taken ? VH_OK : VH_ERROR_IO;
}

bool recorder_is_on_standard_output(const recorder *tape)
{
    return tape->file.stream == stdout ||
           (tape->page && replay_output(tape->page)->stream == stdout);
}

bool recorder_writes_to(const recorder *tape, const output *file)
{
    return is_same_output(&tape->file, file) ||
           (tape->page && is_same_output(replay_output(tape->page), file));
}

exit_status recorder_explain(recorder *tape)
{
    if (tape->file.error)
        return output_commit(&tape->file);
    if (tape->status == VH_ERROR_IO && tape->page)
        return replay_finish(tape->page);
    complain("cannot write the trace: %s", tape->status == VH_ERROR_ARGUMENT && tape->trace
                                               ? vh_trace_error(tape->trace)
                                               : vh_status_text(tape->status));
    return EXIT_FAILED;
}

exit_status recorder_open(recorder *tape, const battle *fight, const recorder_plan *plan)
{
    *tape = (recorder){.sim = fight->sim};
    if (plan->page_path && replay_open(&tape->page, plan->page_path, "the battle's trace",
                                       plan->page_megabytes) != EXIT_DONE)
        return EXIT_FAILED;
    if (plan->trace_path && output_open(&tape->file, plan->trace_path) != EXIT_DONE)
        return EXIT_FAILED;
    if (tape->page && is_same_output(&tape->file, replay_output(tape->page))) {
        complain("--trace and --html cannot both write to '%s'", plan->page_path);
        return EXIT_BAD_INPUT;
    }
    vh_world_set_decision_events(fight->world, 1);
    vh_trace_def def;
    vh_trace_def_init(&def, sizeof def);
    def.write = write_text;
    def.context = tape;
    def.name = fight->plan.name;
    if (plan->frame_rate > 0)
        def.frame_rate = plan->frame_rate;
    tape->status = vh_trace_create(fight->world, &def, sizeof def, &tape->trace);
    return tape->status == VH_OK ? EXIT_DONE : recorder_explain(tape);
}

static vh_status write_frame(recorder *tape, double time)
{
    uint32_t count = 0, size = sizeof *tape->shots;
    vh_sim_read_shots(tape->sim, NULL, 0, size, &count);
    if (count >= tape->shot_capacity) {
        free(tape->shots);
        tape->shot_capacity = count + count / 2 + 64;
        tape->shots = calloc(tape->shot_capacity, size);
    }
    if (!tape->shots)
        return VH_ERROR_MEMORY;
    vh_status status = vh_sim_read_shots(tape->sim, tape->shots, count, size, &count);
    if (status != VH_OK)
        return status;
    return vh_trace_write_frame(tape->trace, time, (const vh_trace_shot *)tape->shots, count, size);
}

bool recorder_capture(recorder *tape)
{
    vh_sim_event event;
    while (tape->status == VH_OK && vh_sim_next_event(tape->sim, &event, sizeof event))
        tape->status =
            vh_trace_write_event(tape->trace, (const vh_trace_event *)&event, sizeof event);
    double time = vh_sim_time(tape->sim);
    if (tape->status == VH_OK && vh_trace_frame_due(tape->trace, time))
        tape->status = write_frame(tape, time);
    return tape->status == VH_OK;
}

exit_status recorder_finish(recorder *tape, const result *ending)
{
    char *more = result_json(ending, false);
    if (!more)
        return EXIT_FAILED;
    vh_trace_result last = {.time = ending->time,
                            .winner = ending->winner,
                            .outcome = vh_sim_outcome_name(ending->outcome),
                            .more = more};
    tape->status = vh_trace_finish(tape->trace, &last, sizeof last);
    free(more);
    if (tape->status != VH_OK)
        return recorder_explain(tape);
    exit_status status = tape->file.stream ? output_commit(&tape->file) : EXIT_DONE;
    return status == EXIT_DONE && tape->page ? replay_finish(tape->page) : status;
}

void recorder_release(recorder *tape)
{
    vh_trace_destroy(tape->trace);
    output_discard(&tape->file);
    replay_release(tape->page);
    free(tape->shots);
}
