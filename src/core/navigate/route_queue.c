/* Serves the ships' requests for routes, first come first served, within a budget of work for each
 * tick. A slow sweep over all ships samples trails, and frees the itineraries that are no longer
 * used. */
#include "core/navigate/route_queue.h"

#include "core/flight/handling.h"
#include "core/navigate/planner.h"
#include "core/navigate/spots.h"
#include "core/navigate/squad_route.h"
#include "core/navigate/trail.h"
#include "core/world/events.h"

#include <string.h>

/* `route_budget` is for this many ships, and grows in proportion for a larger fleet. */
enum { SHIPS_PER_BUDGET = 1000 };

/* The work of starting a plan, and of handing over each point, in rough proportion to their time.
 */
enum { COST_OF_SERVING = 200, COST_PER_POINT = 100 };

/* Ships at rest may yet make room, so a detour round them is refused if it is longer than this
 * multiple of the straight line plus so many clearances. */
static const double LONGEST_DETOUR = 3, DETOUR_CLEARANCES = 30;

static void enqueue(vh_world *world, uint32_t slot)
{
    vh_route_queue *route_queue = &world->route_queue;
    vh_routing *routing = &world->minds.at[slot].routing;
    if (route_queue->served > route_queue->queue.count / 2) {
        route_queue->queue.count -= route_queue->served;
        memmove(route_queue->queue.at, route_queue->queue.at + route_queue->served,
                route_queue->queue.count * sizeof(vh_id));
        route_queue->served = 0;
    }
    /* Without memory the ship asks again at its next check. */
    routing->is_queued = routing->wants_route =
        VH_RESERVE(&world->allocator, route_queue->queue, route_queue->queue.count + 1);
    if (routing->is_queued)
        route_queue->queue.at[route_queue->queue.count++] = world->entities.at[slot].id;
}

static void begin_trail(vh_world *world, vh_id target)
{
    const vh_entity *entity = vh_entity_in_play(world, target);
    if (!entity || !(entity->flags & VH_IS_SHIP))
        return;
    vh_slice *trail = &world->minds.at[vh_index_of(target)].routing.trail;
    if (trail->count > 0 ||
        !vh_pool_take(&world->pool, &world->allocator, 1, sizeof(vh_trail), trail))
        return;
    world->route_queue.kept++;
    vh_ship ship;
    vh_ship_at(world, vh_index_of(target), &ship);
    vh_sample_trail(&ship);
}

static void take_request(vh_world *world, uint32_t slot)
{
    vh_routing *routing = &world->minds.at[slot].routing;
    if (routing->itinerary.count == 0 && vh_pool_take(&world->pool, &world->allocator, 1,
                                                      sizeof(vh_itinerary), &routing->itinerary)) {
        vh_itinerary *itinerary = vh_pool_at(&world->pool, routing->itinerary);
        itinerary->goal = world->steerings.at[slot].goal;
        world->route_queue.kept++;
    }
    if (routing->wants_route && !routing->is_queued)
        enqueue(world, slot);
    if (vh_grid_holds(&world->object_grid, VH_CATEGORY_SOLID))
        begin_trail(world, world->minds.at[slot].lock);
}

static void take_requests(vh_world *world)
{
    for (uint32_t chunk = 0; chunk * VH_CHUNK < vh_slot_count(world); chunk++) {
        const vh_outbox *outbox = &world->outboxes.at[chunk];
        for (uint32_t i = 0; i < outbox->count; i++)
            if (world->minds.at[chunk * VH_CHUNK + outbox->offsets[i]].news & VH_NEWS_ROUTE)
                take_request(world, chunk * VH_CHUNK + outbox->offsets[i]);
    }
}

static bool still_waits(const vh_world *world, vh_id id)
{
    return vh_entity_in_play(world, id) && world->minds.at[vh_index_of(id)].routing.wants_route;
}

/* A first leg is charged for leaving the ship's course, and for chasing the leading end of a
 * drifting barrier. Each is ground that the ship would cover twice. */
static vh_vec3 preferred_first_leg(const vh_ship *ship, vh_vec3 goal)
{
    const vh_entity *barrier = vh_barrier_in_the_way(ship);
    vh_vec3 lost = vh_stopping_offset(ship, ship->self->velocity);
    if (barrier) {
        double way = vh_distance(ship->self->position, goal) + vh_extent(barrier);
        lost = vh_add_scaled(lost, barrier->velocity, -way / ship->handling->max_speed);
    }
    return vh_scale(lost, 2);
}

