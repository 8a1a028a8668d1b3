/* Groups cases into notes, and writes their text. */
#include "sim/state/notes.h"

#include "sim/state/errors.h"

#include <stdarg.h>
#include <stdio.h>

/* Bytes of a name that a note shows, so that several names leave room for the cause. */
enum { SIM_LONGEST_NAME = 48 };

static sim_note *find_note(const sim_notes *notes, const sim_note *group, uint32_t *of_its_kind)
{
    *of_its_kind = 0;
    for (uint32_t i = 0; i < notes->count; i++) {
        sim_note *note = &notes->at[i];
        if (note->kind != group->kind)
            continue;
        ++*of_its_kind;
        /* The note for other causes is its kind's last. */
        if ((note->tally == group->tally && note->cause == group->cause) ||
            note->cause == SIM_OTHER_CAUSES)
            return note;
    }
    return NULL;
}

sim_note *vhs_count_case(vh_sim *sim, sim_notes *notes, uint32_t kind, uint32_t tally,
                         uint32_t cause)
{
    sim_note group = {.kind = kind, .tally = tally, .cause = cause, .count = 1};
    uint32_t of_its_kind = 0;
    sim_note *known = find_note(notes, &group, &of_its_kind);
    if (known) {
        known->count += known->count < UINT32_MAX;
        return NULL;
    }
    if (!VH_RESERVE(&sim->allocator, *notes, (uint64_t)notes->count + 1)) {
        vhs_run_out_of_memory(sim);
        return NULL;
    }
    bool has_room = of_its_kind < SIM_NOTES_PER_KIND;
    if (!has_room)
        group.cause = SIM_OTHER_CAUSES;
    notes->at[notes->count++] = group;
    return has_room ? &notes->at[notes->count - 1] : NULL;
}

/* Ends UTF-8 text before the character that holds the byte at `length`. */
static void cut_text(char *text, size_t length)
{
    while (length && (text[length] & 0xC0) == 0x80)
        length--;
    memset(text + length, 0, strlen(text + length));
}

void vhs_write_note(sim_note *note, const char *format, ...)
{
    if (!note)
        return;
    size_t length = strlen(note->text);
    va_list values;
    va_start(values, format);
    (void)vsnprintf(note->text + length, sizeof note->text - length, format, values);
    va_end(values);
    cut_text(note->text, sizeof note->text - 2);
}

void vhs_write_decision(vh_sim *sim, sim_note *note, const vh_decision *decision)
{
    /* It has room for a sentence with three of the longest names. */
    char text[4 * VH_MAX_NAME] = "";
    uint32_t length = 0;
    vh_decision_text(sim->world, decision, sizeof *decision, text, sizeof text, &length);
    if (*text >= 'A' && *text <= 'Z')
        *text += 'a' - 'A';
    vhs_write_note(note, "%s", text);
}

sim_phrase vhs_name(const vh_sim *sim, vh_id id)
{
    sim_phrase name = {""};
    const char *given = vh_world_name(sim->world, id);
    if (*given)
        (void)snprintf(name.text, sizeof name.text, "%s", given);
    else
        (void)snprintf(name.text, sizeof name.text, "#%u", (unsigned)vh_id_index(id));
    cut_text(name.text, SIM_LONGEST_NAME);
    return name;
}

sim_phrase vhs_introduce(const vh_sim *sim, uint32_t body)
{
    sim_phrase words = vhs_name(sim, sim->bodies.at[body].id);
    if (!sim_is(sim, body, SIM_SHIP))
        return words;
    const vh_sim_stats *tally = &sim->tallies.at[sim->records.at[body].tally];
    size_t length = strlen(words.text);
    (void)snprintf(words.text + length, sizeof words.text - length, " (%.*s %.*s)",
                   SIM_LONGEST_NAME, vhs_name(sim, tally->faction).text, SIM_LONGEST_NAME,
                   vhs_name(sim, tally->ship_class).text);
    return words;
}

sim_phrase vhs_figure(double value)
{
    sim_phrase figure;
    (void)snprintf(figure.text, sizeof figure.text, value >= 100 ? "%.0f" : "%.3g", value);
    return figure;
}

void vhs_note_event(vh_sim *sim, const vh_event *event)
{
    if (event->kind != VH_EVENT_ORDER_ENDED || event->outcome != VH_OUTCOME_FAILED ||
        event->reason == VH_REASON_DISABLED)
        return;
    uint32_t ship = sim_find(sim, event->ship);
    if (ship == SIM_NONE)
        return;
    uint32_t order_and_reason = event->detail << 16 | event->reason;
    sim_note *note = vhs_count_case(sim, &sim->notes, SIM_NOTE_FAILED_ORDER,
                                    sim->records.at[ship].tally, order_and_reason);
    if (!note)
        return;
    /* The ship's own record is fuller, but its next order may have replaced that already. */
    vh_decision decision = {0};
    vh_ship_get_decision(sim->world, event->ship, VH_TOPIC_ORDER, &decision, sizeof decision);
    if (decision.reason != event->reason || decision.values[0] != event->detail)
        decision = (vh_decision){.topic = VH_TOPIC_ORDER,
                                 .reason = event->reason,
                                 .subject = event->other,
                                 .other = event->other,
                                 .values = {event->detail}};
    vhs_write_note(note, "At %s s, %s ", vhs_figure(sim->now).text, vhs_introduce(sim, ship).text);
    vhs_write_decision(sim, note, &decision);
}

/* The causes of a SIM_NOTE_SCRIPT for a mission's steps start here, clear of those for cues. */
enum { FIRST_STEP_CAUSE = 2000 };

void vhs_note_failed_step(vh_sim *sim, const vh_event *event)
{
    sim_note *note = vhs_count_case(sim, &sim->notes, SIM_NOTE_SCRIPT, SIM_NONE,
                                    FIRST_STEP_CAUSE + event->detail);
    bool has_name = *vh_world_name(sim->world, event->other);
    vhs_write_note(note, "At %s s, a step of the script%s%s was not carried out in full: %s.",
                   vhs_figure(sim->now).text, has_name ? " for " : "",
                   has_name ? vhs_name(sim, event->other).text : "",
                   vh_mission_step_text(sim->world, event->detail));
}
