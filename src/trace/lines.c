/* The parts that every line is made of, and passing finished text to the host. */
#include "trace/writer.h"

#include "voidhelm/vector.h"

#include <math.h>

vh_status vht_refuse(vh_trace *trace, const char *cause)
{
    trace->error = cause;
    return VH_ERROR_ARGUMENT;
}

vh_status vht_check_open(vh_trace *trace)
{
    if (!trace)
        return VH_ERROR_ARGUMENT;
    if (trace->failure == VH_OK && trace->finished)
        return vht_refuse(trace, "the trace is finished, and takes no more lines");
    return trace->failure;
}

vh_status vht_drain(vh_trace *trace, size_t threshold)
{
    if (trace->failure == VH_OK && trace->memory.failed) {
        trace->failure = VH_ERROR_MEMORY;
        trace->error = "there is no memory for the trace";
    }
    if (trace->out.length <= threshold)
        return trace->failure;
    if (trace->failure == VH_OK &&
        trace->write(trace->context, trace->out.data, trace->out.length) != VH_OK) {
        trace->failure = VH_ERROR_IO;
        trace->error = "the trace's write callback failed";
    }
    trace->out.length = 0;
    return trace->failure;
}

void vht_read_struct(void *whole, size_t whole_size, const void *given, uint32_t size)
{
    memcpy(whole, given, size < whole_size ? size : whole_size);
}

bool vht_is_time(double time)
{
    return time >= 0 && time <= VH_MAX_MAGNITUDE;
}

bool vht_is_finite(vh_vec3 vector)
{
    return isfinite(vector.x) && isfinite(vector.y) && isfinite(vector.z);
}

bool vht_weapon_is(const vh_trace *trace, vh_id weapon, uint32_t kind)
{
    vh_weapon_def def;
    return vh_id_kind(weapon) == VH_ID_WEAPON && vh_world_has(trace->world, weapon) &&
           vh_weapon_get(trace->world, weapon, &def, sizeof def) == VH_OK && def.kind == kind;
}

void vht_begin_line(vh_trace *trace, const char *type, double time)
{
    if (time > trace->time)
        trace->time = time;
    vht_string(&trace->out, "{\"type\":", type);
    vht_number(&trace->out, ",\"time\":", trace->time, TIME_DECIMALS);
}

void vht_begin_event(vh_trace *trace, const char *event, double time, vh_id ship)
{
    vht_begin_line(trace, "event", time);
    vht_string(&trace->out, ",\"event\":", event);
    vht_name(trace, vh_id_kind(ship) == VH_ID_SQUAD ? ",\"squad\":" : ",\"ship\":", ship);
}

void vht_name(vh_trace *trace, const char *before, vh_id id)
{
    const trace_label *label = id ? vht_label(&trace->labels, trace->world, id) : NULL;
    vht_text(&trace->out, before);
    if (label)
        vht_append(&trace->out, (char *)trace->labels.text.data + label->start, label->length);
    else
        vht_text(&trace->out, "null");
}

/* The host's x and its up stay what they are; y is whatever lies to the left of x. */
static vh_vec3 in_trace_axes(const vh_trace *trace, vh_vec3 v)
{
    double hand = trace->world_def.handedness == VH_LEFT_HANDED ? -1 : 1;
    if (trace->world_def.up_axis == VH_UP_Y)
        return (vh_vec3){v.x, -hand * v.z, v.y};
    return (vh_vec3){v.x, hand * v.y, v.z};
}

void vht_vector(vh_trace *trace, const char *before, vh_vec3 vector)
{
    vht_triple(&trace->out, before, in_trace_axes(trace, vector), trace->length_decimals);
}

void vht_direction(vh_trace *trace, const char *before, vh_vec3 direction)
{
    vht_triple(&trace->out, before, in_trace_axes(trace, direction), UNIT_VECTOR_DECIMALS);
}

vh_vec3 vht_place_of(const vh_trace *trace, vh_vec3 position)
{
    vh_vec3 origin = {0, 0, 0};
    vh_world_get_first_origin(trace->world, &origin);
    return in_trace_axes(trace, vh_sub(position, origin));
}

void vht_position(vh_trace *trace, const char *before, vh_vec3 position)
{
    vht_triple(&trace->out, before, vht_place_of(trace, position), trace->length_decimals);
}
