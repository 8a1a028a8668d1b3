/* The orders that gather cargo: loot, mine and scavenge. A ship only asks for a transfer; the host
 * moves the cargo. */
#include "core/orders/alongside.h"
#include "core/orders/dock.h"
#include "core/orders/execute.h"
#include "core/orders/outcome.h"

#include "core/sense/places.h"
#include "core/sense/sight.h"

/* A miner gives up after this many failures in a row to reach any asteroid, or its port. */
enum { MAX_MINING_FAILURES = 4 };

/* The seconds for which a scavenger roams before it retries a wreck that it could not loot. */
static const double LOOT_RETRY_DELAY = 60;

/* Sums of fractions never quite fill a hold, so one with less than this share free counts as full.
 */
static const double FULL_HOLD_EPSILON = 1e-9;

/* The seconds between a miner's requests for ore. It is one because mining_rate is per second. */
static const double MINING_INTERVAL = 1;

/* A scavenger that fails at this many wrecks goes back to roaming for a while. */
enum { MAX_LOOT_FAILURES = 2 };

/* The phases of mine. */
enum { GATHERING, DELIVERING };

static double cargo_of(const vh_ship *ship, const vh_entity *holder)
{
    return vh_record_of(ship->world, holder)->cargo;
}

static double room_in_hold(const vh_ship *ship)
{
    double room = ship->spec->cargo_space - cargo_of(ship, ship->self);
    return room > FULL_HOLD_EPSILON * ship->spec->cargo_space ? room : 0;
}

/* Asks the host to move cargo. Returns VH_REASON_NONE while it waits, then `done` or the reason for
 * the failure. */
static uint32_t transfer(const vh_ship *ship, uint32_t request, const vh_entity *other,
                         double amount, uint32_t done)
{
    if (amount <= 0 && ship->memory->request != request)
        return done;
    uint32_t answer = vh_ask(ship, request, other->id, amount);
    return answer == VH_ANSWER_YES ? done : vh_reason_of_answer(answer);
}

static uint32_t loot(const vh_ship *ship, const vh_entity *wreck, vh_intent *intent)
{
    const vh_claim *claim = vh_claim_of(ship->world, ship->self);
    /* There is no point in queueing for a wreck that others have emptied. */
    if (claim && claim->dock == wreck->id && claim->state == VH_CLAIM_QUEUED &&
        cargo_of(ship, wreck) <= 0)
        return VH_REASON_CARGO_TAKEN;
    /* A wreck has no engine, so one that is too fast now will stay so. */
    if (ship->handling->can_move && !vh_can_catch(ship, wreck) && !vh_is_alongside(ship, wreck))
        return VH_REASON_CANNOT_CATCH;
    uint32_t reason = vh_dock_with(ship, wreck, VH_PORT_ERRAND, intent);
    if (reason != VH_REASON_DOCKED)
        return reason;
    return transfer(ship, VH_REQUEST_TAKE_CARGO, wreck,
                    vh_min(room_in_hold(ship), cargo_of(ship, wreck)), VH_REASON_CARGO_TAKEN);
}

void vh_execute_loot(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    (void)queued;
    uint32_t reason = loot(ship, intent->target, intent);
    if (reason)
        vh_set_order_outcome(
            ship, reason == VH_REASON_CARGO_TAKEN ? VH_OUTCOME_DONE : VH_OUTCOME_FAILED, reason);
}

static bool has_cargo(const vh_ship *ship, const vh_entity *object)
{
    return cargo_of(ship, object) > 0;
}

static bool is_cargo_source(const vh_ship *ship, const vh_entity *object)
{
    return has_cargo(ship, object) && object->id != vh_current_order(ship)->skipped;
}

/* Asteroids that cannot be reached often lie together, and the order remembers only the last. So
 * until it has ore again, a miner tries them from the nearest outward. */
static bool is_untried_ore(const vh_ship *ship, const vh_entity *asteroid)
{
    const vh_queued_order *queued = vh_current_order(ship);
    const vh_entity *last = vh_entity_in_play(ship->world, queued->skipped);
    if (!is_cargo_source(ship, asteroid))
        return false;
    if (!last || queued->failures == 0)
        return true;
    double beyond = vh_distance_to_catch(ship, asteroid) - vh_distance_to_catch(ship, last);
    return beyond > 0 || (beyond == 0 && asteroid->id > last->id);
}

