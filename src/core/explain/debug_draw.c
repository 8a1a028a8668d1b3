#include "core/explain/debug_draw.h"

#include "core/base/text.h"
#include "core/explain/canvas.h"
#include "core/navigate/trail.h"

static void label(const vh_canvas *with, vh_vec3 position, const char *words)
{
    vh_shape shape = {.kind = VH_SHAPE_LABEL, .position = position};
    vh_text text = {shape.text, sizeof shape.text, 0};
    vh_write(&text, words);
    vh_end_text(&text);
    vh_draw_shape(with, shape);
}

static void draw_lock(const vh_canvas *with, const vh_ship *ship)
{
    const vh_entity *lock = vh_entity_in_play(ship->world, ship->mind->lock);
    if (lock)
        vh_draw_line(with, ship->self->position, lock->position);
}

static void draw_ranges(const vh_canvas *with, const vh_ship *ship)
{
    const vh_entity *opponent = vh_entity_in_play(ship->world, ship->mind->plan.opponent);
    if (opponent)
        vh_draw_circle(with, opponent->position, vh_half_width(opponent) + ship->mind->plan.range);
    vh_draw_circle(with, ship->self->position, ship->spec->sensor_range);
}

static void draw_arcs(const vh_canvas *with, const vh_ship *ship)
{
    for (uint32_t i = 0; i < ship->mount_count; i++) {
        const vh_hardpoint *hardpoint = &ship->hardpoints[i];
        double range = vh_weapon_of(ship->world, hardpoint)->def.range;
        vh_vec3 centre = ship->self->position;
        if (hardpoint->def.arc >= 360)
            vh_draw_circle(with, centre, range);
        for (int side = -1; side <= 1 && hardpoint->def.arc < 360; side += 2) {
            vh_vec3 edge = vh_add_scaled(vh_scale(hardpoint->axis, hardpoint->arc_cosine),
                                         vh_right_of(hardpoint->axis), side * hardpoint->arc_sine);
            vh_draw_line(with, centre,
                         vh_add_scaled(centre, vh_out_of_ship_frame(ship->attitude, edge), range));
        }
    }
}

static void draw_goal(const vh_canvas *with, const vh_ship *ship)
{
    if ((ship->self->flags & VH_IS_SHIP) && ship->mind->activity != VH_ACTIVITY_IDLE)
        vh_draw_line(with, ship->self->position, ship->steering->goal);
}

static void draw_route(const vh_canvas *with, const vh_ship *ship)
{
    if (ship->mind->routing.way != VH_WAY_ROUTE)
        return;
    vh_way_points points = vh_points_of(ship->world, &ship->mind->routing);
    vh_vec3 from = ship->self->position;
    for (uint32_t i = vh_itinerary_of(ship)->next; i < points.count; i++) {
        vh_draw_line(with, from, points.at[i].position);
        from = points.at[i].position;
        vh_draw_circle(with, from, 0.25 * vh_half_width(ship->self));
    }
}

static void draw_trail(const vh_canvas *with, const vh_ship *ship)
{
    const vh_itinerary *itinerary = vh_itinerary_of(ship);
    const vh_trail *trail = vh_trail_of(ship->world, ship->mind->plan.opponent);
    if (!trail || !itinerary || itinerary->quarry != ship->mind->plan.opponent)
        return;
    for (uint32_t i = vh_oldest_sample(trail); i < trail->taken; i++)
        vh_draw_circle(with, vh_sample(trail, i), 0.5 * vh_half_width(ship->self));
    if (ship->mind->routing.way == VH_WAY_TRAIL)
        vh_draw_line(with, ship->self->position, itinerary->near[1].position);
}

static void draw_label(const vh_canvas *with, const vh_ship *ship)
{
    label(with, ship->self->position, vh_activity_name(ship->mind->activity));
}

void vh_debug_draw(const vh_world *world, uint32_t slot, uint32_t layers, vh_shape_fn *take,
                   void *context)
{
    /* In the order of the layers' flags. */
    static void (*const PAINTERS[])(const vh_canvas *, const vh_ship *) = {
        draw_lock,      draw_ranges,          draw_arcs,
        draw_goal,      draw_route,           draw_label,
        vh_draw_course, vh_draw_giving_way,   draw_trail,
        vh_draw_leash,  vh_draw_threat_range, vh_draw_order};
    vh_ship ship;
    vh_ship_at(world, slot, &ship);
    for (uint32_t i = 0; i < sizeof PAINTERS / sizeof *PAINTERS; i++)
        if ((layers >> i) & 1)
            PAINTERS[i](&(vh_canvas){&ship, 1U << i, take, context}, &ship);
}
