/* The calls that add steps to a mission's script, and the one that clears the mission. */
#include "core/api/mission_checks.h"
#include "core/api/order_input.h"
#include "core/command/mission_subjects.h"
#include "core/world/entities.h"

static bool check_timing(vh_check *check, const vh_step *step)
{
    vh_world *world = check->world;
    if (!vh_check_when(check, step->when) || !vh_check_amount(check, "delay", step->delay) ||
        !vh_check_room(check, world->mission.steps.count + 1, VH_MAX_STEPS, "steps"))
        return false;
    if (!VH_RESERVE(&world->allocator, world->mission.steps, world->mission.steps.count + 1))
        check->status = vh_refuse_memory(world);
    return check->status == VH_OK;
}

static bool check_ships(vh_check *check, vh_id subject)
{
    return vh_check_subject(check, "subject", subject) &&
           (vh_kind_of(subject) != VH_ID_OBJECT ||
            vh_fail(check, VH_ERROR_ID, "subject is an object, but must stand for ships"));
}

static bool check_optional_body(vh_check *check, const char *field, vh_id id)
{
    return !id || vh_check_id(check, field, id, VH_ID_ENTITY);
}

/* `text` may be "", and must not lie in the pool. */
static vh_status append_step(vh_world *world, vh_step step, const char *text)
{
    vh_mission *mission = &world->mission;
    /* A group is watched from now on, to know which side it started on. */
    if ((vh_kind_of(step.subject) == VH_ID_SQUAD && !vh_watch_subject(world, step.subject)) ||
        !vh_store_name(world, text, &step.text))
        return vh_refuse_memory(world);
    step.stage = step.when ? VH_STEP_WAITING : VH_STEP_TIMED;
    step.due = step.when ? 0 : step.delay;
    if (step.action == VH_STEP_ARRIVAL)
        mission->last_arrival = vh_max(mission->last_arrival, step.due);
    mission->steps.at[mission->steps.count++] = step;
    mission->steps_left++;
    mission->is_updated = false;
    return VH_OK;
}

static vh_step new_step(uint32_t action, uint32_t when, double delay, vh_id subject)
{
    return (vh_step){.action = action, .when = when, .delay = delay, .subject = subject};
}

vh_status vh_mission_schedule_arrival(vh_world *world, uint32_t when, double delay, vh_id subject,
                                      vh_id host)
{
    vh_check check = vh_checking(world, "arrival");
    vh_step step = new_step(VH_STEP_ARRIVAL, when, delay, subject);
    step.other = host;
    if (!check_timing(&check, &step) || !check_ships(&check, subject) ||
        !check_optional_body(&check, "host", host))
        return check.status;
    if (vh_entity_in_play(world, subject) || host == subject)
        return vh_refuse(world, VH_ERROR_ARGUMENT, "arrival: the ship is %s",
                         host == subject ? "its own host" : "already in play");
    return append_step(world, step, "");
}

/* The pool must have room. */
static vh_slice store_orders(vh_check *check, const vh_order *orders, uint32_t count, uint32_t size)
{
    vh_world *world = check->world;
    vh_slice first = {0, 0};
    for (check->entry = count; check->entry-- > 0;) {
        vh_order order;
        vh_read_order(check, 0, orders, size, &order);
        vh_slice path = vh_store_path(world, &order), next = first;
        vh_pool_take(&world->pool, &world->allocator, 1, sizeof(vh_queued_order), &first);
        order.path = NULL;
        order.path_count = order.path_size = 0;
        *(vh_queued_order *)vh_pool_at(&world->pool, first) =
            (vh_queued_order){.order = order, .path = path, .next = next};
    }
    return first;
}

vh_status vh_mission_schedule_orders(vh_world *world, uint32_t when, double delay, vh_id subject,
                                     uint32_t how, const vh_order *orders, uint32_t count,
                                     uint32_t size)
{
    vh_check check = vh_checking_def(world, "orders", "vh_order_init");
    vh_step step = new_step(VH_STEP_ORDERS, when, delay, subject);
    step.how = how;
    if (!check_timing(&check, &step) || !check_ships(&check, subject) ||
        !vh_check_array(&check, orders, count, size) ||
        !vh_check_range(&check, "how", how, VH_QUEUE_APPEND, VH_QUEUE_REPLACE) ||
        !vh_check_room(&check, count, VH_MAX_ORDERS, "orders in one queue"))
        return check.status;
    uint64_t bytes = 0;
    for (check.entry = 0; check.entry < count; check.entry++) {
        vh_order order;
        if (!vh_read_order(&check, 0, orders, size, &order))
            return check.status;
        bytes += sizeof(vh_queued_order) + order.path_count * sizeof(vh_waypoint);
    }
    /* A slice takes less than twice what it holds, and a word has 8 bytes. */
    if (!VH_RESERVE(&world->allocator, world->pool.words, world->pool.words.count + bytes / 4))
        return vh_refuse_memory(world);
    step.orders = store_orders(&check, orders, count, size);
    return append_step(world, step, "");
}

vh_status vh_mission_schedule_hit(vh_world *world, uint32_t when, double delay, vh_id subject,
                                  vh_id attacker, double damage)
{
    vh_check check = vh_checking(world, "hit");
    vh_step step = new_step(VH_STEP_HIT, when, delay, subject);
    step.other = attacker;
    step.amount = damage;
    return check_timing(&check, &step) && vh_check_subject(&check, "subject", subject) &&
                   check_optional_body(&check, "attacker", attacker) &&
                   vh_check_amount(&check, "damage", damage)
               ? append_step(world, step, "")
               : check.status;
}

