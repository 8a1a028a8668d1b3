/* Draws a jet's holding circle, how far a boost will carry a ship, and the edge that it avoids. */
#include "core/explain/draw_limits.h"

#include "core/world/arena.h"

static void draw_edge(const vh_canvas *canvas, const vh_ship *ship)
{
    vh_vec3 here = ship->self->position, heading = vh_unit_or(ship->self->velocity, VH_ZERO);
    uint32_t reason = ship->decision_log->latest[VH_TOPIC_COURSE].reason;
    double run = vh_run_in_arena(ship->world, here, heading);
    if (reason == VH_REASON_COMING_INSIDE)
        vh_draw_line(canvas, here, vh_place_in_arena(ship->world, here, 0));
    else if (reason == VH_REASON_AT_THE_EDGE && run < VH_ENDLESS)
        vh_draw_circle(canvas, vh_add_scaled(here, heading, run), vh_extent(ship->self));
}

void vh_draw_limits(const vh_canvas *canvas, const vh_ship *ship)
{
    const vh_own_flight *own = vh_own_flight_of(ship->world, ship->self);
    vh_vec3 here = ship->self->position;
    if (ship->world->arena.exists)
        draw_edge(canvas, ship);
    if (own && own->jet_phase == VH_JET_CIRCLING)
        vh_draw_circle(canvas, own->anchor, vh_distance(here, own->anchor));
    if (own && own->is_boosting)
        vh_draw_line(
            canvas, here,
            vh_add_scaled(here, ship->attitude->forward, own->boosted.max_speed * own->reserve));
}
