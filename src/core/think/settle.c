/* The serial step at the end of a tick: turns ships' news into events, and grants or refuses the
 * locks and launches that they proposed. Ships compete only with their own side, for a place on a
 * target or for the last torpedo that it needs, so going by slot favours no faction. */
#include "core/think/settle.h"

#include "core/combat/attacker_cap.h"
#include "core/combat/target.h"
#include "core/combat/target_score.h"
#include "core/gunnery/overkill.h"
#include "core/orders/fight.h"
#include "core/orders/group_targets.h"
#include "core/orders/orders.h"
#include "core/orders/queue.h"
#include "core/world/entities.h"
#include "core/world/events.h"
#include "core/world/locks.h"
#include "core/world/ports.h"
#include "core/world/shield_sides.h"

static void publish_lock(vh_world *world, const vh_ship *ship, uint32_t slot)
{
    bool is_new = ship->mind->lock != world->records.at[slot].counted_lock;
    vh_count_lock_as(world, slot, vh_lock_yields(ship));
    if (!is_new)
        return;
    vh_emit(world, slot,
            (vh_event){.kind = VH_EVENT_LOCK_CHANGED,
                       .reason = ship->decision_log->latest[VH_TOPIC_LOCK].reason,
                       .other = ship->mind->lock});
}

static void publish_call(vh_world *world, const vh_ship *ship, uint32_t slot)
{
    const vh_queued_order *queued = vh_current_order(ship);
    vh_record *base = &world->records.at[vh_index_of(queued->order.target)];
    base->alarm_foe = queued->call_foe;
    base->alarm_at = world->time + world->last_dt;
    vh_emit(world, slot,
            (vh_event){.kind = VH_EVENT_MESSAGE,
                       .detail = VH_MESSAGE_ATTACK_DETER,
                       .other = queued->order.target});
}

static void publish_roll(vh_world *world, const vh_ship *ship, uint32_t slot)
{
    bool is_for_shield = vh_knows_shield_sides(world, ship->self);
    vh_emit(
        world, slot,
        (vh_event){.kind = VH_EVENT_ROLLED,
                   .detail = is_for_shield ? ship->mind->shown_side : ship->mind->plan.flank,
                   .reason = is_for_shield ? VH_REASON_STRONGER_SHIELD : VH_REASON_FLANK_BATTERED});
}

static void publish_news(vh_world *world, const vh_ship *ship, uint32_t slot)
{
    if ((ship->mind->news & (VH_NEWS_SALVAGE | VH_NEWS_ORDER_ENDED)) == VH_NEWS_SALVAGE)
        vh_choose_salvage(world, slot);
    uint32_t news = ship->mind->news;
    const vh_memory *memory = ship->memory;
    world->entities.at[slot].flags |= VH_HAS_THOUGHT;
    if (news & VH_NEWS_ORDER_STARTED)
        vh_announce_order(world, slot, VH_EVENT_ORDER_STARTED, VH_OUTCOME_NONE,
                          VH_REASON_ORDER_BEGUN);
    if (news & VH_NEWS_CALL)
        publish_call(world, ship, slot);
    if (news & VH_NEWS_TARGET)
        vh_take_next_target(world, ship->self, vh_current_order(ship));
    if (news & VH_NEWS_ORDER_ENDED)
        vh_retire_order(world, slot, memory->order_outcome,
                        ship->decision_log->latest[VH_TOPIC_ORDER].reason);
    /* If memory runs out, the ship asks again in the next tick. */
    if (news & VH_NEWS_PORT)
        vh_claim_port(world, slot, memory->wanted_port);
    if (news & VH_NEWS_LOCK_CHANGED)
        publish_lock(world, ship, slot);
    if (news & VH_NEWS_ROLLED)
        publish_roll(world, ship, slot);
    if (news & VH_NEWS_REQUEST)
        vh_emit(world, slot,
                (vh_event){.kind = VH_EVENT_REQUEST,
                           .detail = memory->request,
                           .other = memory->request_target,
                           .amount = memory->request_amount});
    if (news & VH_NEWS_GAVE_WAY)
        vh_emit(world, slot,
                (vh_event){.kind = VH_EVENT_GAVE_WAY,
                           .reason = ship->decision_log->latest[VH_TOPIC_COURSE].reason,
                           .other = memory->traffic.gives_way_to});
}

static void publish_decision(vh_world *world, const vh_ship *ship, uint32_t slot, uint32_t topic)
{
    const vh_decision_record *decision = &ship->decision_log->latest[topic];
    if (world->reports_decisions && decision->reason)
        vh_emit(world, slot,
                (vh_event){.kind = VH_EVENT_DECISION,
                           .detail = topic,
                           .reason = decision->reason,
                           .other = decision->subject});
}

