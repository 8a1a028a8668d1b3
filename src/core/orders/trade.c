/* The order trade_route: dock, stay a while, and go on to the next stop. */
#include "core/orders/alongside.h"
#include "core/orders/dock.h"
#include "core/orders/execute.h"
#include "core/orders/gates.h"
#include "core/orders/outcome.h"
#include "core/orders/waits.h"
#include "core/sense/places.h"
#include "core/world/spatial_index.h"

/* The order fails after this many stops in a row at which the ship could not dock. */
enum { MAX_FAILURES = 8 };

/* The order's phases. */
enum { CHOOSING, INBOUND, STAYING };

/* The kinds of object at which a trader stops if the order lists none. */
enum { STOP_KINDS = 1 << VH_OBJECT_STATION | 1 << VH_OBJECT_PLANET };

static bool is_open(const vh_ship *ship, const vh_entity *stop)
{
    return stop && (stop->flags & VH_IN_PLAY) && !vh_is_gone(ship->world, stop->id) &&
           !vh_is_enemy(ship, stop) && vh_ports_of(ship->world, stop) > 0 &&
           ((stop->flags & VH_IS_SHIP) || vh_can_catch(ship, stop));
}

static const vh_entity *next_listed(const vh_ship *ship, vh_queued_order *queued)
{
    const vh_waypoint *stops = vh_pool_at(&ship->world->pool, queued->path);
    for (uint32_t tried = 0; tried < queued->path.count; tried++) {
        const vh_entity *stop = vh_entity_of(ship->world, stops[queued->step].id);
        queued->step = (queued->step + 1) % queued->path.count;
        if (is_open(ship, stop))
            return stop;
    }
    return NULL;
}

/* With no listed stops, the tour begins at the nearest and goes on in order of entity index, so
 * that it leaves none out. */
static const vh_entity *next_unlisted(const vh_ship *ship, vh_id last)
{
    if (!last)
        return vh_nearest_object(ship, STOP_KINDS, VH_ENDLESS, is_open);
    const vh_entity *next = NULL;
    uint32_t least = UINT32_MAX;
    vh_search search;
    vh_search_begin(&search, &ship->world->object_grid, ship->self->position, VH_ZERO, VH_ENDLESS,
                    (uint64_t)STOP_KINDS * VH_CATEGORY_KIND, 0);
    for (uint32_t index; vh_search_next(&search, &index);) {
        uint32_t steps = index - vh_index_of(last) - 1;
        if (steps <= least && is_open(ship, &ship->world->entities.at[index])) {
            least = steps;
            next = &ship->world->entities.at[index];
        }
    }
    return next;
}

static void choose_stop(const vh_ship *ship, vh_queued_order *queued)
{
    const vh_entity *stop =
        queued->path.count ? next_listed(ship, queued) : next_unlisted(ship, queued->subject);
    queued->subject = stop ? stop->id : 0;
    queued->is_leaving_by_gate = !stop;
    queued->found_no_route = false;
    queued->last_gaining_at = ship->now;
    queued->phase = INBOUND;
}

static void dock_at_stop(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    const vh_settings *settings = ship->settings;
    const vh_entity *stop = vh_entity_of(ship->world, queued->subject);
    uint32_t reason = is_open(ship, stop) ? vh_dock_with(ship, stop, VH_PORT_STAY, intent)
                                          : VH_REASON_TARGET_GONE;
    if (!reason && queued->found_no_route)
        reason = VH_REASON_NO_ROUTE;
    if (reason == VH_REASON_DOCKED) {
        queued->phase = STAYING;
        queued->failures = 0;
        queued->until = ship->now + vh_lerp(settings->shortest_stay, settings->longest_stay,
                                            vh_random(&queued->random));
    } else if (reason) {
        queued->phase = CHOOSING;
        intent->port = 0;
        if (++queued->failures == MAX_FAILURES)
            vh_fail_order(ship, reason);
    }
}

static void stay(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    vh_execute_wait(ship, queued, intent);
    intent->fires = 0;
    intent->when_attacked = VH_REACTION_NONE;
    if (!vh_reason_to_leave(ship, queued) && !vh_is_due(ship, queued->until))
        return;
    queued->phase = CHOOSING;
    queued->is_leaving_by_gate = vh_random(&queued->random) < queued->order.leave_chance &&
                                 vh_nearest_object(ship, 1 << VH_OBJECT_GATE, VH_ENDLESS, NULL);
}

void vh_execute_trade_route(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    if (queued->phase == CHOOSING && !queued->is_leaving_by_gate)
        choose_stop(ship, queued);
    if (queued->is_leaving_by_gate)
        vh_jump_through(ship, queued, NULL, intent);
    else
        (queued->phase == INBOUND ? dock_at_stop : stay)(ship, queued, intent);
}
