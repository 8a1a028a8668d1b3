/* Debug shapes in frames: the world's own, and those that the host adds. */
#include "trace/writer.h"

#include <math.h>

uint32_t vht_known_layers(void)
{
    uint32_t layers = 0;
    for (uint32_t layer = 1; layer; layer <<= 1)
        layers |= *vh_layer_name(layer) ? layer : 0;
    return layers;
}

static void put_text(trace_buffer *out, const vh_shape *shape)
{
    char text[sizeof shape->text + 1] = {0}; /* a host may have filled it to the last byte */
    memcpy(text, shape->text, sizeof shape->text);
    vht_string(out, ",", text);
}

/* A list without keys, since a frame may hold thousands. Each goes after a comma. */
static void put_shape(vh_trace *trace, const char *layer, const vh_shape *shape)
{
    static const char *const kinds[] = {"line", "circle", "label"};
    trace_buffer *out = &trace->out;
    if (shape->kind > VH_SHAPE_LABEL)
        return;
    vht_string(out, ",[", kinds[shape->kind]);
    vht_string(out, ",", layer);
    vht_name(trace, ",", shape->ship);
    vht_position(trace, ",", shape->position);
    if (shape->kind == VH_SHAPE_LINE)
        vht_position(trace, ",", shape->end);
    else if (shape->kind == VH_SHAPE_CIRCLE)
        vht_number(out, ",", shape->radius, trace->length_decimals);
    else
        put_text(out, shape);
    vht_text(out, "]");
}

/* Moves the text from `start` on to where it waits for the end of the frame. */
static void move_to_drawn(vh_trace *trace, size_t start)
{
    if (trace->out.length > start)
        vht_append(&trace->drawn, (char *)trace->out.data + start, trace->out.length - start);
    trace->out.length = start;
}

/* Asks only once, unless there are more than ever before. */
static const vh_shape *draw_world(vh_trace *trace, uint32_t *count)
{
    trace_buffer *room = &trace->shapes;
    uint32_t size = sizeof(vh_shape);
    *count = 1;
    for (vh_status status = VH_ERROR_CAPACITY; status == VH_ERROR_CAPACITY;) {
        vh_shape *shapes = vht_room(room, (size_t)*count * size);
        if (!shapes)
            break;
        status = vh_world_draw(trace->world, 0, trace->layers, shapes,
                               (uint32_t)(room->capacity / size), size, count);
        if (status == VH_OK)
            return shapes;
    }
    *count = 0;
    return NULL;
}

void vht_put_shapes(vh_trace *trace)
{
    uint32_t count = 0;
    const vh_shape *shapes = trace->layers ? draw_world(trace, &count) : NULL;
    size_t start = trace->out.length;
    for (uint32_t i = 0; i < count; i++)
        put_shape(trace, vh_layer_name(shapes[i].layer), &shapes[i]);
    move_to_drawn(trace, start);
    if (!trace->drawn.length)
        return;
    vht_text(&trace->out, ",\"shapes\":[");
    vht_append(&trace->out, (char *)trace->drawn.data + 1, trace->drawn.length - 1);
    vht_text(&trace->out, "]");
    trace->drawn.length = 0;
}

static vh_shape shape_at(const vh_shape *shapes, uint32_t index, uint32_t size)
{
    vh_shape shape = {0};
    vht_read_struct(&shape, sizeof shape, (const char *)shapes + (size_t)index * size, size);
    return shape;
}

vh_status vh_trace_draw(vh_trace *trace, const char *layer, const vh_shape *shapes, uint32_t count,
                        uint32_t size)
{
    vh_status status = vht_check_open(trace);
    if (status != VH_OK)
        return status;
    if (!layer || !*layer)
        return vht_refuse(trace, "the shapes' layer needs a name");
    if (count && (!shapes || size < offsetof(vh_shape, radius)))
        return vht_refuse(trace, "the shapes are null, or their size is too small");
    bool names_new_ship = false;
    for (uint32_t i = 0; i < count; i++) {
        vh_shape shape = shape_at(shapes, i, size);
        names_new_ship |= shape.ship && !vht_find_label(&trace->labels, shape.ship);
        if (!vht_is_finite(shape.position) || !vht_is_finite(shape.end) ||
            !isfinite(shape.radius) || shape.radius < 0)
            return vht_refuse(trace, "a shape is not finite, or its radius is negative");
    }
    if (names_new_ship)
        vht_catch_up(trace, trace->time);
    size_t start = trace->out.length;
    for (uint32_t i = 0; i < count; i++) {
        vh_shape shape = shape_at(shapes, i, size);
        put_shape(trace, layer, &shape);
    }
    move_to_drawn(trace, start);
    return vht_drain(trace, TRACE_BLOCK);
}
