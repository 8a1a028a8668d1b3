/* Says what a condition asks for, and how far that is from being so. */
#include "core/command/mission_text.h"

#include "core/world/squad.h"

/* Conditions can share parts, so that a few of them spell out to any length. Past this depth, or
 * so many parts in one sentence, the rest is left out. */
enum { DEEPEST_SHOWN = 16, MOST_SHOWN = 64 };

typedef struct sentence {
    const vh_world *world;
    vh_text *text;
    bool gives_state; /* how each part stands now */
    uint32_t shown;
} sentence;

static void write_label(vh_text *text, const char *name, vh_id id)
{
    if (*name) {
        vh_write(text, name);
        return;
    }
    vh_write_char(text, '#');
    vh_write_decimals(text, (double)id, 0);
}

static void write_subject(const sentence *s, uint32_t number)
{
    const vh_subject *subject = &s->world->mission.subjects.at[number - 1];
    write_label(s->text, vh_text_of(s->world, subject->name), subject->id);
}

static bool is_several(const vh_world *world, uint32_t subject)
{
    uint32_t kind = vh_kind_of(world->mission.subjects.at[subject - 1].id);
    return kind != VH_ID_SHIP && kind != VH_ID_OBJECT;
}

static void write_predicate(const sentence *s, const vh_condition_state *condition)
{
    static const char *const WORDS[] = {
        [VH_WHEN_DESTROYED] = " destroyed", [VH_WHEN_GATED] = " through a gate",
        [VH_WHEN_DOCKED] = " docked",       [VH_WHEN_DISABLED] = " disabled",
        [VH_WHEN_BOARDED] = " boarded",     [VH_WHEN_ATTACKED] = " attacked",
        [VH_WHEN_HULL_BELOW] = " under ",   [VH_WHEN_NEAR] = " within ",
        [VH_WHEN_SEEN] = " seen by "};
    vh_write(s->text, WORDS[condition->kind]);
    if (condition->kind == VH_WHEN_HULL_BELOW) {
        vh_write_number(s->text, 100 * condition->amount);
        vh_write(s->text, "% hull");
    } else if (condition->kind == VH_WHEN_NEAR) {
        vh_write_number(s->text, condition->amount);
        vh_write(s->text, condition->other ? " of " : " of the given position");
    }
    if (condition->other)
        write_subject(s, condition->other);
}

static void write_about_ships(const sentence *s, const vh_condition_state *condition)
{
    const bool has_count = is_several(s->world, condition->subject);
    if (has_count && condition->count)
        vh_write_decimals(s->text, condition->count, 0);
    if (has_count)
        vh_write(s->text, condition->count ? " of " : "all of ");
    write_subject(s, condition->subject);
    write_predicate(s, condition);
}

static void write_state(const sentence *s, const vh_condition_state *condition)
{
    vh_write(s->text, condition->holds ? " (yes" : " (no");
    if (condition->subject && is_several(s->world, condition->subject)) {
        vh_write(s->text, ": ");
        vh_write_decimals(s->text, condition->share.found, 0);
        vh_write(s->text, " of ");
        vh_write_decimals(s->text, condition->share.total, 0);
    } else if (condition->subject && !condition->holds &&
               s->world->mission.subjects.at[condition->subject - 1].removed) {
        vh_write(s->text, ": it is gone");
    }
    vh_write_char(s->text, ')');
}

static void write_objective_name(const vh_world *world, uint32_t objective, vh_text *text)
{
    vh_write_char(text, '"');
    vh_write(text, vh_text_of(world, world->mission.objectives.at[objective - 1].name));
    vh_write_char(text, '"');
}

static void write_simple(const sentence *s, const vh_condition_state *condition)
{
    if (condition->kind == VH_WHEN_TIME) {
        vh_write_number(s->text, condition->amount);
        vh_write(s->text, " s gone by");
    } else if (condition->kind == VH_WHEN_OBJECTIVE) {
        write_objective_name(s->world, condition->objective, s->text);
        vh_write(s->text, " met");
    } else {
        write_about_ships(s, condition);
    }
    if (s->gives_state)
        write_state(s, condition);
}

static void write_condition(sentence *s, uint32_t number, uint32_t depth)
{
    const vh_condition_state *condition = &s->world->mission.conditions.at[number - 1];
    s->shown++;
    if (condition->kind < VH_WHEN_ALL) {
        write_simple(s, condition);
        return;
    }
    const uint32_t *parts = vh_pool_at(&s->world->pool, condition->parts);
    const bool is_negative = condition->kind == VH_WHEN_NOT;
    vh_write(s->text, is_negative ? "not [" : depth ? "[" : "");
    for (uint32_t i = 0; i < condition->parts.count; i++) {
        vh_write(s->text, i == 0 ? "" : condition->kind == VH_WHEN_ALL ? " and " : " or ");
        if (depth >= DEEPEST_SHOWN || s->shown >= MOST_SHOWN) {
            vh_write(s->text, "more");
            break;
        }
        write_condition(s, parts[i], depth + 1);
    }
    vh_write(s->text, is_negative || depth ? "]" : "");
}