/* The source that the ship can reach soonest, which is the nearest unless some are moving. */
static const vh_entity *best_source(const vh_ship *ship, uint64_t category, double reach,
                                    vh_place_fn *suits)
{
    const vh_entity *best = NULL;
    double least = VH_ENDLESS;
    vh_search search;
    vh_search_begin(&search, &ship->world->object_grid, ship->self->position, VH_ZERO, reach,
                    category, 0);
    for (uint32_t index; vh_search_next(&search, &index);) {
        const vh_entity *source = &ship->world->entities.at[index];
        double distance = vh_distance_to_catch(ship, source);
        bool is_better = distance < least || (best && distance == least && source->id < best->id);
        if ((source->flags & VH_IN_PLAY) && is_better && suits(ship, source)) {
            best = source;
            least = distance;
            search.reach = vh_min(reach, least);
        }
    }
    return best;
}

/* Gives up on the present asteroid or wreck, and leaves it out of the next search. */
static void skip_source(vh_queued_order *queued)
{
    queued->skipped = queued->subject;
    queued->subject = 0;
    queued->found_no_route = false;
}

static void mine_asteroid(const vh_ship *ship, vh_queued_order *queued, const vh_entity *asteroid,
                          vh_intent *intent)
{
    uint32_t progress = vh_lie_beside(ship, asteroid, intent);
    if (progress != VH_REASON_ARRIVED) {
        queued->until = ship->now + MINING_INTERVAL;
        queued->found_no_route |= progress != VH_REASON_NONE;
        return;
    }
    vh_set_activity(ship, VH_ACTIVITY_MINING, vh_because(VH_REASON_MINING, asteroid->id));
    if (!vh_is_due(ship, queued->until))
        return;
    double amount =
        vh_min(ship->settings->mining_rate, vh_min(room_in_hold(ship), cargo_of(ship, asteroid)));
    uint32_t reason =
        transfer(ship, VH_REQUEST_TAKE_CARGO, asteroid, amount, VH_REASON_CARGO_TAKEN);
    if (reason == VH_REASON_CARGO_TAKEN) {
        queued->until = vh_max(queued->until + MINING_INTERVAL, ship->now);
        queued->failures = 0;
    } else if (reason) {
        vh_fail_order(ship, reason);
    }
}

static void deliver(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    uint32_t reason = vh_dock_with(ship, intent->target, VH_PORT_ERRAND, intent);
    if (reason == VH_REASON_DOCKED)
        reason = transfer(ship, VH_REQUEST_DELIVER_CARGO, intent->target,
                          cargo_of(ship, ship->self), VH_REASON_CARGO_DELIVERED);
    if (!reason && queued->found_no_route)
        reason = VH_REASON_NO_ROUTE;
    const vh_claim *claim = vh_claim_of(ship->world, ship->self);
    /* Traffic may have kept it from its port, so it gives that up and queues for another. */
    bool was_held_up = (reason == VH_REASON_NO_ROUTE || reason == VH_REASON_NO_PORT) && claim &&
                       claim->state == VH_CLAIM_CLEARED;
    if (reason == VH_REASON_CARGO_DELIVERED) {
        queued->phase = GATHERING;
    } else if (was_held_up && ++queued->failures < MAX_MINING_FAILURES) {
        queued->found_no_route = false;
        intent->port = 0;
        intent->motion.must_arrive = false;
    } else if (reason) {
        vh_fail_order(ship, reason);
    }
}

/* Ends the order when there is nothing to mine or deliver. It fails if ore is left that the ship
 * cannot reach or carry. */
static void end_mining(const vh_ship *ship, const vh_queued_order *queued)
{
    if (ship->spec->cargo_space == 0)
        vh_fail_order(ship, VH_REASON_HOLD_FULL);
    else if (!vh_nearest_in_category(ship, VH_CATEGORY_ORE, VH_ENDLESS, has_cargo))
        vh_complete_order(ship, VH_REASON_CARGO_DELIVERED);
    else if (!ship->handling->can_move)
        vh_fail_order(ship, VH_REASON_CANNOT_MOVE);
    else
        vh_fail_order(ship, queued->failures ? VH_REASON_NO_ROUTE : VH_REASON_CANNOT_CATCH);
}

