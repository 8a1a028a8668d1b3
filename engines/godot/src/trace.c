/* The hand-written methods of VhTrace, which gathers a trace's bytes for a script to store. */
#include <stdlib.h>
#include <string.h>

#include "world.h"

static vh_status gather(void *context, const void *bytes, uint64_t length)
{
    vhg_handle *trace = context;
    if (length > trace->capacity - trace->length) {
        size_t capacity = 2 * (trace->length + length);
        char *grown = realloc(trace->bytes, capacity);
        if (!grown)
            return VH_ERROR_MEMORY;
        trace->bytes = grown;
        trace->capacity = capacity;
    }
    if (length)
        memcpy(trace->bytes + trace->length, bytes, length);
    trace->length += length;
    return VH_OK;
}

static vh_status create(vhg_call *call)
{
    vh_trace_def def;
    vh_trace_def_init(&def, sizeof def);
    if (call->in[1].data)
        def = *(const vh_trace_def *)call->in[1].data;
    vhg_handle *handle = vhg_give_handle(call, &vhg_trace_class, call->in[0].handle);
    if (!handle)
        return VH_ERROR_MEMORY;
    def.write = gather;
    def.context = handle;
    vh_trace *trace = NULL;
    vh_status status = vh_trace_create(call->in[0].data, &def, sizeof def, &trace);
    handle->self = trace;
    return vhg_check_world(call, call->in[0].data, status);
}

static vh_status write_events(vhg_call *call)
{
    const vh_trace_event *events = call->in[0].data;
    vh_status status = VH_OK;
    for (uint32_t i = 0; i < call->in[0].count && status == VH_OK; i++)
        status = vh_trace_write_event(call->self, &events[i], sizeof *events);
    return status;
}

static vh_status take_bytes(vhg_call *call)
{
    vhg_handle *trace = call->handle;
    call->length = trace->length;
    if (trace->length > call->capacity)
        return VH_ERROR_CAPACITY;
    if (trace->length)
        memcpy(call->out, trace->bytes, trace->length);
    trace->length = 0;
    return VH_OK;
}

static const vhg_method methods[] = {
    VHG_METHOD("create", create, VHG_GIVES(VHG_HANDLE, .of = &vhg_trace_class),
               VHG_TAKES(VHG_WORLD_PARAMETER,
                         VHG_VALUE("def", VHG_STRUCT, .of = &vhg_trace_def, .is_optional = true)),
               .is_static = true, .help = "Starts a trace; null if it cannot."),
    VHG_METHOD("write_events", write_events,
               VHG_TAKES(VHG_VALUE("events", VHG_STRUCT, .of = &vhg_trace_event, .form = VHG_LIST)),
               .help = "Writes each event in turn, and stops at one that is refused."),
    VHG_METHOD(
        "take_bytes", take_bytes, VHG_GIVES(VHG_BYTES),
        .help =
            "Takes what has been written so far. Call flush() or finish() first to get it all."),
    {0}};

static void destroy(vhg_handle *handle)
{
    vh_trace_destroy(handle->self);
}

static const char *error(const vhg_handle *handle)
{
    return vh_trace_error(handle->self);
}

const vhg_class vhg_trace_class = {
    "VhTrace",         "Records a battle as JSON Lines, for the replay viewer.",
    vhg_trace_methods, methods,
    destroy,           error};