static bool is_over_cap(const vh_world *world, uint32_t slot)
{
    vh_id target = world->records.at[slot].counted_lock;
    uint32_t faction = world->entities.at[slot].faction;
    return vh_locks_on(world, target, faction) > vh_cap_on(world, target, faction);
}

/* Whether others have filled the place since the ship proposed its lock. */
static bool is_taken(const vh_ship *ship, const vh_entity *target,
                     const vh_decision_record *proposal)
{
    uint32_t faction = ship->self->faction;
    if (proposal->reason == VH_REASON_LEAST_CONTESTED)
        return (float)vh_locks_on(ship->world, target->id, faction) > proposal->values[1];
    return vh_has_enough_attackers(ship, target);
}

/* Returns whether the lock has taken the place of one that yields. */
static bool settle_lock(vh_world *world, const vh_ship *ship, uint32_t slot)
{
    vh_decision_record proposal = ship->memory->proposal;
    const vh_entity *target = vh_entity_of(world, proposal.subject);
    if (is_taken(ship, target, &proposal)) {
        /* It scans again in the next tick. Its regular scans keep their phase, and so stay
         * staggered. */
        ship->mind->must_scan = true;
        return false;
    }
    bool may_displace =
        proposal.reason != VH_REASON_LEAST_CONTESTED && !vh_is_capped_by_need(ship, target);
    vh_lock(ship, target, vh_credit_priority(ship, proposal));
    publish_lock(world, ship, slot);
    vh_wake(world, slot);
    return may_displace && is_over_cap(world, slot);
}

static void settle_proposals(vh_world *world, const vh_ship *ship, uint32_t slot, bool *displaces)
{
    if (ship->mind->news & VH_NEWS_LOCK_PROPOSED)
        *displaces |= settle_lock(world, ship, slot);
    if (ship->mind->news & VH_NEWS_LAUNCH)
        vh_settle_launches(world, ship);
    for (uint32_t topic = 0; world->reports_decisions && topic < VH_TOPIC_COUNT; topic++)
        if (ship->mind->news & (uint32_t)VH_NEWS_DECISION << topic)
            publish_decision(world, ship, slot, topic);
}

/* Drops the locks whose places have been taken. A ship that joins full fights keeps its own. One
 * pass for each kind serves all the places taken in a tick, so the cost stays linear. */
static void drop_yielding_locks(vh_world *world, vh_yielding kind)
{
    for (uint32_t slot = 0; slot < vh_slot_count(world); slot++) {
        const vh_record *record = &world->records.at[slot];
        if (record->lock_yields != kind || !(world->entities.at[slot].flags & VH_IN_PLAY) ||
            !vh_entity_of(world, record->counted_lock) || !is_over_cap(world, slot))
            continue;
        vh_ship ship;
        vh_ship_at(world, slot, &ship);
        if (vh_joins_full_fights(&ship))
            continue;
        vh_lock(&ship, NULL, vh_because(VH_REASON_CANNOT_HURT, record->counted_lock));
        ship.mind->must_scan = true;
        vh_wake(world, slot);
        publish_lock(world, &ship, slot);
        publish_decision(world, &ship, slot, VH_TOPIC_LOCK);
    }
}

/* A walk through the ships that have news, in the order of their slots. */
typedef struct news_walk {
    uint32_t chunks, chunk, read;
    uint32_t slot;
    vh_ship ship;
} news_walk;

static bool next_with_news(const vh_world *world, news_walk *walk)
{
    while (walk->chunk < walk->chunks && walk->read == world->outboxes.at[walk->chunk].count) {
        walk->chunk++;
        walk->read = 0;
    }
    if (walk->chunk == walk->chunks)
        return false;
    walk->slot = walk->chunk * VH_CHUNK + world->outboxes.at[walk->chunk].offsets[walk->read++];
    vh_ship_at(world, walk->slot, &walk->ship);
    return true;
}

/* Every lock that was dropped or ordered is counted before any is granted. */
void vh_settle(vh_world *world, uint32_t chunks)
{
    bool displaces = false;
    for (news_walk walk = {.chunks = chunks}; next_with_news(world, &walk);)
        publish_news(world, &walk.ship, walk.slot);
    for (news_walk walk = {.chunks = chunks}; next_with_news(world, &walk);)
        settle_proposals(world, &walk.ship, walk.slot, &displaces);
    if (displaces) {
        drop_yielding_locks(world, VH_YIELDS_TO_ANY);
        drop_yielding_locks(world, VH_YIELDS_TO_STRONGER);
    }
}
