/* The serial step at the end of a tick: turns ships' news into events, and grants or refuses the
 * locks and launches that they proposed. Ships compete only with their own side, for a place on a
 * target or for the last torpedo that it needs, so going by slot favours no faction. */
#include "core/think/settle.h"

#include "core/combat/target.h"
#include "core/gunnery/overkill.h"
#include "core/orders/orders.h"
#include "core/orders/queue.h"
#include "core/world/entities.h"
#include "core/world/events.h"
#include "core/world/locks.h"
#include "core/world/ports.h"

static void publish_lock(vh_world *world, const vh_ship *ship, uint32_t slot)
{
    if (ship->mind->lock == world->records.at[slot].counted_lock)
        return;
    vh_count_lock(world, slot);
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
    if (news & VH_NEWS_ORDER_ENDED)
        vh_retire_order(world, slot, memory->order_outcome,
                        ship->decision_log->latest[VH_TOPIC_ORDER].reason);
    /* If memory runs out, the ship asks again in the next tick. */
    if (news & VH_NEWS_PORT)
        vh_claim_port(world, slot, memory->wanted_port);
    if (news & VH_NEWS_LOCK_CHANGED)
        publish_lock(world, ship, slot);
    if (news & VH_NEWS_ROLLED)
        vh_emit(world, slot,
                (vh_event){.kind = VH_EVENT_ROLLED,
                           .detail = ship->mind->plan.flank,
                           .reason = VH_REASON_FLANK_BATTERED});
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

static void settle_lock(vh_world *world, const vh_ship *ship, uint32_t slot)
{
    vh_decision_record proposal = ship->memory->proposal;
    const vh_entity *target = vh_entity_of(world, proposal.subject);
    uint32_t faction = ship->self->faction;
    bool is_taken = proposal.reason == VH_REASON_LEAST_CONTESTED
                        ? (float)vh_locks_on(world, target->id, faction) > proposal.values[1]
                        : vh_is_full(world, target, faction);
    if (is_taken) {
        /* It scans again in the next tick. Its regular scans keep their phase, and so stay
         * staggered. */
        ship->mind->must_scan = true;
        return;
    }
    vh_lock(ship, target, proposal);
    publish_lock(world, ship, slot);
}

static void settle_proposals(vh_world *world, const vh_ship *ship, uint32_t slot)
{
    if (ship->mind->news & VH_NEWS_LOCK_PROPOSED)
        settle_lock(world, ship, slot);
    if (ship->mind->news & VH_NEWS_LAUNCH)
        vh_settle_launches(world, ship);
    for (uint32_t topic = 0; world->reports_decisions && topic < VH_TOPIC_COUNT; topic++) {
        const vh_decision_record *decision = &ship->decision_log->latest[topic];
        if ((ship->mind->news & (uint32_t)VH_NEWS_DECISION << topic) && decision->reason)
            vh_emit(world, slot,
                    (vh_event){.kind = VH_EVENT_DECISION,
                               .detail = topic,
                               .reason = decision->reason,
                               .other = decision->subject});
    }
}

typedef void settle_fn(vh_world *world, const vh_ship *ship, uint32_t slot);

static void for_each_with_news(vh_world *world, uint32_t chunks, settle_fn *settle)
{
    for (uint32_t chunk = 0; chunk < chunks; chunk++) {
        const vh_outbox *outbox = &world->outboxes.at[chunk];
        for (uint32_t i = 0; i < outbox->count; i++) {
            uint32_t slot = chunk * VH_CHUNK + outbox->offsets[i];
            vh_ship ship;
            vh_ship_at(world, slot, &ship);
            settle(world, &ship, slot);
        }
    }
}

/* Every lock that was dropped or ordered is counted before any is granted. */
void vh_settle(vh_world *world, uint32_t chunks)
{
    for_each_with_news(world, chunks, publish_news);
    for_each_with_news(world, chunks, settle_proposals);
}
