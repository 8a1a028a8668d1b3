/* Keeps each squad's orders as a linked list in the world's pool, and emits their events. */
#include "core/orders/squad_queue.h"

#include "core/orders/squad_rules.h"
#include "core/world/events.h"
#include "core/world/ship.h"

static void publish(vh_world *world, const vh_squad *squad, uint32_t topic,
                    const vh_decision_record *decision)
{
    if (world->reports_decisions)
        vh_emit_as_given(world, (vh_event){.kind = VH_EVENT_DECISION,
                                           .detail = topic,
                                           .reason = decision->reason,
                                           .ship = vh_id_of_squad(world, squad),
                                           .other = decision->subject});
}

void vh_decide_for_squad(vh_world *world, vh_squad *squad, vh_decision_record why)
{
    if (vh_digest_decision(&why) == vh_digest_decision(&squad->activity_decision))
        return;
    why.time = world->time;
    squad->activity_decision = why;
    publish(world, squad, VH_TOPIC_ACTIVITY, &why);
}

static void announce(vh_world *world, vh_squad *squad, uint32_t kind, uint32_t outcome,
                     uint32_t reason)
{
    const vh_queued_order *queued = vh_pool_at(&world->pool, squad->order);
    squad->order_decision = vh_because_of(reason, vh_given_target(queued), queued->order.kind, 0);
    squad->order_decision.other = queued->subject;
    squad->order_decision.time = world->time;
    vh_emit_as_given(world, (vh_event){.kind = kind,
                                       .detail = queued->order.kind,
                                       .outcome = outcome,
                                       .reason = reason,
                                       .ship = vh_id_of_squad(world, squad),
                                       .other = vh_given_target(queued)});
    publish(world, squad, VH_TOPIC_ORDER, &squad->order_decision);
}

/* Forgets the last order's fight and goal, and takes back the members' shares of it. */
static void start_afresh(vh_world *world, vh_squad *squad)
{
    for (uint32_t i = 0; i < squad->member_count; i++) {
        vh_id id = vh_members_of(world, squad)[i];
        if (!vh_entity_of(world, id))
            continue;
        vh_drop_share(world, vh_index_of(id));
        vh_membership_of(world, id)->outcome = VH_OUTCOME_NONE;
    }
    squad->post = squad->centre;
    squad->foe = 0;
    squad->is_fighting = false;
    squad->share_outcome = squad->share_reason = 0;
    squad->goal.is_new = true;
}

void vh_begin_squad_order(vh_world *world, vh_squad *squad)
{
    vh_queued_order *queued = vh_pool_at(&world->pool, squad->order);
    uint32_t kind = queued->order.kind;
    memset(&queued->step, 0, sizeof *queued - offsetof(vh_queued_order, step));
    queued->began_at = squad->foe_met_at = world->time;
    start_afresh(world, squad);
    squad->has_begun_order = true;
    squad->was_moved = vh_squad_manner_of(kind) == VH_IN_FORMATION || kind == VH_ORDER_ATTACK_MOVE;
    announce(world, squad, VH_EVENT_ORDER_STARTED, VH_OUTCOME_NONE, VH_REASON_ORDER_BEGUN);
}

/* An order that never began has no end to announce. */
static void stop_order(vh_world *world, vh_squad *squad, uint32_t outcome, uint32_t reason)
{
    if (!squad->has_begun_order)
        return;
    announce(world, squad, VH_EVENT_ORDER_ENDED, outcome, reason);
    start_afresh(world, squad);
    squad->has_begun_order = false;
}

/* The link that follows the last order. */
static vh_slice *end_of_queue(const vh_world *world, vh_squad *squad)
{
    vh_slice *link = &squad->order;
    while (link->count)
        link = &((vh_queued_order *)vh_pool_at(&world->pool, *link))->next;
    return link;
}

void vh_end_squad_order(vh_world *world, vh_squad *squad, uint32_t outcome, uint32_t reason)
{
    stop_order(world, squad, outcome, reason);
    if (!squad->repeats || outcome != VH_OUTCOME_DONE || reason == VH_REASON_TARGET_GONE) {
        vh_pop_squad_order(world, squad);
        return;
    }
    vh_slice first = squad->order;
    vh_queued_order *queued = vh_pool_at(&world->pool, first);
    squad->order = queued->next;
    queued->next = (vh_slice){0, 0};
    *end_of_queue(world, squad) = first;
}

void vh_clear_squad_orders(vh_world *world, vh_squad *squad)
{
    stop_order(world, squad, VH_OUTCOME_CANCELLED, VH_REASON_REPLACED);
    while (squad->order.count)
        vh_pop_squad_order(world, squad);
}

bool vh_queue_squad_order(vh_world *world, vh_squad *squad, uint32_t how, const vh_order *order,
                          vh_slice path)
{
    vh_slice slice;
    if (!vh_pool_take(&world->pool, &world->allocator, 1, sizeof(vh_queued_order), &slice))
        return false;
    if (how == VH_QUEUE_REPLACE)
        vh_clear_squad_orders(world, squad);
    else if (how == VH_QUEUE_INTERRUPT)
        stop_order(world, squad, VH_OUTCOME_CANCELLED, VH_REASON_INTERRUPTED);
    const vh_entity *target = vh_entity_of(world, order->target);
    vh_slice *link = how == VH_QUEUE_INTERRUPT ? &squad->order : end_of_queue(world, squad);
    *(vh_queued_order *)vh_pool_at(&world->pool, slice) =
        (vh_queued_order){.order = *order,
                          .path = path,
                          .next = *link,
                          .group = vh_group_in(order),
                          .targets_wreck = target && vh_is_object(world, target, VH_OBJECT_WRECK)};
    *link = slice;
    squad->order_count++;
    return true;
}