static uint64_t take_next_requester(vh_world *world)
{
    vh_route_queue *route_queue = &world->route_queue;
    vh_id id = route_queue->queue.at[route_queue->served++];
    if (vh_entity_of(world, id))
        world->minds.at[vh_index_of(id)].routing.is_queued = false;
    if (!still_waits(world, id))
        return 1;
    vh_ship ship;
    vh_ship_at(world, vh_index_of(id), &ship);
    vh_route_request *request = &vh_itinerary_of(&ship)->request;
    request->start = ship.self->position;
    request->effort = world->settings.route_effort;
    request->momentum = preferred_first_leg(&ship, request->goal);
    route_queue->requester = id;
    return COST_OF_SERVING +
           vh_begin_plan(&route_queue->planner, world, &world->object_grid, request);
}

/* This tick's decisions have already been reported to the host, so this one sends its own event. */
static void record_decision(vh_world *world, const vh_ship *ship, vh_decision_record why)
{
    uint32_t known = ship->mind->last_decisions[VH_TOPIC_ROUTE];
    vh_decide_anew(ship, VH_TOPIC_ROUTE, why);
    if (world->reports_decisions && known != ship->mind->last_decisions[VH_TOPIC_ROUTE])
        vh_emit(world, vh_index_of(ship->self->id),
                (vh_event){.kind = VH_EVENT_DECISION,
                           .detail = VH_TOPIC_ROUTE,
                           .reason = why.reason,
                           .other = why.subject});
}

static void hand_over_route(vh_world *world, const vh_ship *ship, vh_slice slice)
{
    const vh_planner *planner = &world->route_queue.planner;
    const vh_route_request *request = &planner->progress.request;
    vh_itinerary *itinerary = vh_itinerary_of(ship);
    vh_route_points points = {vh_pool_at(&world->pool, slice), slice.count};
    vh_pool_give_back(&world->pool, &itinerary->route, sizeof(vh_route_point));
    memcpy(points.at, planner->route.at, slice.count * sizeof(vh_route_point));
    vh_set_corner_speeds(ship, points);
    itinerary->route = slice;
    itinerary->next = itinerary->checked_leg = 1;
    itinerary->hazard = 0;
    itinerary->leads_to_trail =
        planner->progress.by_beacons && !vh_is_zero(vh_sub(request->beacon_goal, request->goal));
    ship->mind->routing.way = VH_WAY_ROUTE;
    uint32_t reason = itinerary->leads_to_trail      ? VH_REASON_BEACONS_TO_TRAIL
                      : planner->progress.by_beacons ? VH_REASON_BY_BEACONS
                                                     : VH_REASON_OWN_WAY;
    record_decision(world, ship,
                    vh_because_of(reason, itinerary->blocker,
                                  vh_route_length(points.at, points.count), points.count - 1));
}

/* A barrier is too large to make room, so any way round it will do. */
static bool is_detour_too_long(const vh_planner *planner, const vh_ship *ship)
{
    const vh_route_request *request = &planner->progress.request;
    return request->among_ships && !vh_barrier_in_the_way(ship) &&
           vh_route_length(planner->route.at, planner->route.count) >
               LONGEST_DETOUR * vh_distance(request->start, request->goal) +
                   DETOUR_CLEARANCES * request->tight;
}

static void deliver_plan(vh_world *world, uint32_t slot)
{
    const vh_planner *planner = &world->route_queue.planner;
    vh_routing *routing = &world->minds.at[slot].routing;
    vh_ship ship;
    vh_ship_at(world, slot, &ship);
    uint32_t count = is_detour_too_long(planner, &ship) ? 0 : planner->route.count;
    vh_slice slice;
    routing->wants_route = false;
    /* Without memory nothing is concluded, and the ship asks again. */
    if (planner->progress.lacks_memory ||
        !vh_pool_take(&world->pool, &world->allocator, count, sizeof(vh_route_point), &slice))
        return;
    vh_ship_at(world, slot, &ship); /* the pool may have moved */
    vh_itinerary *itinerary = vh_itinerary_of(&ship);
    itinerary->planned_at = world->time;
    itinerary->planned_goal = planner->progress.request.goal;
    itinerary->grid_changes = world->object_grid.changes;
    if (slice.count > 0) {
        hand_over_route(world, &ship, slice);
    } else if (planner->progress.request.among_ships) {
        /* Ships may yet move, so they are no reason to give up. */
        routing->avoids_resting_ships = false;
        routing->must_check = true;
    } else {
        routing->way = VH_WAY_NONE;
        routing->must_check = true;
        record_decision(world, &ship, vh_because(VH_REASON_NO_WAY, itinerary->blocker));
    }
}

