/* Takes a ship through the queue and into a docking port, and runs the orders dock and guard. */
#include "core/orders/dock.h"

#include "core/flight/jet.h"
#include "core/orders/alongside.h"
#include "core/orders/execute.h"
#include "core/orders/outcome.h"
#include "core/world/port_sides.h"

/* The seconds for which a guard that could not dock waits before it tries again. */
static const double GUARD_RETRY_DELAY = 10;

/* A ship that has its port gets extra time to fly in: enough for this many half turns and this many
 * of its own extents at top speed, plus this many seconds. */
static const double FLY_IN_TURNS = 6;
static const double FLY_IN_EXTENTS = 40;
static const double FLY_IN_SECONDS = 60;

/* A queueing ship waits this many docking ranges plus this many of its own extents from the dock,
 * clear of ships that come and go. It may drift by this share of that gap. */
static const double QUEUE_GAP_RANGES = 3;
static const double QUEUE_GAP_EXTENTS = 6;
static const double QUEUE_TOLERANCE = 0.4;

/* It stays up to this many extents further out for each ship ahead of it. */
static const double QUEUE_SPACING = 4;

/* It joins the queue within this many such gaps plus this many stopping distances: early enough to
 * get a free port without stopping, but not so early that it holds one from afar. */
static const double JOIN_GAPS = 2;
static const double JOIN_STOPS = 1.5;

/* A jet joins this many turning rooms further out, to have room for its circuit. */
static const double JOIN_ROOMS = 8;

/* On the way there, an obstacle may move its goal by this share of a gap, which is still near
 * enough to join. */
static const double JOIN_TOLERANCE = 0.8;

/* It docks only within docking range plus this many extents of its own port. Anywhere else it might
 * box a neighbour in. */
static const double PORT_LEEWAY = 0.5;

static bool has_waited_too_long(const vh_ship *ship, const vh_claim *claim)
{
    double patience = ship->settings->port_patience;
    double fly_in_time =
        claim->state == VH_CLAIM_CLEARED
            ? FLY_IN_TURNS * vh_turn_time(ship, VH_PI) +
                  vh_ratio(FLY_IN_EXTENTS * vh_extent(ship->self), ship->handling->max_speed) +
                  FLY_IN_SECONDS
            : 0;
    return patience > 0 && vh_is_due(ship, claim->since + patience + fly_in_time);
}

static double queue_gap(const vh_ship *ship)
{
    return QUEUE_GAP_RANGES * ship->settings->docking_range +
           QUEUE_GAP_EXTENTS * vh_extent(ship->self);
}

bool vh_stand_clear_of(const vh_ship *ship, const vh_entity *dock, uint32_t ahead,
                       vh_motion *motion)
{
    double least = queue_gap(ship), extent = vh_extent(ship->self);
    double present = vh_range_to(ship, dock) - extent;
    vh_hold_beside(ship, dock, vh_side_toward(ship->world, ship->self, dock),
                   vh_clamp(present, least, least + ahead * QUEUE_SPACING * extent), motion);
    motion->tolerance = QUEUE_TOLERANCE * least;
    /* Another ship may lie on the very spot, and anywhere near it will do. */
    motion->must_arrive = false;
    return present >= least - motion->tolerance;
}

bool vh_route_round_ports(const vh_ship *ship, const vh_entity *dock)
{
    /* While routing is at work, it may have found that there is no such way. */
    vh_routing *routing = &ship->mind->routing;
    routing->avoids_resting_ships |= vh_is_zero(dock->velocity) && routing->way != VH_WAY_AWAITED;
    return vh_range_to(ship, dock) < queue_gap(ship);
}

static void queue_at(const vh_ship *ship, const vh_entity *dock, const vh_claim *claim,
                     vh_intent *intent)
{
    vh_stand_clear_of(ship, dock, claim ? claim->ahead : 0, &intent->motion);
    if (claim) {
        vh_set_activity(ship, VH_ACTIVITY_QUEUE,
                        vh_because_of(VH_REASON_AWAITING_PORT, dock->id, claim->ahead, 0));
        return;
    }
    intent->motion.must_arrive = !intent->port;
    intent->motion.tolerance = JOIN_TOLERANCE * queue_gap(ship);
    vh_set_activity(ship, VH_ACTIVITY_TRAVEL, vh_because(VH_REASON_BOUND_FOR, dock->id));
}

static void ask_for_port(const vh_ship *ship, const vh_entity *dock, vh_port_use use,
                         vh_intent *intent)
{
    intent->port = dock->id;
    bool is_making_room = ship->mind->port_use == VH_PORT_LEAVING && use == VH_PORT_SPARE &&
                          (ship->self->flags & VH_IS_DOCKED);
    if (!is_making_room)
        ship->mind->port_use = (uint8_t)use;
}

