/* Draws each debug layer that the host asks for. */
#include "core/explain/debug_draw.h"

#include "core/base/text.h"
#include "core/explain/draw_orders.h"
#include "core/explain/draw_plan.h"
#include "core/explain/draw_reactions.h"
#include "core/explain/draw_tactics.h"
#include "core/explain/draw_traffic.h"
#include "core/navigate/trail.h"
#include "core/world/fire_control.h"
#include "core/world/missile_locks.h"

/* The radii of the dots on a route and a trail, in half widths of the ship so that they suit any
 * scale. */
static const double WAYPOINT_RADIUS = 0.25;
static const double TRAIL_SAMPLE_RADIUS = 0.5;

/* The radii of the ring of a launcher's lock, as multiples of its target's size. */
static const double WIDEST_RING = 5, LOCKED_RING = 1.5;

/* A ring closes in on what a launcher holds, until it has its lock. */
static void draw_missile_locks(const vh_canvas *canvas, const vh_ship *ship)
{
    const vh_world *world = ship->world;
    for (uint32_t i = 0; i < ship->mount_count; i++) {
        const vh_weapon_def *weapon = &vh_weapon_of(world, &ship->hardpoints[i])->def;
        const vh_gun_state *state = vh_gun_state_of(world, ship->self, i);
        const vh_entity *target = state ? vh_entity_in_play(world, state->held) : NULL;
        if (!target || weapon->lock_time == 0)
            continue;
        double left = vh_time_to_lock(world, state, weapon, target->id) / weapon->lock_time;
        vh_draw_circle(canvas, target->position,
                       vh_extent(target) * vh_lerp(LOCKED_RING, WIDEST_RING, left));
    }
}

static void draw_lock(const vh_canvas *canvas, const vh_ship *ship)
{
    const vh_entity *lock = vh_entity_in_play(ship->world, ship->mind->lock);
    if (lock)
        vh_draw_line(canvas, ship->self->position, lock->position);
    draw_missile_locks(canvas, ship);
}

static void draw_ranges(const vh_canvas *canvas, const vh_ship *ship)
{
    const vh_entity *opponent = vh_entity_in_play(ship->world, ship->mind->plan.opponent);
    if (opponent)
        vh_draw_circle(canvas, opponent->position,
                       vh_half_width(opponent) + ship->mind->plan.range);
    vh_draw_circle(canvas, ship->self->position, ship->spec->sensor_range);
}

static void draw_arcs(const vh_canvas *canvas, const vh_ship *ship)
{
    for (uint32_t i = 0; i < ship->mount_count; i++) {
        const vh_hardpoint *hardpoint = &ship->hardpoints[i];
        double range = vh_weapon_of(ship->world, hardpoint)->def.range;
        vh_vec3 centre = ship->self->position;
        if (hardpoint->def.arc >= 360)
            vh_draw_circle(canvas, centre, range);
        for (int side = -1; side <= 1 && hardpoint->def.arc < 360; side += 2) {
            vh_vec3 edge = vh_add_scaled(vh_scale(hardpoint->axis, hardpoint->arc_cosine),
                                         vh_right_of(hardpoint->axis), side * hardpoint->arc_sine);
            vh_draw_line(canvas, centre,
                         vh_add_scaled(centre, vh_out_of_ship_frame(ship->attitude, edge), range));
        }
    }
}

static void draw_goal(const vh_canvas *canvas, const vh_ship *ship)
{
    if ((ship->self->flags & VH_IS_SHIP) && ship->mind->activity != VH_ACTIVITY_IDLE)
        vh_draw_line(canvas, ship->self->position, ship->steering->goal);
}

static void draw_route(const vh_canvas *canvas, const vh_ship *ship)
{
    if (ship->mind->routing.way != VH_WAY_ROUTE)
        return;
    vh_route_points points = vh_route_points_of(ship->world, &ship->mind->routing);
    vh_vec3 from = ship->self->position;
    for (uint32_t i = vh_itinerary_of(ship)->next; i < points.count; i++) {
        vh_draw_line(canvas, from, points.at[i].position);
        from = points.at[i].position;
        vh_draw_circle(canvas, from, WAYPOINT_RADIUS * vh_half_width(ship->self));
    }
}

static void draw_trail(const vh_canvas *canvas, const vh_ship *ship)
{
    const vh_itinerary *itinerary = vh_itinerary_of(ship);
    const vh_trail *trail = vh_trail_of(ship->world, ship->mind->plan.opponent);
    if (!trail || !itinerary || itinerary->quarry != ship->mind->plan.opponent)
        return;
    for (uint32_t i = vh_oldest_sample(trail); i < trail->taken; i++)
        vh_draw_circle(canvas, vh_trail_sample(trail, i),
                       TRAIL_SAMPLE_RADIUS * vh_half_width(ship->self));
    if (ship->mind->routing.way == VH_WAY_TRAIL)
        vh_draw_line(canvas, ship->self->position, itinerary->near[1].position);
}

static void draw_label(const vh_canvas *canvas, const vh_ship *ship)
{
    vh_shape shape = {.kind = VH_SHAPE_LABEL, .position = ship->self->position};
    vh_text text = {shape.text, sizeof shape.text, 0};
    vh_write(&text, vh_activity_name(ship->mind->activity));
    vh_end_text(&text);
    vh_draw_shape(canvas, shape);
}

void vh_debug_draw(const vh_world *world, uint32_t slot, uint32_t layers, vh_shape_fn *emit,
                   void *context)
{
    /* In the order of the layers' flags. */
    static void (*const LAYERS[])(const vh_canvas *, const vh_ship *) = {
        draw_lock,       draw_ranges,          draw_arcs,
        draw_goal,       draw_route,           draw_label,
        vh_draw_course,  vh_draw_giving_way,   draw_trail,
        vh_draw_leash,   vh_draw_threat_range, vh_draw_order,
        vh_draw_tactics, vh_draw_plan};
    vh_ship ship;
    vh_ship_at(world, slot, &ship);
    for (uint32_t i = 0; i < sizeof LAYERS / sizeof *LAYERS; i++)
        if ((layers >> i) & 1)
            LAYERS[i](&(vh_canvas){&ship, 1U << i, emit, context}, &ship);
}