/* A ship that has asked anew since is in the queue again. */
static bool is_requester_waiting(const vh_world *world)
{
    vh_id id = world->route_queue.requester;
    return still_waits(world, id) && !world->minds.at[vh_index_of(id)].routing.is_queued;
}

static uint64_t serve_requester(vh_world *world, uint64_t budget)
{
    vh_route_queue *route_queue = &world->route_queue;
    vh_planner *planner = &route_queue->planner;
    if (!is_requester_waiting(world)) {
        route_queue->requester = 0;
        return 1;
    }
    uint64_t work = vh_advance_plan(planner, world, &world->object_grid, budget);
    if (planner->progress.stage != VH_PLAN_DONE)
        return work;
    /* A host reads a decision after the tick, so a ship makes only one about its route in each. */
    if (world->minds.at[vh_index_of(route_queue->requester)].news & (uint32_t)VH_NEWS_DECISION
                                                                        << VH_TOPIC_ROUTE)
        return work > budget ? work : budget;
    deliver_plan(world, vh_index_of(route_queue->requester));
    route_queue->requester = 0;
    return work + (uint64_t)planner->route.count * COST_PER_POINT;
}

static void plan_routes(vh_world *world)
{
    vh_route_queue *route_queue = &world->route_queue;
    uint64_t budget = world->settings.route_budget, work = route_queue->overspent_work;
    if (world->ship_count > SHIPS_PER_BUDGET)
        budget = budget * world->ship_count / SHIPS_PER_BUDGET;
    /* Squads go first, since many ships wait for each, but they let a plan that has begun end. */
    if (world->squads.count > 0 && vh_kind_of(route_queue->requester) == VH_ID_SHIP &&
        work < budget)
        work += serve_requester(world, budget - work);
    if (world->squads.count > 0)
        work += vh_serve_squad_routes(world, work > budget ? 0 : budget - work);
    while (work < budget &&
           (route_queue->requester || route_queue->served < route_queue->queue.count))
        work += route_queue->requester ? serve_requester(world, budget - work)
                                       : take_next_requester(world);
    route_queue->overspent_work = work > budget ? work - budget : 0;
}

static void maintain_ship(vh_world *world, uint32_t slot, bool has_solids)
{
    uint32_t flags = world->entities.at[slot].flags;
    if (!(flags & VH_IS_SHIP) || !(flags & VH_IN_PLAY))
        return;
    vh_ship ship;
    vh_ship_at(world, slot, &ship);
    vh_routing *routing = &ship.mind->routing;
    if (routing->way == VH_WAY_STRAIGHT || !ship.settings->avoid_collisions)
        vh_drop_itinerary(&world->route_queue, &world->pool, routing);
    if (!has_solids) {
        vh_drop_trail(&world->route_queue, &world->pool, routing);
        return;
    }
    if (routing->trail.count > 0)
        vh_sample_trail(&ship);
    if (ship.mind->lock && ship.settings->follow_trails)
        begin_trail(world, ship.mind->lock);
}

/* Visits this tick's share of the ships. A whole sweep takes one scan interval. */
static void sweep_ships(vh_world *world)
{
    vh_route_queue *route_queue = &world->route_queue;
    bool has_solids = vh_grid_holds(&world->object_grid, VH_CATEGORY_SOLID);
    uint32_t slots = vh_slot_count(world), first = (uint32_t)route_queue->next_slot;
    if (slots == 0 || (!has_solids && route_queue->kept == 0))
        return;
    route_queue->next_slot +=
        slots * vh_min(1, vh_ratio(world->last_dt, world->settings.scan_interval));
    for (uint32_t slot = first; slot < (uint32_t)route_queue->next_slot; slot++)
        maintain_ship(world, slot % slots, has_solids);
    if (route_queue->next_slot >= slots)
        route_queue->next_slot -= slots;
}

void vh_serve_routes(vh_world *world)
{
    vh_assign_spots(world);
    take_requests(world);
    plan_routes(world);
    sweep_ships(world);
}