static const vh_entity *asteroid_to_mine(const vh_ship *ship, vh_queued_order *queued)
{
    const vh_entity *asteroid = vh_entity_in_play(ship->world, queued->subject);
    if (asteroid && is_cargo_source(ship, asteroid) && vh_can_catch(ship, asteroid))
        return asteroid;
    asteroid = best_source(ship, VH_CATEGORY_ORE, VH_ENDLESS, is_untried_ore);
    if (asteroid || !queued->skipped || queued->failures >= MAX_MINING_FAILURES)
        return asteroid;
    /* It has tried them all, but it may only have been traffic that kept it away. */
    queued->skipped = 0;
    if (queued->failures > 0)
        queued->failures++;
    return best_source(ship, VH_CATEGORY_ORE, VH_ENDLESS, is_cargo_source);
}

void vh_execute_mine(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    if (queued->phase == DELIVERING) {
        deliver(ship, queued, intent);
        return;
    }
    if (queued->found_no_route) {
        skip_source(queued);
        if (queued->failures == 0)
            queued->failures = 1;
    }
    const vh_entity *asteroid = asteroid_to_mine(ship, queued);
    if (asteroid && room_in_hold(ship) > 0) {
        queued->subject = asteroid->id;
        mine_asteroid(ship, queued, asteroid, intent);
        return;
    }
    /* If the host granted the last load, the ship need not read that answer any more. */
    if (ship->memory->request == VH_REQUEST_TAKE_CARGO && ship->memory->answer == VH_ANSWER_YES)
        ship->memory->request = 0;
    queued->subject = 0;
    if (cargo_of(ship, ship->self) > 0)
        queued->phase = DELIVERING;
    else
        end_mining(ship, queued);
}

static bool is_loot_in_sight(const vh_ship *ship, const vh_entity *wreck)
{
    return is_cargo_source(ship, wreck) && vh_ports_of(ship->world, wreck) > 0 &&
           vh_sees(ship, wreck, vh_range_to(ship, wreck));
}

static const vh_entity *wreck_to_loot(const vh_ship *ship, vh_queued_order *queued)
{
    const vh_entity *wreck = vh_entity_in_play(ship->world, queued->subject);
    if (wreck && (cargo_of(ship, wreck) > 0 || vh_dock_of(ship->world, ship->self) == wreck->id))
        return wreck;
    if (vh_is_due(ship, queued->retry_at))
        queued->skipped = queued->failures = 0;
    bool should_search = (ship->scans || queued->subject || ship->now == queued->began_at) &&
                         queued->failures < MAX_LOOT_FAILURES;
    wreck = should_search
                ? best_source(ship, VH_CATEGORY_LOOT, ship->spec->sensor_range, is_loot_in_sight)
                : NULL;
    queued->subject = wreck ? wreck->id : 0;
    queued->found_no_route = false;
    return wreck;
}

void vh_execute_scavenge(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    if (room_in_hold(ship) == 0) {
        vh_complete_order(ship, VH_REASON_HOLD_FULL);
        return;
    }
    const vh_entity *wreck = wreck_to_loot(ship, queued);
    if (!wreck) {
        vh_execute_wander(ship, queued, intent);
        return;
    }
    bool is_looting = vh_dock_of(ship->world, ship->self) == wreck->id;
    intent->when_attacked = is_looting ? VH_REACTION_NONE : VH_REACTION_MARK;
    uint32_t reason = loot(ship, wreck, intent);
    if (reason == VH_REASON_CARGO_TAKEN) {
        queued->subject = 0;
        ship->mind->must_scan = true;
    } else if (reason == VH_REASON_CANNOT_MOVE) {
        vh_fail_order(ship, reason);
    } else if (reason || queued->found_no_route) {
        skip_source(queued);
        queued->failures++;
        queued->retry_at = ship->now + LOOT_RETRY_DELAY;
    }
}
