/* Plays the steps of a mission that are due. A step acts through the calls that a host has, so it
 * is checked as a host's call is. */
#include "core/api/axes.h"
#include "core/api/checks.h"
#include "core/command/mission.h"
#include "core/command/mission_conditions.h"
#include "core/command/mission_subjects.h"
#include "core/orders/rules.h"
#include "core/world/entities.h"
#include "core/world/events.h"
#include "core/world/squad.h"

/* The cause goes into the step's text, where there is memory for it. */
static void report_failure(vh_world *world, uint32_t index, const char *cause)
{
    vh_step *step = &world->mission.steps.at[index];
    vh_pool_give_back(&world->pool, &step->text, 1);
    vh_store_name(world, cause, &step->text);
    vh_emit_as_given(
        world,
        (vh_event){.kind = VH_EVENT_STEP_FAILED, .detail = index + 1, .other = step->subject});
}

/* A wreck keeps its station's id, but only some orders want one. */
static bool is_still_there(const vh_world *world, vh_id id, bool takes_wrecks)
{
    const vh_entity *entity = vh_entity_of(world, id);
    return entity ? takes_wrecks || !vh_is_object(world, entity, VH_OBJECT_WRECK)
                  : vh_squad_of(world, id) != NULL;
}

/* Puts the order as a host would give it. Returns false if its target or whole path is gone. */
static bool restore_order(vh_world *world, const vh_queued_order *kept, vh_order *order)
{
    vh_mission *mission = &world->mission;
    const vh_order_info *info = &vh_rules_of(kept->order.kind)->info;
    const vh_waypoint *points = vh_pool_at(&world->pool, kept->path);
    *order = kept->order;
    order->position = vh_vector_out(world, order->position);
    order->path = kept->path.count ? mission->paths.at + mission->paths.count : NULL;
    order->path_size = sizeof *points;
    for (uint32_t i = 0; i < kept->path.count; i++) {
        if (points[i].id &&
            !is_still_there(world, points[i].id, !(info->parameters & VH_PARAMETER_STOPS)))
            continue;
        mission->paths.at[mission->paths.count++] =
            (vh_waypoint){points[i].id, vh_vector_out(world, points[i].position)};
        order->path_count++;
    }
    return (!order->target ||
            is_still_there(world, order->target, info->target_objects >> VH_OBJECT_WRECK & 1)) &&
           (!kept->path.count || order->path_count);
}

/* Fills the mission's `queue`, and counts the orders that it has to leave out. */
static bool restore_queue(vh_world *world, const vh_step *step, uint32_t *left_out)
{
    vh_mission *mission = &world->mission;
    const vh_queued_order *first = vh_pool_at(&world->pool, step->orders), *kept;
    uint64_t orders = 0, points = 0;
    for (kept = first; kept; kept = vh_pool_at(&world->pool, kept->next), orders++)
        points += kept->path.count;
    if (!VH_RESERVE(&world->allocator, mission->queue, orders) ||
        !VH_RESERVE(&world->allocator, mission->paths, points))
        return false;
    for (kept = first; kept; kept = vh_pool_at(&world->pool, kept->next))
        mission->queue.count +=
            restore_order(world, kept, mission->queue.at + mission->queue.count);
    *left_out = (uint32_t)orders - mission->queue.count;
    return true;
}

static void tell_host(vh_world *world, const vh_step *step, vh_id body, uint32_t kind)
{
    vh_emit_as_given(
        world, (vh_event){.kind = kind,
                          .ship = body,
                          .tag = vh_entity_of(world, body) ? world->tags.at[vh_index_of(body)] : 0,
                          .detail = (uint32_t)(step - world->mission.steps.at) + 1,
                          .other = step->other,
                          .amount = step->amount});
}

/* Does the step to one ship, object, squad or scope. */
static vh_status play_on(vh_world *world, const vh_step *step, vh_id id)
{
    const vh_mission *mission = &world->mission;
    const bool is_in_play = vh_entity_in_play(world, id) != NULL;
    switch (step->action) {
    case VH_STEP_ARRIVAL:
        if (!is_in_play)
            tell_host(world, step, id, VH_EVENT_ARRIVAL_DUE);
        return VH_OK;
    case VH_STEP_ORDERS:
        return (vh_kind_of(id) == VH_ID_SQUAD ? vh_squad_give_orders : vh_ship_give_orders)(
            world, id, step->how, mission->queue.at, mission->queue.count, sizeof(vh_order));
    case VH_STEP_HIT:
        if (is_in_play && (!step->other || vh_entity_of(world, step->other)))
            tell_host(world, step, id, VH_EVENT_HIT_DUE);
        return VH_OK;
    case VH_STEP_DESTROY:
        tell_host(world, step, id, VH_EVENT_DESTRUCTION_DUE);
        return VH_OK;
    case VH_STEP_SETTING:
        return vh_setting_set(world, id, vh_text_of(world, step->text), step->amount);
    case VH_STEP_PRIORITY:
        return vh_priority_set(world, id, vh_text_of(world, step->text), step->amount);
    case VH_STEP_RELATION:
        return vh_faction_set_relation(world, id, step->other, step->how);
    default:
        tell_host(world, step, id, VH_EVENT_SAID);
        return VH_OK;
    }
}

