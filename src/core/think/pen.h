/* What a ship's mind is drawn with. */
#ifndef VH_THINK_PEN_H
#define VH_THINK_PEN_H

#include "core/think/sketch.h"
#include "core/world/ship.h"

typedef struct vh_pen {
    const vh_ship *ship;
    uint32_t layer;
    vh_shape_fn *take;
    void *context;
} vh_pen;

static inline void vh_pen_draw(const vh_pen *with, vh_shape shape)
{
    shape.layer = with->layer;
    shape.ship = with->ship->self->id;
    with->take(with->context, &shape);
}

static inline void vh_pen_line(const vh_pen *with, vh_vec3 from, vh_vec3 to)
{
    vh_pen_draw(with, (vh_shape){.kind = VH_SHAPE_LINE, .position = from, .end = to});
}

static inline void vh_pen_circle(const vh_pen *with, vh_vec3 centre, double radius)
{
    vh_pen_draw(with, (vh_shape){.kind = VH_SHAPE_CIRCLE, .position = centre, .radius = radius});
}

/* sketch_traffic.c */
void vh_sketch_course(const vh_pen *with, const vh_ship *ship);
void vh_sketch_giving_way(const vh_pen *with, const vh_ship *ship);

/* sketch_reactions.c, sketch_orders.c */
void vh_sketch_leash(const vh_pen *with, const vh_ship *ship);
void vh_sketch_threat_range(const vh_pen *with, const vh_ship *ship);
void vh_sketch_order(const vh_pen *with, const vh_ship *ship);

#endif
