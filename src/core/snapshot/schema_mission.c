/* The schemas of a mission's records, and the audit of the links between them. */
#include "core/orders/rules.h"
#include "core/snapshot/audit_catalogue.h"
#include "core/snapshot/schema.h"
#include "shared/schema_rows.h"

#define REAL_LIMIT VH_REAL_LIMIT

static bool condition_holds_position(const void *state, const void *record, size_t offset)
{
    (void)state;
    (void)offset;
    const vh_condition_state *condition = record;
    return condition->kind == VH_WHEN_NEAR && !condition->other;
}

/* clang-format off */
#define OWNER vh_history
static const vh_member history_members[] = {
    BITS("ever", ever, 0),
    BITS("on_this_side", on_this_side, 0),
};
const vh_schema vh_history_schema = SCHEMA("HISTORY", history_members);
#undef OWNER

#define OWNER vh_subject
static const vh_member subject_members[] = {
    SLICE("name", name, &vh_uint8_schema, VH_MAX_NAME + 1),
    BITS("id", id, 0),
    BITS("side", side, 0),
    BITS("removed", removed, 0),
    BITS("changed_sides", changed_sides, 0),
    NUMBER_ROW("fates", fates, WHOLE, sizeof(uint32_t), 0, UINT32_MAX, 0),
};
const vh_schema vh_subject_schema = SCHEMA("SUBJECT", subject_members);
#undef OWNER

#define OWNER vh_condition_state
static const vh_member condition_members[] = {
    SLICE("parts", parts, &vh_uint32_schema, VH_MAX_CONDITIONS),
    DERIVED(is_marked),
    BOUNDED("position", position, 0, SHIFTED),
    AMOUNT("amount", amount, 0),
    WHOLE("kind", kind, VH_WHEN_NOT, VH_WHEN_TIME),
    BITS("count", count, 0),
    BITS("subject", subject, 0),
    BITS("other", other, 0),
    BITS("objective", objective, 0),
    BITS("share.found", share.found, 0),
    BITS("share.total", share.total, 0),
    BITS("sweep.found", sweep.found, 0),
    BITS("sweep.total", sweep.total, 0),
    WHOLE("holds", holds, 1, 0),
    PADDING(reserved),
};
const vh_schema vh_condition_schema =
    SCHEMA_WITH("CONDITION", condition_members, .holds_position = condition_holds_position);
#undef OWNER

#define OWNER vh_step
static const vh_member step_members[] = {
    SLICE("text", text, &vh_uint8_schema, VH_MAX_SPEECH + 1),
    SLICE("orders", orders, &vh_order_schema, 1),
    BITS("subject", subject, 0),
    BITS("other", other, 0),
    REAL("amount", amount, 0),
    AMOUNT("delay", delay, 0),
    NON_NEGATIVE("due", due, 0),
    WHOLE("action", action, VH_STEP_SAY, 0),
    WHOLE("stage", stage, VH_STEP_OVER, VH_STEP_OVER),
    BITS("when", when, 0),
    BITS("how", how, 0),
};
const vh_schema vh_step_schema = SCHEMA("STEP", step_members);
#undef OWNER

#define OWNER vh_objective_state
static const vh_member objective_members[] = {
    SLICE("name", name, &vh_uint8_schema, VH_MAX_NAME + 1),
    DERIVED(is_marked),
    BITS("faction", faction, 0),
    BOUNDED("time", time, -1),
    BITS("when", when, 0),
    BITS("fails_when", fails_when, 0),
    WHOLE("state", state, VH_OBJECTIVE_FAILED, 0),
};
const vh_schema vh_objective_schema = SCHEMA("OBJECTIVE", objective_members);
#undef OWNER
/* clang-format on */

static bool is_condition_sound(const vh_world *world, uint32_t index)
{
    const vh_mission *mission = &world->mission;
    const vh_condition_state *condition = &mission->conditions.at[index];
    const uint32_t *parts = vh_pool_at(&world->pool, condition->parts);
    for (uint32_t i = 0; i < condition->parts.count; i++)
        if (parts[i] == 0 || parts[i] > index)
            return false;
    return condition->kind > 0 && condition->subject <= mission->subjects.count &&
           condition->other <= mission->subjects.count &&
           condition->objective <= mission->objectives.count &&
           (condition->subject || condition->kind >= VH_WHEN_TIME) &&
           (condition->objective || condition->kind != VH_WHEN_OBJECTIVE);
}

static bool is_step_sound(const vh_world *world, const vh_step *step)
{
    for (const vh_queued_order *kept = vh_pool_at(&world->pool, step->orders); kept;
         kept = vh_pool_at(&world->pool, kept->next))
        if (kept->order.kind == VH_ORDER_NONE || kept->order.kind > VH_LAST_ORDER)
            return false;
    return vh_is_text(world, step->text) && step->when <= world->mission.conditions.count &&
           (step->when || step->stage != VH_STEP_WAITING);
}

bool vh_is_mission_sound(const vh_world *world)
{
    const vh_mission *mission = &world->mission;
    bool is_sound = mission->histories.count <= vh_slot_count(world);
    for (uint32_t i = 0; i < mission->subjects.count; i++)
        is_sound &= vh_is_text(world, mission->subjects.at[i].name);
    for (uint32_t i = 0; i < mission->conditions.count; i++)
        is_sound &= is_condition_sound(world, i);
    for (uint32_t i = 0; i < mission->steps.count; i++)
        is_sound &= is_step_sound(world, &mission->steps.at[i]);
    for (uint32_t i = 0; i < mission->objectives.count; i++) {
        const vh_objective_state *objective = &mission->objectives.at[i];
        is_sound &= vh_is_text(world, objective->name) &&
                    objective->when <= mission->conditions.count &&
                    objective->fails_when <= mission->conditions.count;
    }
    return is_sound;
}