static bool is_for_each_member(const vh_world *world, const vh_step *step)
{
    const vh_squad *squad = vh_squad_of(world, step->subject);
    if (squad)
        return squad->is_group || step->action != VH_STEP_ORDERS;
    return vh_kind_of(step->subject) == VH_ID_FACTION && step->action <= VH_STEP_DESTROY;
}

/* A group's ships that have changed sides no longer do as its script says. One member's refusal
 * does not keep the step from the others. */
static vh_status play_on_subject(vh_world *world, const vh_step *step)
{
    if (!is_for_each_member(world, step))
        return play_on(world, step, step->subject);
    uint32_t *slots = world->mission.slots.at;
    uint32_t count =
        vh_list_members(world, step->subject, vh_side_of_subject(world, step->subject), slots);
    vh_status refusal = VH_OK;
    for (uint32_t i = 0; i < count; i++) {
        vh_status status = play_on(world, step, world->entities.at[slots[i]].id);
        refusal = status ? status : refusal;
    }
    return refusal;
}

/* Two escorts that swap roles make a ring between their two steps, which is refused. So refused
 * orders for one ship get a second try, after the other steps of the tick. */
static void play_step(vh_world *world, uint32_t index)
{
    vh_mission *mission = &world->mission;
    vh_step *step = &mission->steps.at[index];
    const bool is_gone = step->subject && !vh_id_exists(world, step->subject);
    uint32_t left_out = 0;
    vh_status status = VH_OK;
    if (!is_gone)
        status = restore_queue(world, step, &left_out) ? play_on_subject(world, step)
                                                       : vh_refuse_memory(world);
    mission->queue.count = mission->paths.count = 0;
    if (status && step->stage == VH_STEP_TIMED && step->action == VH_STEP_ORDERS &&
        vh_kind_of(step->subject) == VH_ID_SHIP) {
        step->stage = VH_STEP_REFUSED_ONCE;
        return;
    }
    step->stage = VH_STEP_OVER;
    mission->steps_left--;
    const char *colon = strstr(world->error, ": ");
    if (status)
        report_failure(world, index, colon ? colon + 2 : world->error);
    else if (left_out)
        report_failure(world, index, "the target of an order was gone");
    else if (is_gone && step->action != VH_STEP_ARRIVAL)
        report_failure(world, index, "its subject was gone");
}

static void start_delay(vh_world *world, vh_step *step)
{
    step->stage = VH_STEP_TIMED;
    step->due = world->time + step->delay;
    if (step->action == VH_STEP_ARRIVAL)
        world->mission.last_arrival = vh_max(world->mission.last_arrival, step->due);
}

static void play_due_steps(vh_world *world)
{
    vh_mission *mission = &world->mission;
    bool has_refusals = false;
    for (uint32_t i = 0; i < mission->steps.count; i++) {
        vh_step *step = &mission->steps.at[i];
        if (step->stage == VH_STEP_WAITING && mission->conditions.at[step->when - 1].holds)
            start_delay(world, step);
        if (step->stage == VH_STEP_TIMED && vh_has_time_come(world, step->due))
            play_step(world, i);
        has_refusals |= step->stage == VH_STEP_REFUSED_ONCE;
    }
    for (uint32_t i = 0; has_refusals && i < mission->steps.count; i++)
        if (mission->steps.at[i].stage == VH_STEP_REFUSED_ONCE)
            play_step(world, i);
}

vh_status vh_mission_update(vh_world *world)
{
    if (!world)
        return VH_ERROR_ARGUMENT;
    if (!vh_has_mission(&world->mission))
        return VH_OK;
    if (!vh_judge_mission(world))
        return vh_refuse_memory(world);
    if (world->mission.steps_left)
        play_due_steps(world);
    world->mission.is_updated = true;
    return VH_OK;
}
