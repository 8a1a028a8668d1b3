/* The calls that explain a run in words: its reason, its notes and its warnings. */
#include "sim/report/ending.h"
#include "sim/report/warnings.h"
#include "sim/services/sync.h"
#include "sim/state/errors.h"

#include <stdio.h>

/* Text for the caller's buffer. `length` also counts what did not fit. */
typedef struct sim_lines {
    char *text;
    uint32_t capacity, length;
} sim_lines;

/* A line end within a name becomes a space, so that a line is always one note. */
static void put_text(sim_lines *out, const char *text, size_t most)
{
    for (size_t i = 0; i < most && text[i]; i++, out->length++) {
        if (out->length < out->capacity)
            out->text[out->length] = (char)(text[i] == '\n' ? ' ' : text[i]);
    }
}

static void put_line_end(sim_lines *out)
{
    if (out->length < out->capacity)
        out->text[out->length] = '\n';
    out->length++;
}

static void put_note(sim_lines *out, const sim_note *note)
{
    static const char *const subjects[SIM_NOTE_KIND_COUNT] = {
        [SIM_NOTE_SIDES] = "factions that cannot decide the battle",
        [SIM_NOTE_SCRIPT] = "steps that were not carried out",
        [SIM_NOTE_FAILED_ORDER] = "failed orders",
        [SIM_NOTE_UNFIRED] = "ships that never fired",
        [SIM_NOTE_ACCIDENT] = "ships that were not destroyed by an enemy",
        [SIM_NOTE_SHIP] = "other troubles of ships"};
    char more[96] = "";
    if (note->cause == SIM_OTHER_CAUSES)
        (void)snprintf(more, sizeof more, "Left out, among %s: %u more.", subjects[note->kind],
                       (unsigned)note->count);
    else if (note->count > 1)
        (void)snprintf(more, sizeof more, " (And %u more like it.)", (unsigned)note->count - 1);
    put_text(out, note->text, sizeof note->text);
    put_text(out, more, sizeof more);
    put_line_end(out);
}

static vh_status begin_text(vh_sim *sim, const char *call, const uint32_t *length)
{
    vh_status status = sim ? vhs_sync_world(sim, call) : VH_ERROR_ARGUMENT;
    return status || length ? status : vhs_refuse(sim, VH_ERROR_ARGUMENT, call, "length is null");
}

static vh_status end_text(vh_sim *sim, const char *call, const sim_lines *out, uint32_t *length)
{
    *length = out->length;
    bool fits = out->length < out->capacity;
    if (out->capacity)
        out->text[fits ? out->length : 0] = 0;
    if (fits || !out->text)
        return VH_OK;
    return vhs_refuse(sim, VH_ERROR_CAPACITY, call, "the text does not fit; see length");
}

/* Lists the notes that are `kept` and those that `find` adds, kind by kind. They go in a list of
 * their own, so that reading changes nothing. */
static vh_status list_notes(vh_sim *sim, const char *call, const sim_notes *kept,
                            void (*find)(vh_sim *sim, sim_notes *notes), sim_lines *out,
                            uint32_t *length)
{
    sim_notes notes = {0};
    if (!VH_RESERVE(&sim->allocator, notes, (uint64_t)kept->count + SIM_MOST_NOTES))
        return vhs_refuse_memory(sim, call);
    for (uint32_t i = 0; i < kept->count; i++)
        notes.at[notes.count++] = kept->at[i];
    find(sim, &notes);
    for (uint32_t kind = 0; kind < SIM_NOTE_KIND_COUNT; kind++) {
        for (uint32_t i = 0; i < notes.count; i++) {
            if (notes.at[i].kind == kind)
                put_note(out, &notes.at[i]);
        }
    }
    VH_RELEASE(&sim->allocator, notes);
    return end_text(sim, call, out, length);
}

static sim_lines lines_in(char *text, uint32_t capacity)
{
    return (sim_lines){.text = text, .capacity = text ? capacity : 0};
}

vh_status vh_sim_reason(vh_sim *sim, char *text, uint32_t capacity, uint32_t *length)
{
    vh_status status = begin_text(sim, __func__, length);
    if (status)
        return status;
    sim_note reason = {0};
    sim_lines out = lines_in(text, capacity);
    vhs_write_reason(sim, &reason);
    put_text(&out, reason.text, sizeof reason.text);
    return end_text(sim, __func__, &out, length);
}

vh_status vh_sim_notes(vh_sim *sim, char *text, uint32_t capacity, uint32_t *length)
{
    sim_lines out = lines_in(text, capacity);
    vh_status status = begin_text(sim, __func__, length);
    return status ? status
                  : list_notes(sim, __func__, &sim->notes, vhs_note_survivors, &out, length);
}

vh_status vh_sim_warnings(vh_sim *sim, char *text, uint32_t capacity, uint32_t *length)
{
    const sim_notes none = {0};
    sim_lines out = lines_in(text, capacity);
    vh_status status = begin_text(sim, __func__, length);
    return status ? status : list_notes(sim, __func__, &none, vhs_find_warnings, &out, length);
}