static bool is_near_enough_to_queue(const vh_ship *ship, const vh_entity *dock)
{
    double stopping =
        vh_length(vh_stopping_offset(ship, vh_sub(ship->self->velocity, dock->velocity)));
    return vh_range_to(ship, dock) <= JOIN_GAPS * queue_gap(ship) + JOIN_STOPS * stopping +
                                          JOIN_ROOMS * vh_least_turning_room(ship);
}

/* Makes or keeps the ship's claim on the dock, and returns it; or null if it has none yet. */
static const vh_claim *keep_claim(const vh_ship *ship, const vh_entity *dock, vh_port_use use,
                                  vh_intent *intent)
{
    const vh_claim *claim = vh_claim_of(ship->world, ship->self);
    claim = claim && claim->dock == dock->id ? claim : NULL;
    if (claim || is_near_enough_to_queue(ship, dock))
        ask_for_port(ship, dock, use, intent);
    return claim;
}

/* Queues, or flies in. Returns why the ship will never get there, if so. */
static uint32_t fly_to_port(const vh_ship *ship, const vh_entity *dock, const vh_claim *claim,
                            vh_intent *intent)
{
    if (!claim || claim->state == VH_CLAIM_QUEUED) {
        queue_at(ship, dock, claim, intent);
    } else {
        vh_final_approach(ship, dock, claim->side, &intent->motion);
        vh_route_round_ports(ship, dock);
        vh_set_activity(ship, VH_ACTIVITY_DOCKING, vh_because(VH_REASON_CLEARED_TO_DOCK, dock->id));
    }
    if (claim && has_waited_too_long(ship, claim))
        return VH_REASON_NO_PORT;
    return vh_is_alongside(ship, dock) ? VH_REASON_NONE
                                       : vh_reason_not_to_reach(ship, dock, intent);
}

static bool is_at_port(const vh_ship *ship, const vh_entity *dock, const vh_motion *approach)
{
    double leeway = ship->settings->docking_range + PORT_LEEWAY * vh_extent(ship->self);
    return vh_distance(ship->self->position, approach->goal) <= leeway &&
           vh_is_alongside(ship, dock);
}

uint32_t vh_dock_with(const vh_ship *ship, const vh_entity *dock, vh_port_use use,
                      vh_intent *intent)
{
    const vh_claim *claim = keep_claim(ship, dock, use, intent);
    if (claim && claim->state == VH_CLAIM_DOCKED) {
        if (ship->memory->request == VH_REQUEST_DOCK)
            ship->memory->request = 0;
        return VH_REASON_DOCKED;
    }
    uint32_t failure = fly_to_port(ship, dock, claim, intent);
    if (claim && claim->state == VH_CLAIM_CLEARED &&
        (is_at_port(ship, dock, &intent->motion) || ship->memory->request == VH_REQUEST_DOCK))
        return vh_reason_of_answer(vh_ask(ship, VH_REQUEST_DOCK, dock->id, 0));
    return failure;
}

uint32_t vh_lie_beside(const vh_ship *ship, const vh_entity *asteroid, vh_intent *intent)
{
    const vh_claim *claim = keep_claim(ship, asteroid, VH_PORT_ERRAND, intent);
    uint32_t failure = fly_to_port(ship, asteroid, claim, intent);
    if (claim && claim->state != VH_CLAIM_QUEUED)
        vh_set_activity(ship, VH_ACTIVITY_TRAVEL, vh_because(VH_REASON_BOUND_FOR, asteroid->id));
    return vh_is_alongside(ship, asteroid) ? VH_REASON_ARRIVED : failure;
}

void vh_execute_dock(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    (void)queued;
    uint32_t reason = vh_dock_with(ship, intent->target, VH_PORT_STAY, intent);
    if (reason)
        vh_set_order_outcome(ship, reason == VH_REASON_DOCKED ? VH_OUTCOME_DONE : VH_OUTCOME_FAILED,
                             reason);
}

/* A guard that gets no port guards from where it waits for one. */
void vh_execute_guard(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    if (!vh_is_due(ship, queued->retry_at)) {
        vh_execute_wait(ship, queued, intent);
        return;
    }
    vh_port_use use = ship->settings->yield_port ? VH_PORT_SPARE : VH_PORT_STAY;
    uint32_t reason = vh_dock_with(ship, intent->target, use, intent);
    bool holds_port_in_vain = reason == VH_REASON_NO_PORT &&
                              vh_claim_of(ship->world, ship->self)->state == VH_CLAIM_CLEARED;
    if (reason == VH_REASON_REFUSED || reason == VH_REASON_UNANSWERED || holds_port_in_vain ||
        queued->found_no_route)
        queued->retry_at = ship->now + GUARD_RETRY_DELAY;
    queued->found_no_route = false;
}
