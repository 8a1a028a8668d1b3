/* The canvas of debug drawing: it tags each shape with its ship and layer, and hands it to a
 * callback. */
#ifndef VH_EXPLAIN_CANVAS_H
#define VH_EXPLAIN_CANVAS_H

#include "core/explain/debug_draw.h"
#include "core/world/ship.h"

typedef struct vh_canvas {
    const vh_ship *ship;
    uint32_t layer;
    vh_shape_fn *emit;
    void *context;
} vh_canvas;

static inline void vh_draw_shape(const vh_canvas *canvas, vh_shape shape)
{
    shape.layer = canvas->layer;
    shape.ship = canvas->ship->self->id;
    canvas->emit(canvas->context, &shape);
}

static inline void vh_draw_line(const vh_canvas *canvas, vh_vec3 from, vh_vec3 to)
{
    vh_draw_shape(canvas, (vh_shape){.kind = VH_SHAPE_LINE, .position = from, .end = to});
}

static inline void vh_draw_circle(const vh_canvas *canvas, vh_vec3 centre, double radius)
{
    vh_draw_shape(canvas,
                  (vh_shape){.kind = VH_SHAPE_CIRCLE, .position = centre, .radius = radius});
}

#endif
