/* Writes a simulated battle's trace to a file, to a replay page, or to both. */
#ifndef VOIDHELM_CLI_REPLAY_RECORDER_H
#define VOIDHELM_CLI_REPLAY_RECORDER_H

#include "battle/result.h"
#include "replay/replay.h"
#include "support/output.h"

#include "voidhelm/trace.h"

/* A zeroed one can be released. */
typedef struct recorder {
    output file;  /* not open if only a page is wanted */
    replay *page; /* or null */
    vh_trace *trace;
    vh_sim *sim;
    vh_sim_shot *shots;
    uint32_t shot_capacity;
    vh_status status;
    const char *const *overrides;
    size_t override_count;
} recorder;

/* One of the paths may be null. A number that is 0 takes its default. */
typedef struct recorder_plan {
    const char *trace_path, *page_path;
    double frame_rate, page_megabytes;
    const char *const *overrides; /* as --set took them; they must outlive the recorder */
    size_t override_count;
} recorder_plan;

/* The battle must report every event. */
exit_status recorder_open(recorder *recording, const battle *fight, const recorder_plan *plan);

bool recorder_is_on_standard_output(const recorder *recording);
bool recorder_writes_to(const recorder *recording, const output *file);

/* Call before the first step and after each. Returns false, and prints nothing, once it has failed.
 */
bool recorder_capture(recorder *recording);

/* Says why a capture failed. */
exit_status recorder_explain(recorder *recording);

/* Adds the result, and puts the files in place. */
exit_status recorder_finish(recorder *recording, const result *ending);

/* Leaves no file behind unless it was finished. */
void recorder_release(recorder *recording);

#endif
