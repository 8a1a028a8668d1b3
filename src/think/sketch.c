#include "think/sketch.h"

#include "base/text.h"
#include "world/ship.h"

typedef struct pen {
    const vh_ship *ship;
    uint32_t layer;
    vh_shape_fn *take;
    void *context;
} pen;

static void draw(const pen *with, vh_shape shape)
{
    shape.layer = with->layer;
    shape.ship = with->ship->self->id;
    with->take(with->context, &shape);
}

static void line(const pen *with, vh_vec3 from, vh_vec3 to)
{
    draw(with, (vh_shape){.kind = VH_SHAPE_LINE, .position = from, .end = to});
}

static void circle(const pen *with, vh_vec3 centre, double radius)
{
    draw(with, (vh_shape){.kind = VH_SHAPE_CIRCLE, .position = centre, .radius = radius});
}

static void label(const pen *with, vh_vec3 position, const char *words)
{
    vh_shape shape = {.kind = VH_SHAPE_LABEL, .position = position};
    vh_text text = {shape.text, sizeof shape.text, 0};
    vh_write(&text, words);
    vh_end_text(&text);
    draw(with, shape);
}

static void draw_lock(const pen *with, const vh_ship *ship)
{
    const vh_entity *lock = vh_entity_in_play(ship->world, ship->mind->lock);
    if (lock)
        line(with, ship->self->position, lock->position);
}

static void draw_ranges(const pen *with, const vh_ship *ship)
{
    const vh_entity *opponent = vh_entity_in_play(ship->world, ship->mind->plan.opponent);
    if (opponent)
        circle(with, opponent->position, opponent->radius + ship->mind->plan.range);
    circle(with, ship->self->position, ship->spec->sensor_range);
}

static void draw_arcs(const pen *with, const vh_ship *ship)
{
    for (uint32_t i = 0; i < ship->mount_count; i++) {
        const vh_hardpoint *hardpoint = &ship->hardpoints[i];
        double range = vh_weapon_of(ship->world, hardpoint)->def.range;
        vh_vec3 centre = ship->self->position;
        if (hardpoint->def.arc >= 360)
            circle(with, centre, range);
        for (int side = -1; side <= 1 && hardpoint->def.arc < 360; side += 2) {
            vh_vec3 edge = vh_add_scaled(vh_scale(hardpoint->axis, hardpoint->arc_cosine),
                                         vh_right_of(hardpoint->axis), side * hardpoint->arc_sine);
            line(with, centre,
                 vh_add_scaled(centre, vh_out_of_ship_frame(ship->attitude, edge), range));
        }
    }
}

static void draw_goal(const pen *with, const vh_ship *ship)
{
    if ((ship->self->flags & VH_IS_SHIP) && ship->mind->activity != VH_ACTIVITY_IDLE)
        line(with, ship->self->position, ship->steering->goal);
}

static void draw_route(const pen *with, const vh_ship *ship)
{
    const vh_entity *rock = vh_entity_in_play(ship->world, ship->memory->detour);
    if (rock)
        circle(with, rock->position, rock->radius + vh_extent(ship->self));
}

static void draw_label(const pen *with, const vh_ship *ship)
{
    label(with, ship->self->position, vh_activity_name(ship->mind->activity));
}

void vh_sketch(const vh_world *world, uint32_t slot, uint32_t layers, vh_shape_fn *take,
               void *context)
{
    /* In the order of the layers' flags. */
    static void (*const PAINTERS[])(const pen *, const vh_ship *) = {
        draw_lock, draw_ranges, draw_arcs, draw_goal, draw_route, draw_label};
    vh_ship ship;
    vh_ship_at(world, slot, &ship);
    for (uint32_t i = 0; i < sizeof PAINTERS / sizeof *PAINTERS; i++)
        if ((layers >> i) & 1)
            PAINTERS[i](&(pen){&ship, 1U << i, take, context}, &ship);
}
