/* The calls that add a mission's conditions and objectives, read them and explain them. */
#include "core/command/mission.h"
#include "core/api/axes.h"
#include "core/api/mission_checks.h"
#include "core/command/mission_subjects.h"
#include "core/command/mission_text.h"
#include "core/world/entities.h"

static bool check_about_ships(vh_check *check, const vh_mission_condition *def)
{
    if (!vh_check_subject(check, "subject", def->subject))
        return false;
    if (vh_entity_of(check->world, def->subject) && def->count > 1)
        return vh_fail(check, VH_ERROR_ARGUMENT, "count is %u, but the subject is only one",
                       (unsigned)def->count);
    if (def->kind == VH_WHEN_HULL_BELOW)
        return vh_check_range(check, "amount", def->amount, 0, 1);
    if (def->kind == VH_WHEN_SEEN)
        return vh_check_id(check, "other", def->other, VH_ID_FACTION);
    return def->kind != VH_WHEN_NEAR ||
           (vh_check_amount(check, "amount", def->amount) &&
            (def->other ? vh_check_subject(check, "other", def->other)
                        : vh_check_vector(check, "position", def->position)));
}

static bool check_mission_condition(vh_check *check, const vh_mission_condition *def)
{
    if (def->kind < VH_WHEN_DESTROYED || def->kind > VH_WHEN_OBJECTIVE)
        return vh_fail(check, VH_ERROR_ARGUMENT,
                       "kind is %u, but must be from VH_WHEN_DESTROYED to VH_WHEN_OBJECTIVE",
                       (unsigned)def->kind);
    if (def->kind == VH_WHEN_TIME)
        return vh_check_amount(check, "amount", def->amount);
    if (def->kind == VH_WHEN_OBJECTIVE)
        return vh_check_numbered(check, "objective", def->objective,
                                 check->world->mission.objectives.count);
    return check_about_ships(check, def);
}

static bool make_room_for_condition(vh_check *check)
{
    vh_world *world = check->world;
    uint32_t needed = world->mission.conditions.count + 1;
    if (vh_check_room(check, needed, VH_MAX_CONDITIONS, "conditions") &&
        !VH_RESERVE(&world->allocator, world->mission.conditions, needed))
        check->status = vh_refuse_memory(world);
    return check->status == VH_OK;
}

static vh_status append_condition(vh_world *world, vh_condition_state state, uint32_t *condition)
{
    vh_mission *mission = &world->mission;
    mission->conditions.at[mission->conditions.count++] = state;
    mission->is_updated = false;
    *condition = mission->conditions.count;
    return VH_OK;
}

vh_status vh_mission_add_condition(vh_world *world, const vh_mission_condition *def, uint32_t size,
                                   uint32_t *condition)
{
    vh_check check = vh_checking(world, "condition");
    vh_mission_condition whole = {.kind = 0};
    if (!vh_check_struct(&check, def, size) || !vh_check_pointer(&check, condition))
        return check.status;
    vh_copy_in(&whole, sizeof whole, def, size);
    if (!check_mission_condition(&check, &whole) || !make_room_for_condition(&check))
        return check.status;
    const uint32_t kind = whole.kind;
    const bool has_other = kind == VH_WHEN_SEEN || (kind == VH_WHEN_NEAR && whole.other);
    vh_condition_state state = {.kind = kind};
    if (kind == VH_WHEN_HULL_BELOW || kind == VH_WHEN_NEAR || kind == VH_WHEN_TIME)
        state.amount = whole.amount;
    if (kind == VH_WHEN_NEAR && !has_other)
        state.position = vh_vector_in(world, whole.position);
    if (kind == VH_WHEN_OBJECTIVE)
        state.objective = whole.objective;
    if (kind < VH_WHEN_TIME) {
        state.count = whole.count;
        state.subject = vh_watch_subject(world, whole.subject);
        state.other = has_other ? vh_watch_subject(world, whole.other) : 0;
        if (!state.subject || (has_other && !state.other))
            return vh_refuse_memory(world);
    }
    return append_condition(world, state, condition);
}

vh_status vh_mission_combine(vh_world *world, uint32_t kind, const uint32_t *conditions,
                             uint32_t count, uint32_t *condition)
{
    vh_check check = vh_checking(world, "conditions");
    if (!vh_check_pointer(&check, condition) ||
        !vh_check_range(&check, "kind", kind, VH_WHEN_ALL, VH_WHEN_NOT) ||
        !vh_check_range(&check, "count", count, 1, VH_MAX_CONDITIONS) ||
        !vh_check_pointer(&check, conditions))
        return check.status;
    for (check.entry = 0; check.entry < count; check.entry++)
        if (!vh_check_numbered(&check, "condition", conditions[check.entry],
                               world->mission.conditions.count))
            return check.status;
    check.entry = VH_NO_INDEX;
    vh_condition_state state = {.kind = kind};
    if (!make_room_for_condition(&check))
        return check.status;
    if (!vh_pool_take(&world->pool, &world->allocator, count, sizeof *conditions, &state.parts))
        return vh_refuse_memory(world);
    memcpy(vh_pool_at(&world->pool, state.parts), conditions, count * sizeof *conditions);
    return append_condition(world, state, condition);
}

