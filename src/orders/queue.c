#include "orders/queue.h"

#include "world/entities.h"
#include "world/events.h"

void vh_announce_order(vh_world *world, uint32_t slot, uint32_t kind, uint32_t outcome,
                       uint32_t reason)
{
    const vh_queued_order *queued = vh_pool_at(&world->pool, world->minds.at[slot].order);
    vh_emit(world, slot,
            (vh_event){.kind = kind,
                       .detail = queued->order.kind,
                       .outcome = outcome,
                       .reason = reason,
                       .other = queued->order.target});
}

/* An order that never began has no end to announce. */
static void cancel_present_order(vh_world *world, uint32_t slot, uint32_t reason)
{
    vh_mind *mind = &world->minds.at[slot];
    if (!mind->has_begun_order)
        return;
    vh_announce_order(world, slot, VH_EVENT_ORDER_ENDED, VH_OUTCOME_CANCELLED, reason);
    vh_verdict *verdict = &world->journals.at[slot].latest[VH_TOPIC_ORDER];
    verdict->reason = reason;
    verdict->time = world->time;
    mind->has_begun_order = false;
    if (world->reports_decisions)
        vh_emit(world, slot,
                (vh_event){.kind = VH_EVENT_DECISION, .detail = VH_TOPIC_ORDER, .reason = reason});
}

static vh_run store(vh_world *world, uint32_t slot, const vh_order_terms *order, vh_run path,
                    vh_run next)
{
    vh_run run;
    vh_pool_take(&world->pool, &world->allocator, 1, sizeof(vh_queued_order), &run);
    *(vh_queued_order *)vh_pool_at(&world->pool, run) =
        (vh_queued_order){.order = *order, .path = path, .next = next};
    world->records.at[slot].order_count++;
    return run;
}

void vh_append_order(vh_world *world, uint32_t slot, const vh_order_terms *order, vh_run path)
{
    vh_run run = store(world, slot, order, path, (vh_run){0, 0});
    vh_queued_order *last = vh_pool_at(&world->pool, world->records.at[slot].last_order);
    *(last ? &last->next : &world->minds.at[slot].order) = run;
    world->records.at[slot].last_order = run;
}

void vh_prepend_order(vh_world *world, uint32_t slot, const vh_order_terms *order, vh_run path)
{
    vh_mind *mind = &world->minds.at[slot];
    cancel_present_order(world, slot, VH_REASON_INTERRUPTED);
    mind->order = store(world, slot, order, path, mind->order);
    if (world->records.at[slot].order_count == 1)
        world->records.at[slot].last_order = mind->order;
}

void vh_clear_orders(vh_world *world, uint32_t slot)
{
    cancel_present_order(world, slot, VH_REASON_REPLACED);
    while (world->minds.at[slot].order.count)
        vh_pop_order(world, slot);
}
