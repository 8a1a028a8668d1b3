/* Combines conditions and settles objectives. A condition comes after its parts, but may name any
 * objective, so the two lists are passed through in turn until all is known. */
#include "core/command/mission.h"

#include "core/command/mission_conditions.h"
#include "core/command/mission_subjects.h"
#include "core/world/events.h"

static void clear_marks(vh_mission *mission)
{
    for (uint32_t i = 0; i < mission->conditions.count; i++)
        mission->conditions.at[i].is_marked = false;
    for (uint32_t i = 0; i < mission->objectives.count; i++)
        mission->objectives.at[i].is_marked = false;
}

static bool is_marked(const vh_mission *mission, uint32_t condition)
{
    return condition && mission->conditions.at[condition - 1].is_marked;
}

static bool holds(const vh_mission *mission, uint32_t condition)
{
    return condition && mission->conditions.at[condition - 1].holds;
}

/* How many of the condition's parts pass the test. */
static uint32_t count_parts(const vh_world *world, const vh_condition_state *condition,
                            bool (*test)(const vh_mission *mission, uint32_t condition))
{
    const uint32_t *parts = vh_pool_at(&world->pool, condition->parts);
    uint32_t count = 0;
    for (uint32_t i = 0; i < condition->parts.count; i++)
        count += test(&world->mission, parts[i]);
    return count;
}

/* In an update, what is marked is known. */
static void combine_if_known(const vh_world *world, vh_condition_state *condition)
{
    if (condition->kind < VH_WHEN_OBJECTIVE)
        return;
    if (condition->kind == VH_WHEN_OBJECTIVE) {
        const vh_objective_state *named = &world->mission.objectives.at[condition->objective - 1];
        condition->is_marked = named->is_marked || named->state != VH_OBJECTIVE_OPEN;
        condition->holds = named->state == VH_OBJECTIVE_MET;
    } else if (count_parts(world, condition, is_marked) == condition->parts.count) {
        uint32_t found = count_parts(world, condition, holds);
        condition->is_marked = true;
        condition->holds = condition->kind == VH_WHEN_ALL
                               ? found == condition->parts.count
                               : !found == (condition->kind == VH_WHEN_NOT);
    }
}

static void settle(vh_world *world, uint32_t index, uint32_t state)
{
    vh_objective_state *objective = &world->mission.objectives.at[index];
    objective->state = state;
    objective->time = world->time;
    vh_emit_as_given(world, (vh_event){.kind = VH_EVENT_OBJECTIVE,
                                       .detail = index + 1,
                                       .outcome = state == VH_OBJECTIVE_MET ? VH_OUTCOME_DONE
                                                                            : VH_OUTCOME_FAILED,
                                       .other = objective->faction});
}

/* Returns whether it has become known. */
static bool settle_if_known(vh_world *world, uint32_t index)
{
    vh_mission *mission = &world->mission;
    vh_objective_state *objective = &mission->objectives.at[index];
    if (objective->is_marked || objective->state != VH_OBJECTIVE_OPEN ||
        (objective->when && !is_marked(mission, objective->when)) ||
        (objective->fails_when && !is_marked(mission, objective->fails_when)))
        return false;
    objective->is_marked = true;
    if (holds(mission, objective->fails_when))
        settle(world, index, VH_OBJECTIVE_FAILED);
    else if (holds(mission, objective->when))
        settle(world, index, VH_OBJECTIVE_MET);
    return true;
}

static bool can_only_fail(const vh_objective_state *objective)
{
    return !objective->when && objective->fails_when && objective->state == VH_OBJECTIVE_OPEN;
}

static bool are_the_others_met(const vh_mission *mission, vh_id faction)
{
    bool has_one = false;
    for (uint32_t i = 0; i < mission->objectives.count; i++) {
        const vh_objective_state *other = &mission->objectives.at[i];
        if (other->faction != faction || can_only_fail(other))
            continue;
        if (other->state != VH_OBJECTIVE_MET)
            return false;
        has_one = true;
    }
    return has_one;
}

bool vh_judge_mission(vh_world *world)
{
    vh_mission *mission = &world->mission;
    if (!vh_reserve_mission(world))
        return false;
    for (uint32_t slot = 0; world->can_disable && slot < vh_slot_count(world); slot++)
        if (world->entities.at[slot].flags & VH_IS_DISABLED)
            vh_note_history(mission, slot, VH_WHEN_DISABLED);
    clear_marks(mission);
    for (uint32_t i = 0; i < mission->conditions.count; i++) {
        vh_condition_state *condition = &mission->conditions.at[i];
        if (condition->kind >= VH_WHEN_OBJECTIVE)
            continue;
        if (!vh_test_condition(world, condition))
            return false;
        /* Until a test that takes several updates has ended once, not even `not` may answer. */
        condition->is_marked = condition->share.total > 0 || condition->sweep.total == 0;
    }
    for (bool has_learnt = true; has_learnt;) {
        has_learnt = false;
        for (uint32_t i = 0; i < mission->conditions.count; i++)
            if (!mission->conditions.at[i].is_marked)
                combine_if_known(world, &mission->conditions.at[i]);
        for (uint32_t i = 0; i < mission->objectives.count; i++)
            has_learnt |= settle_if_known(world, i);
    }
    for (uint32_t i = 0; i < mission->objectives.count; i++)
        if (can_only_fail(&mission->objectives.at[i]) &&
            are_the_others_met(mission, mission->objectives.at[i].faction))
            settle(world, i, VH_OBJECTIVE_MET);
    return true;
}

/* Here, what is marked depends on the objective. */
bool vh_leads_to_objective(vh_world *world, uint32_t one, uint32_t other, uint32_t objective)
{
    vh_mission *mission = &world->mission;
    clear_marks(mission);
    mission->objectives.at[objective - 1].is_marked = true;
    for (bool has_spread = true; has_spread;) {
        has_spread = false;
        for (uint32_t i = 0; i < mission->conditions.count; i++) {
            vh_condition_state *condition = &mission->conditions.at[i];
            condition->is_marked =
                condition->kind == VH_WHEN_OBJECTIVE
                    ? mission->objectives.at[condition->objective - 1].is_marked != 0
                    : count_parts(world, condition, is_marked) > 0;
        }
        for (uint32_t i = 0; i < mission->objectives.count; i++) {
            vh_objective_state *next = &mission->objectives.at[i];
            if (!next->is_marked &&
                (is_marked(mission, next->when) || is_marked(mission, next->fails_when)))
                next->is_marked = has_spread = true;
        }
    }
    return is_marked(mission, one) || is_marked(mission, other);
}

uint32_t vh_state_of_faction(const vh_mission *mission, vh_id faction)
{
    uint32_t count = 0, met = 0;
    for (uint32_t i = 0; i < mission->objectives.count; i++) {
        const vh_objective_state *objective = &mission->objectives.at[i];
        if (objective->faction != faction)
            continue;
        if (objective->state == VH_OBJECTIVE_FAILED)
            return VH_OBJECTIVE_FAILED;
        count++;
        met += objective->state == VH_OBJECTIVE_MET;
    }
    return count && met == count ? VH_OBJECTIVE_MET : VH_OBJECTIVE_OPEN;
}
