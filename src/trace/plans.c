/* Commanders: their tasks in frames, and events for their decisions. */
#include "trace/writer.h"

/* Valid until this is next called. */
static const vh_squad_task *read_plan(vh_trace *trace, vh_id faction, uint32_t *count)
{
    uint32_t size = sizeof(vh_squad_task);
    *count = 0;
    vh_commander_read_plan(trace->world, faction, NULL, 0, size, count);
    vh_squad_task *tasks = *count ? vht_room(&trace->tasks, (size_t)*count * size) : NULL;
    if (!tasks ||
        vh_commander_read_plan(trace->world, faction, tasks, *count, size, count) != VH_OK)
        *count = 0;
    return tasks;
}

/* `squad` is 0 for the decision about the whole fleet. */
static void write_decision(vh_trace *trace, double time, vh_id faction, vh_id squad)
{
    vh_decision decision;
    if (vh_commander_get_decision(trace->world, faction, squad, &decision, sizeof decision) !=
            VH_OK ||
        decision.reason == VH_REASON_NONE)
        return;
    size_t line = trace->out.length;
    vht_begin_event(trace, "planned", time, squad);
    size_t details = trace->out.length;
    vht_name(trace, ",\"faction\":", faction);
    vht_name(trace, ",\"subject\":", decision.subject);
    vht_word(&trace->out, ",\"reason\":", vh_reason_name(decision.reason));
    /* A commander confirms its decisions often, with fresh numbers, and that is no news. */
    if (vht_is_news(trace, squad ? squad : faction, TRACE_COMMANDER_DECISION, details))
        vht_end_decision(trace, &decision);
    else
        trace->out.length = line;
}

void vht_write_commander_decisions(vh_trace *trace, double time)
{
    size_t faction_count;
    const vh_id *factions = vht_ids(trace, VH_ID_FACTION, &faction_count);
    for (size_t f = 0; f < faction_count; f++) {
        uint32_t count;
        const vh_squad_task *tasks = read_plan(trace, factions[f], &count);
        if (count)
            write_decision(trace, time, factions[f], 0);
        for (uint32_t i = 0; i < count; i++)
            write_decision(trace, time, factions[f], tasks[i].squad);
    }
}

void vht_put_tasks(vh_trace *trace)
{
    size_t faction_count, written = 0;
    const vh_id *factions = vht_ids(trace, VH_ID_FACTION, &faction_count);
    for (size_t f = 0; f < faction_count; f++) {
        uint32_t count;
        const vh_squad_task *tasks = read_plan(trace, factions[f], &count);
        for (uint32_t i = 0; i < count; i++) {
            vht_name(trace,
                     written++ ? "},{\"squad\":" : ",\"tasks\":[{\"squad\":", tasks[i].squad);
            vht_word(&trace->out, ",\"task\":", vh_task_name(tasks[i].kind));
            vht_word(&trace->out, ",\"role\":", vh_squad_role_name(tasks[i].role));
            vht_name(trace, ",\"target\":", tasks[i].target);
            vht_position(trace, ",\"position\":", tasks[i].position);
        }
    }
    vht_text(&trace->out, written ? "}]" : "");
}
