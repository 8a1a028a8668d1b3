/* Starts, finishes and frees a trace. */
#include "trace/writer.h"

/* Frames a second. The viewer interpolates between them, so few are needed. */
enum { DEFAULT_FRAME_RATE = 10, MAX_FRAME_RATE = 1000000 };

/* A thousandth of a unit, or of length_scale where the host's ships are smaller than that. */
static int length_decimals(double length_scale)
{
    int decimals = 3;
    for (; length_scale < 0.999 && decimals < TRACE_MAX_DECIMALS; decimals++)
        length_scale *= 10;
    return decimals;
}

void vh_trace_def_init(vh_trace_def *def, uint32_t size)
{
    const uint32_t derived =
        VH_LAYER_LOCK | VH_LAYER_RANGE | VH_LAYER_ARCS | VH_LAYER_GOAL | VH_LAYER_LABEL;
    const vh_trace_def defaults = {.frame_rate = DEFAULT_FRAME_RATE,
                                   .layers = vht_known_layers() & ~derived};
    if (!def)
        return;
    memset(def, 0, size);
    vht_read_struct(def, size, &defaults, sizeof defaults);
}

static vh_status refuse_creation(vh_world *world, vh_status status, const char *cause)
{
    vh_world_report_error(world, cause);
    return status;
}

static vh_trace *new_trace(vh_world *world, const vh_world_def *world_def, const vh_trace_def *def)
{
    trace_memory memory = {.allocate = world_def->allocate, .context = world_def->context};
    vh_trace *trace = vht_reallocate(&memory, NULL, 0, sizeof *trace);
    if (!trace)
        return NULL;
    *trace = (vh_trace){.world = world,
                        .world_def = *world_def,
                        .write = def->write,
                        .context = def->context,
                        .frame_rate = def->frame_rate,
                        .length_decimals = length_decimals(world_def->length_scale),
                        .layers = def->layers & vht_known_layers(),
                        .error = "",
                        .memory = memory};
    trace->out.memory = trace->commands.memory = trace->orders.memory = &trace->memory;
    trace->squads.memory = trace->tasks.memory = &trace->memory;
    trace->throttles.memory = trace->layout.memory = &trace->memory;
    trace->shapes.memory = trace->drawn.memory = trace->sentence.memory = &trace->memory;
    for (uint32_t kind = 0; kind <= VH_ID_PART; kind++)
        trace->ids[kind].memory = &trace->memory;
    vht_labels_init(&trace->labels, &trace->memory);
    return trace;
}

vh_status vh_trace_create(vh_world *world, const vh_trace_def *def, uint32_t size, vh_trace **trace)
{
    vh_world_def world_def;
    if (trace)
        *trace = NULL;
    if (!world || vh_world_get(world, &world_def, sizeof world_def) != VH_OK)
        return VH_ERROR_ARGUMENT;
    vh_trace_def whole;
    vh_trace_def_init(&whole, sizeof whole);
    if (def && size >= offsetof(vh_trace_def, context))
        vht_read_struct(&whole, sizeof whole, def, size);
    if (!trace || !whole.write)
        return refuse_creation(world, VH_ERROR_ARGUMENT,
                               "vh_trace_create: neither `trace` nor `write` may be null");
    if (!(whole.frame_rate > 0 && whole.frame_rate <= MAX_FRAME_RATE))
        return refuse_creation(world, VH_ERROR_ARGUMENT,
                               "vh_trace_create: frame_rate must be above 0 and at most 1000000; "
                               "if the struct was zeroed, start from vh_trace_def_init()");

    vh_trace *made = new_trace(world, &world_def, &whole);
    if (!made)
        return refuse_creation(world, VH_ERROR_MEMORY, "there is no memory for the trace");
    vht_write_header(made, whole.name);
    vh_status status = vht_drain(made, 0);
    if (status == VH_OK) {
        *trace = made;
        return VH_OK;
    }
    refuse_creation(world, status, made->error);
    vh_trace_destroy(made);
    return status;
}

void vh_trace_destroy(vh_trace *trace)
{
    if (!trace)
        return;
    vht_release(&trace->out);
    vht_release(&trace->commands);
    vht_release(&trace->throttles);
    vht_release(&trace->layout);
    vht_release(&trace->orders);
    vht_release(&trace->squads);
    vht_release(&trace->tasks);
    vht_release(&trace->shapes);
    vht_release(&trace->drawn);
    vht_release(&trace->sentence);
    for (uint32_t kind = 0; kind <= VH_ID_PART; kind++)
        vht_release(&trace->ids[kind]);
    vht_labels_release(&trace->labels);
    trace_memory memory = trace->memory;
    vht_reallocate(&memory, trace, sizeof *trace, 0);
}

const char *vh_trace_error(const vh_trace *trace)
{
    return trace ? trace->error : "the trace is null";
}

vh_status vh_trace_flush(vh_trace *trace)
{
    return trace ? vht_drain(trace, 0) : VH_ERROR_ARGUMENT;
}

vh_status vh_trace_finish(vh_trace *trace, const vh_trace_result *result, uint32_t size)
{
    static const char *const reserved[] = {"\"type\"", "\"time\"", "\"outcome\"", "\"winner\"",
                                           NULL};
    vh_status status = vht_check_open(trace);
    if (status != VH_OK)
        return status;
    vh_trace_result whole = {0};
    if (!result || size < sizeof whole.time)
        return vht_refuse(trace, "the result is null, or its size is too small");
    vht_read_struct(&whole, sizeof whole, result, size);
    if (!vht_is_time(whole.time))
        return vht_refuse(trace, "the result's time must be from 0 to 1e12");

    trace_buffer more = {.memory = &trace->memory};
    if (whole.more && !vht_members(&more, whole.more, reserved)) {
        vht_release(&more);
        return vht_refuse(trace, "the result's `more` must be a JSON object with no member named "
                                 "type, time, outcome or winner");
    }
    vht_catch_up(trace, whole.time);
    vht_begin_line(trace, "result", whole.time);
    vht_word(&trace->out, ",\"outcome\":", whole.outcome);
    vht_name(trace, ",\"winner\":", whole.winner);
    vht_append(&trace->out, more.data, more.length);
    vht_text(&trace->out, "}\n");
    vht_release(&more);
    trace->finished = true;
    return vht_drain(trace, 0);
}
