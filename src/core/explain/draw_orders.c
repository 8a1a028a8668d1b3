/* Draws the shape that a ship's order has it fly along or stay within. */
#include "core/explain/draw_orders.h"

#include "core/orders/circle.h"
#include "core/orders/escort.h"
#include "core/orders/fight.h"
#include "core/orders/kepler.h"

/* Enough straight segments for an ellipse to look smooth. */
enum { ELLIPSE_SIDES = 48 };

static void draw_ellipse(const vh_canvas *canvas, const vh_queued_order *queued,
                         const vh_entity *centre)
{
    vh_ellipse ellipse = vh_ellipse_of(canvas->ship, queued, centre);
    vh_vec3 from = vh_add(centre->position, vh_on_ellipse(&ellipse, 0, 1));
    for (int side = 1; side <= ELLIPSE_SIDES; side++) {
        vh_vec3 anomaly = vh_heading(360.0 * side / ELLIPSE_SIDES);
        vh_vec3 to = vh_add(centre->position, vh_on_ellipse(&ellipse, anomaly.y, anomaly.x));
        vh_draw_line(canvas, from, to);
        from = to;
    }
}

static void draw_slot(const vh_canvas *canvas, const vh_queued_order *queued,
                      const vh_entity *leader)
{
    vh_vec3 slot = vh_add(leader->position, vh_slot_offset(queued));
    if (queued->step == 0)
        return;
    vh_draw_line(canvas, leader->position, slot);
    vh_draw_circle(canvas, slot, vh_extent(canvas->ship->self) + queued->place.tolerance);
}

void vh_draw_order(const vh_canvas *canvas, const vh_ship *ship)
{
    const vh_queued_order *queued = vh_pool_at(&ship->world->pool, ship->mind->order);
    if (!queued || !ship->mind->has_begun_order)
        return;
    uint32_t kind = queued->order.kind;
    const vh_entity *target = vh_entity_in_play(ship->world, queued->order.target);
    if (kind == VH_ORDER_WANDER || kind == VH_ORDER_SCAVENGE)
        vh_draw_circle(canvas, queued->start, ship->settings->roam_range);
    if (!target)
        return;
    if (kind == VH_ORDER_ORBIT || kind == VH_ORDER_PATROL)
        vh_draw_circle(canvas, target->position, vh_orbit_radius(ship, queued));
    else if (kind == VH_ORDER_ORBIT_EXACT || kind == VH_ORDER_ORBIT_PATROL)
        draw_ellipse(canvas, queued, target);
    else if (kind == VH_ORDER_ESCORT || kind == VH_ORDER_FOLLOW)
        draw_slot(canvas, queued, target);
    else if (kind == VH_ORDER_BOARD && (target->flags & VH_IS_DISABLED))
        vh_draw_circle(canvas, target->position, vh_extent(target) + ship->settings->docking_range);
    else if (kind == VH_ORDER_ATTACK_AREA)
        vh_draw_circle(canvas, target->position, vh_area_radius(ship, queued));
}
