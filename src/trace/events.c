/* Events: one row for each kind says which fields it has, and what the trace calls them. */
#include "trace/writer.h"

#include <math.h>

typedef struct event_format {
    uint32_t kind;
    uint32_t flags;
    const char *name;
    const char *detail; /* this and the next four are keys; null leaves the field out */
    const char *other, *amount, *position, *vector;
    const char *(*detail_word)(uint32_t detail); /* null writes the detail as a number */
} event_format;

enum { HAS_OUTCOME = 1, HAS_REASON = 2, HAS_SHOT = 4, VECTOR_IS_UNIT = 8, HAS_PART = 16 };

static const char *shot_end_name(uint32_t end)
{
    static const char *const names[] = {"", "struck", "expired", "intercepted"};
    return end <= VH_TRACE_SHOT_INTERCEPTED ? names[end] : "";
}

static const char *loss_name(uint32_t loss)
{
    static const char *const names[] = {"", "destroyed", "cut_off"};
    return loss <= VH_TRACE_PART_CUT_OFF ? names[loss] : "";
}

static const event_format formats[] = {
    {VH_TRACE_FIRED, HAS_SHOT, "fired", "hardpoint", "target", NULL, "position", "velocity", NULL},
    {VH_TRACE_HIT, HAS_SHOT | VECTOR_IS_UNIT, "hit", NULL, "by", "damage", "position", "direction",
     NULL},
    {VH_TRACE_SHOT_ENDED, HAS_SHOT, "shot_ended", "how", "with", NULL, "position", NULL,
     shot_end_name},
    {VH_TRACE_BLAST, HAS_SHOT, "blast", NULL, NULL, "radius", "position", NULL, NULL},
    {VH_TRACE_DESTROYED, 0, "destroyed", NULL, "by", "radius", "position", "velocity", NULL},
    {VH_TRACE_COLLIDED, VECTOR_IS_UNIT, "collided", NULL, "with", "speed", "position", "normal",
     NULL},
    {VH_TRACE_RAMMED, 0, "rammed", NULL, "target", "damage", "position", NULL, NULL},
    {VH_TRACE_ARRIVED, 0, "arrived", NULL, NULL, NULL, "position", "velocity", NULL},
    {VH_TRACE_GATED, 0, "gated", NULL, "with", "radius", "position", "velocity", NULL},
    {VH_TRACE_CARGO, 0, "cargo", .other = "with", .amount = "amount"},
    {VH_TRACE_PART_ADDED, HAS_PART, "part_added", .position = "position"},
    {VH_TRACE_PART_LOST, HAS_PART, "part_lost", "how", "by", NULL, "position", NULL, loss_name},
    {VH_EVENT_DOCKED, 0, "docked", .other = "with"},
    {VH_EVENT_UNDOCKED, 0, "undocked", .other = "with"},
    {VH_EVENT_MESSAGE, 0, "message", "message", "to", .detail_word = vh_message_name},
    {VH_EVENT_BLACKLISTED, 0, "blacklisted", .other = "by"},
    {VH_EVENT_DISABLED, 0, "disabled", .other = "by"},
    {VH_TRACE_BOARDED, 0, "boarded", .other = "with", .position = "position"},
    {VH_EVENT_OVERHEATED, 0, "overheated", .amount = "heat"},
    {VH_EVENT_LOST, 0, "events_lost", .amount = "count"},
    {VH_EVENT_ORDER_STARTED, 0, "order_started", "order", "target", .detail_word = vh_order_name},
    {VH_EVENT_ORDER_ENDED, HAS_OUTCOME | HAS_REASON, "order_ended", "order", "target",
     .detail_word = vh_order_name},
    {VH_EVENT_LOCK_CHANGED, HAS_REASON, "lock_changed", .other = "target"},
    {VH_EVENT_ROLLED, 0, "rolled", "side", .detail_word = vh_side_name},
    {VH_EVENT_GAVE_WAY, HAS_REASON, "gave_way", .other = "to"},
    {VH_EVENT_REQUEST, 0, "requested", "request", "target", .detail_word = vh_request_name},
    {VH_EVENT_DECISION, HAS_REASON, "decided", "topic", "subject", .detail_word = vh_topic_name},
    {VH_EVENT_SAID, 0, .name = "said"},
    {VH_EVENT_OBJECTIVE, 0, .name = "objective"},
};

static const event_format *format_of(uint32_t kind)
{
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++)
        if (formats[i].kind == kind)
            return &formats[i];
    return NULL;
}

/* Writes the key if there is one, and returns whether its value should follow. */
static bool put_key(vh_trace *trace, const char *key)
{
    if (key) {
        vht_text(&trace->out, ",\"");
        vht_text(&trace->out, key);
        vht_text(&trace->out, "\":");
    }
    return key != NULL;
}