static void write_clause(const vh_world *world, const char *lead, uint32_t condition,
                         bool gives_state, vh_text *text)
{
    sentence s = {world, text, gives_state, 0};
    vh_write(text, lead);
    write_condition(&s, condition, 0);
}

void vh_explain_condition(const vh_world *world, uint32_t condition, vh_text *text)
{
    bool holds = world->mission.conditions.at[condition - 1].holds;
    write_clause(world, holds ? "It holds: " : "It does not hold: ", condition, true, text);
    vh_write_char(text, '.');
}

static void write_time(vh_text *text, const char *lead, double time)
{
    vh_write(text, lead);
    vh_write_number(text, time);
    vh_write(text, " s");
}

static void write_faction(const vh_world *world, vh_id faction, vh_text *text)
{
    bool exists = vh_slots_have(&world->faction_ids, faction);
    write_label(text,
                exists ? vh_text_of(world, world->factions.at[vh_index_of(faction)].name) : "",
                faction);
}

void vh_explain_objective(const vh_world *world, uint32_t objective, vh_text *text)
{
    const vh_objective_state *own = &world->mission.objectives.at[objective - 1];
    vh_write(text, "The objective ");
    write_objective_name(world, objective, text);
    vh_write(text, " of ");
    write_faction(world, own->faction, text);
    if (own->state == VH_OBJECTIVE_OPEN) {
        vh_write(text, " is open");
        if (own->when)
            write_clause(world, "; it needs ", own->when, true, text);
        if (own->fails_when)
            write_clause(world, "; it fails with ", own->fails_when, true, text);
    } else {
        bool is_met = own->state == VH_OBJECTIVE_MET;
        uint32_t cause = is_met ? own->when : own->fails_when;
        write_time(text, is_met ? " was met at " : " failed at ", own->time);
        if (cause)
            write_clause(world, ", with ", cause, false, text);
        else
            vh_write(text, ", with the last of its others");
    }
    vh_write_char(text, '.');
}

static const char *name_of_recipient(const vh_world *world, vh_id id)
{
    const vh_squad *squad = vh_squad_of(world, id);
    if (squad)
        return vh_text_of(world, squad->name);
    if (vh_slots_have(&world->faction_ids, id))
        return vh_text_of(world, world->factions.at[vh_index_of(id)].name);
    return vh_entity_of(world, id) ? vh_text_of(world, world->records.at[vh_index_of(id)].name)
                                   : "something that is gone";
}

static void explain_step(const vh_world *world, const vh_step *step, vh_text *text)
{
    static const char *const WORDS[] = {[VH_STEP_ARRIVAL] = "The arrival of ",
                                        [VH_STEP_ORDERS] = "The step that gives orders to ",
                                        [VH_STEP_HIT] = "The hit on ",
                                        [VH_STEP_DESTROY] = "The destruction of ",
                                        [VH_STEP_SETTING] = "The change of ",
                                        [VH_STEP_PRIORITY] = "The priority for ",
                                        [VH_STEP_RELATION] = "The new relation of ",
                                        [VH_STEP_SAY] = "The line \""};
    vh_write(text, WORDS[step->action]);
    if (step->text.count)
        for (const char *c = vh_text_of(world, step->text); *c; c++)
            vh_write_char(text, (char)(*c == '\n' ? ' ' : *c));
    else
        write_label(text, name_of_recipient(world, step->subject), step->subject);
    vh_write(text, step->action == VH_STEP_SAY ? "\"" : "");
    if (step->stage == VH_STEP_WAITING)
        write_clause(world, " waits for ", step->when, true, text);
    else
        write_time(text, " is due at ", step->due);
    vh_write(text, ".\n");
}

void vh_explain_mission(const vh_world *world, vh_text *text)
{
    const vh_mission *mission = &world->mission;
    for (uint32_t i = 0; i < mission->objectives.count; i++) {
        vh_explain_objective(world, i + 1, text);
        vh_write_char(text, '\n');
    }
    for (uint32_t i = 0; i < mission->steps.count; i++)
        if (mission->steps.at[i].stage != VH_STEP_OVER)
            explain_step(world, &mission->steps.at[i], text);
}
