/* Takes a ship through the queue and into a docking port, and runs the orders dock and guard. */
#include "core/orders/dock.h"

#include "core/flight/handling.h"
#include "core/orders/alongside.h"
#include "core/orders/execute.h"
#include "core/orders/outcome.h"
#include "core/world/ports.h"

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

/* It joins the queue within this many such gaps plus this many stopping distances: early enough to
 * get a free port without stopping, but not so early that it holds one from afar. */
static const double JOIN_GAPS = 2;
static const double JOIN_STOPS = 1.5;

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

static void queue_at(const vh_ship *ship, const vh_entity *dock, const vh_claim *claim,
                     vh_intent *intent)
{
    double gap = QUEUE_GAP_RANGES * ship->settings->docking_range +
                 QUEUE_GAP_EXTENTS * vh_extent(ship->self);
    double stopping =
        vh_length(vh_stopping_offset(ship, vh_sub(ship->self->velocity, dock->velocity)));
    vh_hold_beside(ship, dock, vh_side_toward(ship->world, ship->self, dock), gap, &intent->motion);
    intent->motion.tolerance = QUEUE_TOLERANCE * gap;
    if (claim || vh_range_to(ship, dock) <= JOIN_GAPS * gap + JOIN_STOPS * stopping)
        intent->port = dock->id;
    if (claim)
        vh_set_activity(ship, VH_ACTIVITY_QUEUE,
                        vh_because_of(VH_REASON_AWAITING_PORT, dock->id, claim->ahead, 0));
    else
        vh_set_activity(ship, VH_ACTIVITY_TRAVEL, vh_because(VH_REASON_BOUND_FOR, dock->id));
}

uint32_t vh_dock_with(const vh_ship *ship, const vh_entity *dock, vh_intent *intent)
{
    const vh_claim *claim = vh_claim_of(ship->world, ship->self);
    claim = claim && claim->dock == dock->id ? claim : NULL;
    if (claim && claim->state == VH_CLAIM_DOCKED) {
        if (ship->memory->request == VH_REQUEST_DOCK)
            ship->memory->request = 0;
        return VH_REASON_DOCKED;
    }
    if (!claim || claim->state == VH_CLAIM_QUEUED) {
        queue_at(ship, dock, claim, intent);
    } else {
        intent->port = dock->id;
        vh_final_approach(ship, dock, claim->side, &intent->motion);
        vh_set_activity(ship, VH_ACTIVITY_DOCKING, vh_because(VH_REASON_CLEARED_TO_DOCK, dock->id));
        double leeway = ship->settings->docking_range + PORT_LEEWAY * vh_extent(ship->self);
        bool is_at_port = vh_distance(ship->self->position, intent->motion.goal) <= leeway;
        if ((is_at_port && vh_is_alongside(ship, dock)) || ship->memory->request == VH_REQUEST_DOCK)
            return vh_reason_of_answer(vh_ask(ship, VH_REQUEST_DOCK, dock->id, 0));
    }
    if (claim && has_waited_too_long(ship, claim))
        return VH_REASON_NO_PORT;
    return vh_is_alongside(ship, dock) ? VH_REASON_NONE
                                       : vh_reason_not_to_reach(ship, dock, intent);
}

void vh_execute_dock(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    (void)queued;
    uint32_t reason = vh_dock_with(ship, intent->target, intent);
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
    uint32_t reason = vh_dock_with(ship, intent->target, intent);
    bool holds_port_in_vain = reason == VH_REASON_NO_PORT &&
                              vh_claim_of(ship->world, ship->self)->state == VH_CLAIM_CLEARED;
    if (reason == VH_REASON_REFUSED || reason == VH_REASON_UNANSWERED || holds_port_in_vain ||
        queued->found_no_route)
        queued->retry_at = ship->now + GUARD_RETRY_DELAY;
    queued->found_no_route = false;
}