static void put_details(vh_trace *trace, const event_format *format, const vh_trace_event *event)
{
    trace_buffer *out = &trace->out;
    if (put_key(trace, format->detail)) {
        if (format->detail_word)
            vht_word(out, "", format->detail_word(event->detail));
        else
            vht_integer(out, "", event->detail);
    }
    if (put_key(trace, format->other))
        vht_name(trace, "", event->other);
    if (put_key(trace, format->amount))
        vht_number(out, "", event->amount, AMOUNT_DECIMALS);
    if (format->flags & HAS_OUTCOME)
        vht_word(out, ",\"outcome\":", vh_outcome_name(event->outcome));
    if (format->flags & HAS_REASON)
        vht_word(out, ",\"reason\":", vh_reason_name(event->reason));
    if (format->flags & HAS_PART) {
        vht_put_placement(trace, ",", &event->placement);
        vht_name(trace, ",\"scrap\":", event->scrap);
    }
    if (format->flags & HAS_SHOT) {
        vht_name(trace, ",\"weapon\":", event->weapon);
        if (event->shot)
            vht_integer(out, ",\"shot\":", event->shot);
        else
            vht_text(out, ",\"shot\":null");
    }
}

static void put_vectors(vh_trace *trace, const event_format *format, const vh_trace_event *event)
{
    if (put_key(trace, format->position))
        vht_position(trace, "", event->position);
    bool beam =
        event->kind == VH_TRACE_FIRED && vht_weapon_is(trace, event->weapon, VH_WEAPON_BEAM);
    if (!put_key(trace, beam ? "end" : format->vector))
        return;
    if (beam)
        vht_position(trace, "", event->vector);
    else if (format->flags & VECTOR_IS_UNIT)
        vht_direction(trace, "", event->vector);
    else
        vht_vector(trace, "", event->vector);
}

/* Null if the ship is gone, or has decided otherwise since. */
static const char *decision_text(vh_trace *trace, const vh_trace_event *event)
{
    vh_decision decision;
    if (vh_id_kind(event->ship) != VH_ID_SHIP || !vh_world_has(trace->world, event->ship) ||
        event->detail >= vh_topic_count() ||
        vh_ship_get_decision(trace->world, event->ship, event->detail, &decision,
                             sizeof decision) != VH_OK ||
        decision.reason != event->reason || (event->other && decision.subject != event->other))
        return NULL;
    return vht_sentence(trace, &decision);
}

/* What the event only gives a number for is looked up in the world. */
static void put_words(vh_trace *trace, const vh_trace_event *event)
{
    if (event->kind == VH_EVENT_DECISION)
        vht_word(&trace->out, ",\"text\":", decision_text(trace, event));
    else if (event->kind == VH_EVENT_SAID)
        vht_string(&trace->out, ",\"text\":", vh_mission_step_text(trace->world, event->detail));
    else if (event->kind == VH_EVENT_OBJECTIVE)
        vht_put_objective(trace, ",", event->detail);
}

static bool is_wreck(const vh_trace *trace, vh_id id)
{
    vh_object_def def;
    return vh_id_kind(id) == VH_ID_OBJECT && vh_world_has(trace->world, id) &&
           vh_object_get(trace->world, id, &def, sizeof def) == VH_OK &&
           def.kind == VH_OBJECT_WRECK;
}

static bool is_new(const vh_trace *trace, vh_id id)
{
    return id && !vht_find_label(&trace->labels, id);
}

vh_status vh_trace_write_event(vh_trace *trace, const vh_trace_event *event, uint32_t size)
{
    vh_status status = vht_check_open(trace);
    if (status != VH_OK)
        return status;
    if (!event || size < offsetof(vh_trace_event, tag))
        return vht_refuse(trace, "the event is null, or its size is too small");
    vh_trace_event whole = {0};
    vht_read_struct(&whole, sizeof whole, event, size);
    const event_format *format = format_of(whole.kind);
    /* A squad's decisions are written with the frames. */
    if (!format || (whole.kind == VH_EVENT_DECISION && vh_id_kind(whole.ship) == VH_ID_SQUAD))
        return VH_OK;
    if (!vht_is_time(whole.time))
        return vht_refuse(trace, "an event's time must be from 0 to 1e12");
    if (!isfinite(whole.amount) || !vht_is_finite(whole.position) || !vht_is_finite(whole.vector))
        return vht_refuse(trace, "an event's amount, position or vector is not finite");

    /* Catching up looks at the whole world, so it waits for the next frame unless it cannot. */
    if (is_new(trace, whole.ship) || is_new(trace, whole.other) || is_new(trace, whole.weapon) ||
        is_new(trace, whole.scrap) || is_new(trace, whole.placement.part))
        vht_catch_up(trace, whole.time);
    vht_begin_event(trace, format->name, whole.time, whole.ship);
    put_details(trace, format, &whole);
    put_vectors(trace, format, &whole);
    put_words(trace, &whole);
    bool is_wrecked = whole.kind == VH_TRACE_DESTROYED && is_wreck(trace, whole.ship);
    vht_text(&trace->out, is_wrecked ? ",\"wrecked\":true}\n" : "}\n");

    trace_label *label = whole.kind == VH_TRACE_DESTROYED && !is_wrecked
                             ? vht_find_label(&trace->labels, whole.ship)
                             : NULL;
    if (label)
        label->destroyed = true;
    return vht_drain(trace, TRACE_BLOCK);
}