vh_switch vh_mission_holds(const vh_world *world, uint32_t condition)
{
    return world && condition >= 1 && condition <= world->mission.conditions.count &&
           world->mission.conditions.at[condition - 1].holds;
}

vh_status vh_mission_add_objective(vh_world *world, const char *name, vh_id faction,
                                   uint32_t *objective)
{
    vh_check check = vh_checking(world, "objective");
    vh_name_copy text;
    if (!vh_check_pointer(&check, objective) || !vh_check_name(&check, name, text) ||
        !vh_check_id(&check, "faction", faction, VH_ID_FACTION) ||
        !vh_check_room(&check, world->mission.objectives.count + 1, VH_MAX_OBJECTIVES,
                       "objectives"))
        return check.status;
    vh_mission *mission = &world->mission;
    vh_objective_state state = {.faction = faction, .time = -1};
    if (!VH_RESERVE(&world->allocator, mission->objectives, mission->objectives.count + 1) ||
        !vh_store_name(world, text, &state.name))
        return vh_refuse_memory(world);
    mission->objectives.at[mission->objectives.count++] = state;
    *objective = mission->objectives.count;
    return VH_OK;
}

static bool check_objective(vh_check *check, uint32_t objective)
{
    return vh_check_pointer(check, check->world) &&
           vh_check_numbered(check, "objective", objective, check->world->mission.objectives.count);
}

vh_status vh_mission_set_objective(vh_world *world, uint32_t objective, uint32_t when,
                                   uint32_t fails_when)
{
    vh_check check = vh_checking(world, "objective");
    if (!check_objective(&check, objective) || !vh_check_when(&check, when) ||
        !vh_check_when(&check, fails_when))
        return check.status;
    vh_objective_state *state = &world->mission.objectives.at[objective - 1];
    const char *name = vh_text_of(world, state->name);
    if (!when && !fails_when)
        vh_fail(&check, VH_ERROR_ARGUMENT, "'%.64s' needs `when` or `fails_when`", name);
    else if (state->state != VH_OBJECTIVE_OPEN)
        vh_fail(&check, VH_ERROR_ARGUMENT, "'%.64s' is no longer open", name);
    else if (vh_leads_to_objective(world, when, fails_when, objective))
        vh_fail(&check, VH_ERROR_ARGUMENT, "the conditions of '%.64s' lead back to it, in a circle",
                name);
    if (check.status)
        return check.status;
    state->when = when;
    state->fails_when = fails_when;
    world->mission.is_updated = false;
    return VH_OK;
}

vh_status vh_mission_get_objective(vh_world *world, uint32_t objective, vh_objective *status,
                                   uint32_t size)
{
    vh_check check = vh_checking(world, "objective");
    if (!vh_check_struct(&check, status, size) || !check_objective(&check, objective))
        return check.status;
    const vh_objective_state *state = &world->mission.objectives.at[objective - 1];
    vh_objective whole = {.faction = state->faction,
                          .time = state->time,
                          .state = state->state,
                          .when = state->when,
                          .fails_when = state->fails_when,
                          .name = vh_text_of(world, state->name)};
    vh_copy_out(status, size, &whole, sizeof whole);
    return VH_OK;
}

const char *vh_objective_state_name(uint32_t state)
{
    static const char *const NAMES[] = {"open", "met", "failed"};
    return VH_NAME_IN(NAMES, state);
}

uint32_t vh_mission_faction_state(const vh_world *world, vh_id faction)
{
    return world ? vh_state_of_faction(&world->mission, faction) : VH_OBJECTIVE_OPEN;
}

vh_status vh_mission_get(vh_world *world, vh_mission_info *info, uint32_t size)
{
    vh_check check = vh_checking(world, "mission");
    if (!vh_check_struct(&check, info, size))
        return check.status;
    const vh_mission *mission = &world->mission;
    vh_mission_info whole = {mission->conditions.count, mission->steps.count,
                             mission->objectives.count, mission->steps_left, mission->last_arrival};
    vh_copy_out(info, size, &whole, sizeof whole);
    return VH_OK;
}

vh_status vh_mission_explain_condition(vh_world *world, uint32_t condition, char *text,
                                       uint32_t capacity, uint32_t *length)
{
    vh_check check = vh_checking(world, "the explanation");
    if (!vh_check_pointer(&check, length) ||
        !vh_check_numbered(&check, "condition", condition, world->mission.conditions.count))
        return check.status;
    vh_text words = {text, capacity, 0};
    vh_explain_condition(world, condition, &words);
    return vh_finish_text(&check, &words, length);
}

vh_status vh_mission_explain_objective(vh_world *world, uint32_t objective, char *text,
                                       uint32_t capacity, uint32_t *length)
{
    vh_check check = vh_checking(world, "the explanation");
    if (!vh_check_pointer(&check, length) || !check_objective(&check, objective))
        return check.status;
    vh_text words = {text, capacity, 0};
    vh_explain_objective(world, objective, &words);
    return vh_finish_text(&check, &words, length);
}

vh_status vh_mission_explain(vh_world *world, char *text, uint32_t capacity, uint32_t *length)
{
    vh_check check = vh_checking(world, "the explanation");
    if (!vh_check_pointer(&check, length))
        return check.status;
    vh_text words = {text, capacity, 0};
    vh_explain_mission(world, &words);
    return vh_finish_text(&check, &words, length);
}
