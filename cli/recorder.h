/* Writes a simulated battle's trace to a file. */
#ifndef VOIDHELM_CLI_RECORDER_H
#define VOIDHELM_CLI_RECORDER_H

#include "output.h"
#include "result.h"

#include "voidhelm/trace.h"

/* A zeroed one can be released. */
typedef struct recorder {
    output file;
    vh_trace *trace;
    vh_sim *sim;
    vh_sim_shot *shots;
    uint32_t shot_capacity;
    vh_status status;
} recorder;

/* The battle must report every event. A `frame_rate` of 0 is the default. */
exit_status recorder_open(recorder *tape, const char *path, const battle *fight, double frame_rate);

/* Call before the first step and after each. Returns false, without a word, once it has failed. */
bool recorder_capture(recorder *tape);

/* Says why a capture failed. */
exit_status recorder_explain(recorder *tape);

/* Adds the result, and puts the file in place. */
exit_status recorder_finish(recorder *tape, const result *ending);

/* Leaves no file behind unless it was finished. */
void recorder_release(recorder *tape);

#endif