vh_status vh_mission_schedule_destroy(vh_world *world, uint32_t when, double delay, vh_id subject)
{
    vh_check check = vh_checking(world, "destruction");
    vh_step step = new_step(VH_STEP_DESTROY, when, delay, subject);
    return check_timing(&check, &step) && vh_check_subject(&check, "subject", subject)
               ? append_step(world, step, "")
               : check.status;
}

static bool check_named_value(vh_check *check, const vh_step *step, const char *name,
                              vh_name_copy copy)
{
    return check_timing(check, step) && vh_check_pointer(check, name) &&
           vh_check_name(check, name, copy) &&
           (vh_kind_of(step->subject) == VH_ID_SQUAD
                ? vh_check_subject(check, "the scope", step->subject)
                : vh_check_scope(check, step->subject));
}

vh_status vh_mission_schedule_setting(vh_world *world, uint32_t when, double delay, vh_id scope,
                                      const char *name, double value)
{
    vh_check check = vh_checking(world, "setting");
    vh_step step = new_step(VH_STEP_SETTING, when, delay, scope);
    vh_name_copy copy;
    step.amount = value;
    if (!check_named_value(&check, &step, name, copy))
        return check.status;
    uint32_t key = vh_setting_key(copy);
    if (key == VH_NO_INDEX)
        return vh_refuse(world, VH_ERROR_ARGUMENT, "setting: none is called '%.64s'", copy);
    return vh_check_setting_value(&check, key, value) ? append_step(world, step, copy)
                                                      : check.status;
}

vh_status vh_mission_schedule_priority(vh_world *world, uint32_t when, double delay, vh_id scope,
                                       const char *tag, double weight)
{
    vh_check check = vh_checking(world, "priority");
    vh_step step = new_step(VH_STEP_PRIORITY, when, delay, scope);
    vh_name_copy copy;
    step.amount = weight;
    return check_named_value(&check, &step, tag, copy) &&
                   (*copy || vh_fail(&check, VH_ERROR_ARGUMENT, "the tag is empty")) &&
                   vh_check_range(&check, "weight", weight, 0, VH_MAX_WEIGHT)
               ? append_step(world, step, copy)
               : check.status;
}

vh_status vh_mission_schedule_relation(vh_world *world, uint32_t when, double delay, vh_id one,
                                       vh_id other, uint32_t relation)
{
    vh_check check = vh_checking(world, "relation");
    vh_step step = new_step(VH_STEP_RELATION, when, delay, one);
    step.other = other;
    step.how = relation;
    return check_timing(&check, &step) && vh_check_id(&check, "one", one, VH_ID_FACTION) &&
                   vh_check_id(&check, "other", other, VH_ID_FACTION) &&
                   (one != other || vh_fail(&check, VH_ERROR_ARGUMENT,
                                            "a faction's relation to itself cannot change")) &&
                   vh_check_range(&check, "relation", relation, VH_NEUTRAL, VH_FRIEND)
               ? append_step(world, step, "")
               : check.status;
}

vh_status vh_mission_schedule_say(vh_world *world, uint32_t when, double delay, const char *text,
                                  vh_id speaker)
{
    vh_check check = vh_checking(world, "speech");
    vh_step step = new_step(VH_STEP_SAY, when, delay, speaker);
    if (!check_timing(&check, &step) || !vh_check_pointer(&check, text) ||
        !check_optional_body(&check, "speaker", speaker))
        return check.status;
    char copy[VH_MAX_SPEECH + 1];
    size_t length = strlen(text);
    if (length == 0 || length > VH_MAX_SPEECH)
        return vh_refuse(world, length ? VH_ERROR_LIMIT : VH_ERROR_ARGUMENT,
                         "speech: the text must have from 1 to %d bytes", VH_MAX_SPEECH);
    return append_step(world, step, memcpy(copy, text, length + 1));
}

const char *vh_mission_step_text(const vh_world *world, uint32_t step)
{
    return world && step >= 1 && step <= world->mission.steps.count
               ? vh_text_of(world, world->mission.steps.at[step - 1].text)
               : "";
}

static void free_step(vh_pool *pool, vh_step *step)
{
    vh_pool_give_back(pool, &step->text, 1);
    while (step->orders.count) {
        vh_queued_order *queued = vh_pool_at(pool, step->orders);
        vh_slice next = queued->next;
        vh_pool_give_back(pool, &queued->path, sizeof(vh_waypoint));
        vh_pool_give_back(pool, &step->orders, sizeof *queued);
        step->orders = next;
    }
}

vh_status vh_mission_clear(vh_world *world)
{
    if (!world)
        return VH_ERROR_ARGUMENT;
    vh_mission *mission = &world->mission;
    while (mission->steps.count)
        free_step(&world->pool, &mission->steps.at[--mission->steps.count]);
    while (mission->conditions.count)
        vh_pool_give_back(&world->pool, &mission->conditions.at[--mission->conditions.count].parts,
                          sizeof(uint32_t));
    while (mission->subjects.count)
        vh_pool_give_back(&world->pool, &mission->subjects.at[--mission->subjects.count].name, 1);
    while (mission->objectives.count)
        vh_pool_give_back(&world->pool, &mission->objectives.at[--mission->objectives.count].name,
                          1);
    mission->histories.count = mission->steps_left = mission->is_updated = 0;
    mission->last_arrival = 0;
    return VH_OK;
}
