/* Squads in frames, and events for their decisions. */
#include "trace/writer.h"

/* The world's squads and groups, valid until this is next called. */
static const vh_id *read_squads(vh_trace *trace, uint32_t *count)
{
    *count = 0;
    vh_world_list(trace->world, VH_ID_SQUAD, NULL, 0, count);
    vh_id *squads = *count ? vht_room(&trace->squads, *count * sizeof *squads) : NULL;
    if (!squads || vh_world_list(trace->world, VH_ID_SQUAD, squads, *count, count) != VH_OK)
        *count = 0;
    return squads;
}

/* Groups do nothing, and a squad with nobody in play is nowhere. */
static bool is_shown(const vh_trace *trace, vh_id squad, vh_squad_status *status)
{
    return vh_squad_get_status(trace->world, squad, status, sizeof *status) == VH_OK &&
           !status->is_group && status->in_play_count;
}

static void write_decision(vh_trace *trace, double time, vh_id squad, uint32_t topic,
                           unsigned place)
{
    vh_decision decision;
    if (vh_ship_get_decision(trace->world, squad, topic, &decision, sizeof decision) != VH_OK ||
        decision.reason == VH_REASON_NONE)
        return;
    size_t line = trace->out.length;
    vht_begin_event(trace, "decided", time, squad);
    size_t details = trace->out.length;
    vht_word(&trace->out, ",\"topic\":", vh_topic_name(topic));
    vht_name(trace, ",\"subject\":", decision.subject);
    vht_word(&trace->out, ",\"reason\":", vh_reason_name(decision.reason));
    vht_end_decision(trace, &decision);
    if (!vht_is_news(trace, squad, place, details))
        trace->out.length = line;
}

void vht_write_squad_decisions(vh_trace *trace, double time)
{
    uint32_t count;
    const vh_id *squads = read_squads(trace, &count);
    for (uint32_t i = 0; i < count; i++) {
        vh_squad_status status;
        if (!is_shown(trace, squads[i], &status))
            continue;
        write_decision(trace, time, squads[i], VH_TOPIC_ORDER, TRACE_ORDER_DECISION);
        write_decision(trace, time, squads[i], VH_TOPIC_ACTIVITY, TRACE_ACTIVITY_DECISION);
    }
}

static void put_queue(vh_trace *trace, vh_id squad, const vh_squad_status *status)
{
    uint32_t count = status->order_count, size = sizeof(vh_order);
    vh_order *orders = count ? vht_room(&trace->orders, (size_t)count * size) : NULL;
    if (orders && vh_squad_read_orders(trace->world, squad, orders, count, size, &count) == VH_OK)
        vht_put_queue(trace, orders, count, status->repeats);
}

void vht_put_squads(vh_trace *trace)
{
    uint32_t count, written = 0;
    const vh_id *squads = read_squads(trace, &count);
    for (uint32_t i = 0; i < count; i++) {
        vh_squad_status status;
        if (!is_shown(trace, squads[i], &status))
            continue;
        vht_name(trace, written++ ? "},{\"name\":" : ",\"squads\":[{\"name\":", squads[i]);
        vht_name(trace, ",\"faction\":", status.faction);
        vht_word(&trace->out, ",\"formation\":", vh_formation_name(status.formation));
        vht_word(&trace->out, ",\"order\":", vh_order_name(status.order));
        vht_boolean(&trace->out, ",\"fighting\":", status.is_fighting);
        vht_name(trace, ",\"foe\":", status.foe);
        put_queue(trace, squads[i], &status);
    }
    vht_text(&trace->out, written ? "}]" : "");
}
