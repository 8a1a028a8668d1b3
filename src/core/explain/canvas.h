/* What a ship's mind is drawn with. */
#ifndef VH_EXPLAIN_CANVAS_H
#define VH_EXPLAIN_CANVAS_H

#include "core/explain/debug_draw.h"
#include "core/world/ship.h"

typedef struct vh_canvas {
    const vh_ship *ship;
    uint32_t layer;
    vh_shape_fn *take;
    void *context;
} vh_canvas;

static inline void vh_draw_shape(const vh_canvas *with, vh_shape shape)
{
    shape.layer = with->layer;
    shape.ship = with->ship->self->id;
    with->take(with->context, &shape);
}

static inline void vh_draw_line(const vh_canvas *with, vh_vec3 from, vh_vec3 to)
{
    vh_draw_shape(with, (vh_shape){.kind = VH_SHAPE_LINE, .position = from, .end = to});
}

static inline void vh_draw_circle(const vh_canvas *with, vh_vec3 centre, double radius)
{
    vh_draw_shape(with, (vh_shape){.kind = VH_SHAPE_CIRCLE, .position = centre, .radius = radius});
}

/* draw_traffic.c */
void vh_draw_course(const vh_canvas *with, const vh_ship *ship);
void vh_draw_giving_way(const vh_canvas *with, const vh_ship *ship);

/* draw_reactions.c, draw_orders.c */
void vh_draw_leash(const vh_canvas *with, const vh_ship *ship);
void vh_draw_threat_range(const vh_canvas *with, const vh_ship *ship);
void vh_draw_order(const vh_canvas *with, const vh_ship *ship);

#endif
