/* Keeps each ship's orders as a linked list in the world's pool, and emits their events. */
#include "core/orders/queue.h"

#include "core/orders/fight.h"
#include "core/world/entities.h"
#include "core/world/events.h"
#include "core/world/squad.h"

void vh_announce_order(vh_world *world, uint32_t slot, uint32_t kind, uint32_t outcome,
                       uint32_t reason)
{
    const vh_queued_order *queued = vh_pool_at(&world->pool, world->minds.at[slot].order);
    world->wings_stale = true;
    /* A squad announces its order once, for all its members. */
    if (queued->duty != VH_DUTY_OWN)
        return;
    vh_emit(world, slot,
            (vh_event){.kind = kind,
                       .detail = queued->order.kind,
                       .outcome = outcome,
                       .reason = reason,
                       .other = vh_given_target(queued)});
}

static void record_end(vh_world *world, uint32_t slot, uint32_t reason)
{
    vh_decision_record *decision = &world->decision_logs.at[slot].latest[VH_TOPIC_ORDER];
    decision->reason = reason;
    decision->time = world->time;
    if (world->reports_decisions)
        vh_emit(world, slot,
                (vh_event){.kind = VH_EVENT_DECISION, .detail = VH_TOPIC_ORDER, .reason = reason});
}

/* An order that never began has no end to announce. */
static void cancel_present_order(vh_world *world, uint32_t slot, uint32_t reason)
{
    vh_mind *mind = &world->minds.at[slot];
    if (!mind->has_begun_order)
        return;
    vh_announce_order(world, slot, VH_EVENT_ORDER_ENDED, VH_OUTCOME_CANCELLED, reason);
    record_end(world, slot, reason);
    mind->has_begun_order = false;
}

static void send_to_back(vh_world *world, uint32_t slot)
{
    vh_mind *mind = &world->minds.at[slot];
    vh_slice first = mind->order, *last = &world->records.at[slot].last_order;
    vh_queued_order *queued = vh_pool_at(&world->pool, first);
    mind->has_begun_order = false;
    if (!queued->next.count)
        return;
    mind->order = queued->next;
    queued->next = (vh_slice){0, 0};
    ((vh_queued_order *)vh_pool_at(&world->pool, *last))->next = first;
    *last = first;
}

void vh_retire_order(vh_world *world, uint32_t slot, uint32_t outcome, uint32_t reason)
{
    const vh_queued_order *queued = vh_pool_at(&world->pool, world->minds.at[slot].order);
    vh_announce_order(world, slot, VH_EVENT_ORDER_ENDED, outcome, reason);
    vh_wake(world, slot);
    if (queued->duty == VH_DUTY_SQUAD)
        vh_note_share_ended(world, world->entities.at[slot].id, outcome, reason);
    if (queued->duty == VH_DUTY_OWN && world->minds.at[slot].repeats &&
        outcome == VH_OUTCOME_DONE && reason != VH_REASON_TARGET_GONE)
        send_to_back(world, slot);
    else
        vh_pop_order(world, slot);
}

void vh_cut_order_short(vh_world *world, uint32_t slot, uint32_t outcome, uint32_t reason)
{
    vh_retire_order(world, slot, outcome, reason);
    record_end(world, slot, reason);
}

static vh_slice store(vh_world *world, uint32_t slot, const vh_order *order, vh_slice path,
                      vh_slice next)
{
    vh_slice slice;
    vh_pool_take(&world->pool, &world->allocator, 1, sizeof(vh_queued_order), &slice);
    const vh_entity *target = vh_entity_of(world, order->target);
    vh_queued_order queued = {.order = *order,
                              .path = path,
                              .next = next,
                              .group = vh_group_in(order),
                              .targets_wreck =
                                  target && vh_is_object(world, target, VH_OBJECT_WRECK)};
    vh_note_side(world, &world->entities.at[slot], target, &queued);
    vh_pool_take(&world->pool, &world->allocator, order->kind == VH_ORDER_CUSTOM,
                 sizeof(vh_custom_order), &queued.custom);
    *(vh_queued_order *)vh_pool_at(&world->pool, slice) = queued;
    world->records.at[slot].order_count++;
    vh_wake(world, slot);
    return slice;
}

void vh_append_order(vh_world *world, uint32_t slot, const vh_order *order, vh_slice path)
{
    vh_drop_share(world, slot);
    vh_slice slice = store(world, slot, order, path, (vh_slice){0, 0});
    vh_queued_order *last = vh_pool_at(&world->pool, world->records.at[slot].last_order);
    *(last ? &last->next : &world->minds.at[slot].order) = slice;
    world->records.at[slot].last_order = slice;
}

void vh_prepend_order(vh_world *world, uint32_t slot, const vh_order *order, vh_slice path)
{
    vh_mind *mind = &world->minds.at[slot];
    vh_drop_share(world, slot);
    cancel_present_order(world, slot, VH_REASON_INTERRUPTED);
    mind->order = store(world, slot, order, path, mind->order);
    if (world->records.at[slot].order_count == 1)
        world->records.at[slot].last_order = mind->order;
}

void vh_clear_orders(vh_world *world, uint32_t slot)
{
    vh_drop_share(world, slot);
    cancel_present_order(world, slot, VH_REASON_REPLACED);
    vh_wake(world, slot);
    while (world->minds.at[slot].order.count)
        vh_pop_order(world, slot);
}
