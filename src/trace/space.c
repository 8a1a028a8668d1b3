/* What holds for the whole world: its gravity and its arena. */
#include "trace/writer.h"

#include "voidhelm/vector.h"

static void put_bounds(vh_trace *trace, const vh_bounds *bounds)
{
    /* The trace's axes may run the other way from the host's. */
    vh_vec3 one = vht_place_of(trace, bounds->min), other = vht_place_of(trace, bounds->max);
    if (trace->world_def.dimensions == 2)
        one.z = other.z = 0;
    vht_triple(&trace->out, ",\"bounds\":{\"min\":", vh_vec(one.x, vh_min(one.y, other.y), one.z),
               trace->length_decimals);
    vht_triple(&trace->out, ",\"max\":", vh_vec(other.x, vh_max(one.y, other.y), other.z),
               trace->length_decimals);
    vht_text(&trace->out, "}");
}

void vht_put_space(vh_trace *trace)
{
    vh_vec3 gravity = {0, 0, 0};
    vh_bounds bounds = {0};
    vh_world_get_gravity(trace->world, &gravity);
    vh_world_get_bounds(trace->world, &bounds, sizeof bounds);
    size_t start = trace->out.length;
    vht_vector(trace, ",\"gravity\":", gravity);
    if (bounds.has_bounds)
        put_bounds(trace, &bounds);
    else
        vht_text(&trace->out, ",\"bounds\":null");
    bool has_either = bounds.has_bounds || vh_length_squared(gravity) > 0;
    uint64_t digest = has_either ? vht_digest(&trace->out, start) | 1 : 0;
    if (digest == trace->space)
        trace->out.length = start;
    trace->space = digest;
}
