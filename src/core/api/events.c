/* The calls that read events, and that answer ships' requests to dock, undock, jump and move
 * cargo. */
#include "core/world/events.h"
#include "core/api/checks.h"
#include "core/explain/explain.h"
#include "core/orders/queue.h"
#include "core/world/ports.h"
#include "core/world/profiles.h"

uint32_t vh_world_next_event(vh_world *world, vh_event *event, uint32_t size)
{
    vh_check check = vh_checking(world, "event");
    const vh_event *next = vh_check_struct(&check, event, size) ? vh_take_event(world) : NULL;
    if (next)
        vh_copy_out(event, size, next, sizeof *next);
    return next != NULL;
}

/* VH_TOPIC_COUNT for an event that no decision is behind. */
static uint32_t topic_of(const vh_event *event)
{
    switch (event->kind) {
    case VH_EVENT_ORDER_STARTED:
    case VH_EVENT_ORDER_ENDED:
        return VH_TOPIC_ORDER;
    case VH_EVENT_LOCK_CHANGED:
        return VH_TOPIC_LOCK;
    case VH_EVENT_ROLLED:
        return VH_TOPIC_FLANK;
    case VH_EVENT_GAVE_WAY:
        return VH_TOPIC_COURSE;
    case VH_EVENT_DECISION:
        return event->detail;
    default:
        return VH_TOPIC_COUNT;
    }
}

static vh_decision decision_behind(const vh_world *world, const vh_event *event)
{
    uint32_t topic = topic_of(event);
    if (topic >= VH_TOPIC_COUNT)
        return (vh_decision){.reason = VH_REASON_NONE};
    if (vh_entity_of(world, event->ship) || vh_slots_have(&world->squad_ids, event->ship)) {
        vh_decision latest = vh_decision_of(world, event->ship, topic);
        if (latest.reason == event->reason && latest.time <= event->time)
            return latest;
    }
    /* An order may begin and end in one tick, but its event says enough by itself. */
    if (event->kind == VH_EVENT_ORDER_STARTED || event->kind == VH_EVENT_ORDER_ENDED)
        return (vh_decision){.topic = topic,
                             .reason = event->reason,
                             .time = event->time,
                             .subject = event->other,
                             .values = {event->detail}};
    return (vh_decision){.topic = topic};
}

vh_status vh_event_get_decision(vh_world *world, const vh_event *event, uint32_t event_size,
                                vh_decision *decision, uint32_t size)
{
    vh_check check = vh_checking(world, "event");
    if (!vh_check_struct(&check, event, event_size) || !vh_check_struct(&check, decision, size))
        return check.status;
    vh_event given = {.kind = 0};
    vh_copy_in(&given, sizeof given, event, event_size);
    vh_decision whole = decision_behind(world, &given);
    vh_copy_out(decision, size, &whole, sizeof whole);
    return VH_OK;
}

/* The port may have lapsed while the host was thinking it over. */
static void confirm_docking(vh_world *world, uint32_t slot, vh_id dock)
{
    const vh_claim *claim = vh_claim_of(world, &world->entities.at[slot]);
    if (claim && claim->dock == dock && claim->state == VH_CLAIM_CLEARED &&
        vh_entity_of(world, dock))
        vh_mark_docked(world, slot);
}

static void confirm_jump(vh_world *world, uint32_t slot, vh_id gate)
{
    const vh_mind *mind = &world->minds.at[slot];
    const vh_queued_order *queued = vh_pool_at(&world->pool, mind->order);
    world->records.at[slot].left_by = gate;
    if (mind->has_begun_order && queued->is_leaving_by_gate)
        vh_cut_order_short(world, slot, VH_OUTCOME_DONE, VH_REASON_JUMPED);
}

static void confirm_boarding(vh_world *world, uint32_t slot, vh_id prize)
{
    const vh_mind *mind = &world->minds.at[slot];
    const vh_queued_order *queued = vh_pool_at(&world->pool, mind->order);
    if (vh_entity_of(world, prize))
        vh_note_history(&world->mission, vh_index_of(prize), VH_WHEN_BOARDED);
    if (mind->has_begun_order && queued->order.kind == VH_ORDER_BOARD &&
        queued->order.target == prize)
        vh_cut_order_short(world, slot, VH_OUTCOME_DONE, VH_REASON_BOARDED);
}

static void confirm(vh_world *world, uint32_t slot)
{
    vh_memory *memory = &world->memories.at[slot];
    uint32_t request = memory->request;
    if (request == VH_REQUEST_DOCK)
        confirm_docking(world, slot, memory->request_target);
    else if (request == VH_REQUEST_UNDOCK && (world->entities.at[slot].flags & VH_IS_DOCKED))
        vh_claim_port(world, slot, 0);
    else if (request == VH_REQUEST_JUMP)
        confirm_jump(world, slot, memory->request_target);
    else if (request == VH_REQUEST_BOARD)
        confirm_boarding(world, slot, memory->request_target);
    /* A ship sees the other results in the world's state, so only a cargo request keeps its
     * answer. */
    if (request != VH_REQUEST_TAKE_CARGO && request != VH_REQUEST_DELIVER_CARGO)
        memory->request = 0;
}

static bool awaits_answer(const vh_world *world, const vh_memory *memory)
{
    return memory->request && memory->answer == VH_ANSWER_AWAITED &&
           world->time <= memory->request_until + world->last_dt;
}

vh_status vh_ship_get_request(vh_world *world, vh_id ship, vh_open_request *request, uint32_t size)
{
    vh_check check = vh_checking(world, "request");
    if (!vh_check_struct(&check, request, size) ||
        !vh_check_id(&check, "the ship", ship, VH_ID_SHIP))
        return check.status;
    const vh_memory *memory = &world->memories.at[vh_index_of(ship)];
    vh_open_request whole = {.kind = VH_REQUEST_NONE};
    if (awaits_answer(world, memory))
        whole = (vh_open_request){.kind = memory->request,
                                  .other = memory->request_target,
                                  .amount = memory->request_amount,
                                  .expires_in = vh_max(0, memory->request_until - world->time)};
    vh_copy_out(request, size, &whole, sizeof whole);
    return VH_OK;
}

vh_status vh_ship_answer(vh_world *world, vh_id ship, uint32_t confirmed)
{
    vh_check check = vh_checking(world, "answer");
    if (!vh_check_id(&check, "the ship", ship, VH_ID_SHIP))
        return check.status;
    vh_memory *memory = &world->memories.at[vh_index_of(ship)];
    if (!awaits_answer(world, memory))
        return vh_refuse(world, VH_ERROR_ARGUMENT, "answer: the ship has no open request");
    memory->answer = confirmed ? VH_ANSWER_YES : VH_ANSWER_NO;
    memory->request_until = 0;
    vh_wake(world, vh_index_of(ship));
    if (confirmed) {
        confirm(world, vh_index_of(ship));
        return VH_OK;
    }
    vh_settings settings;
    vh_resolve_settings(world, ship, &settings);
    memory->request_until = world->time + settings.request_timeout;
    return VH_OK;
}
