/* The C that the JavaScript binding needs beside the libraries: function pointers to its callbacks,
 * which it cannot make by itself, and the loop that records a simulator's events. */
#include "voidhelm/scenario.h"
#include "voidhelm/sim.h"
#include "voidhelm/trace.h"

#include <stdbool.h>
#include <stdlib.h>

void vhjs_on_log(void *context, uint32_t level, const char *message);
vh_status vhjs_on_include(void *context, const char *path, const void **bytes, uint64_t *length);
vh_status vhjs_on_write(void *context, const void *bytes, uint64_t length);

vh_log_fn vhjs_log_hook(void)
{
    return vhjs_on_log;
}

vh_include_fn vhjs_include_hook(void)
{
    return vhjs_on_include;
}

vh_trace_write_fn vhjs_write_hook(void)
{
    return vhjs_on_write;
}

static vh_status write_frame(vh_trace *trace, vh_sim *sim)
{
    uint32_t count = 0, size = sizeof(vh_sim_shot);
    vh_sim_read_shots(sim, NULL, 0, size, &count);
    void *shots = calloc(count + 1, size);
    vh_status status = shots ? vh_sim_read_shots(sim, shots, count, size, &count) : VH_ERROR_MEMORY;
    if (status == VH_OK)
        status = vh_trace_write_frame(trace, vh_sim_time(sim), shots, count, size);
    free(shots);
    return status;
}

/* In C, so that no event has to be made into a JavaScript object and back. */
vh_status vhjs_record(vh_trace *trace, vh_sim *sim, vh_switch forces_frame)
{
    vh_status status = VH_OK;
    vh_sim_event event;
    while (status == VH_OK && vh_sim_next_event(sim, &event, sizeof event))
        status = vh_trace_write_event(trace, (const vh_trace_event *)&event, sizeof event);
    bool is_due = forces_frame || vh_trace_frame_due(trace, vh_sim_time(sim));
    return status == VH_OK && is_due ? write_frame(trace, sim) : status;
}
