/* Notes: sentences on what a designer would want explained. Cases of one kind, class and cause
 * share a note, and each kind has only a few, so a large battle has no more than a small one. */
#ifndef VOIDHELM_SIM_STATE_NOTES_H
#define VOIDHELM_SIM_STATE_NOTES_H

#include "sim/state/state.h"

#if defined(__GNUC__) && !defined(_WIN32)
#define SIM_PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define SIM_PRINTF_LIKE(format_at)
#endif

/* Notes are listed in this order. Snapshots store the values. */
enum {
    SIM_NOTE_SIDES,  /* factions that cannot meet, or cannot hurt each other */
    SIM_NOTE_SCRIPT, /* a step that was not carried out */
    SIM_NOTE_FAILED_ORDER,
    SIM_NOTE_UNFIRED,
    SIM_NOTE_ACCIDENT, /* a ship destroyed by something that is no enemy */
    SIM_NOTE_SHIP,     /* anything else about how a ship stands */
    SIM_NOTE_KIND_COUNT
};

/* Few enough to be read at a glance. One more note of each kind counts the rest. */
enum { SIM_NOTES_PER_KIND = 6, SIM_MOST_NOTES = SIM_NOTE_KIND_COUNT * (SIM_NOTES_PER_KIND + 1) };

/* The `cause` of the note that counts the cases for which its kind had no room. */
#define SIM_OTHER_CAUSES UINT32_MAX

/* Counts a case. Returns a note for the caller to write if it is the first of its group; else null.
 * The pointer lasts until the next call. */
sim_note *vhs_count_case(vh_sim *sim, sim_notes *notes, uint32_t kind, uint32_t tally,
                         uint32_t cause);

/* Adds to a note's text, as far as there is room. It does nothing to a null note. */
void vhs_write_note(sim_note *note, const char *format, ...) SIM_PRINTF_LIKE(2);

/* Adds a decision's sentence as a clause, with a small first letter. */
void vhs_write_decision(vh_sim *sim, sim_note *note, const vh_decision *decision);

/* A few words for a sentence. Long names are cut short. */
typedef struct sim_phrase {
    char text[160];
} sim_phrase;

sim_phrase vhs_name(const vh_sim *sim, vh_id id);
sim_phrase vhs_introduce(const vh_sim *sim, uint32_t body); /* "wing-1 (red fighter)" */
sim_phrase vhs_figure(double value);                        /* "3200" or "0.25" */

/* Takes any of the world's events, and notes an order that has failed. */
void vhs_note_event(vh_sim *sim, const vh_event *event);

/* Takes a VH_EVENT_STEP_FAILED. */
void vhs_note_failed_step(vh_sim *sim, const vh_event *event);

#endif
