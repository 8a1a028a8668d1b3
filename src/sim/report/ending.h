/* Explains a run: why it ended, and what a designer would not have expected of it. */
#ifndef VOIDHELM_SIM_REPORT_ENDING_H
#define VOIDHELM_SIM_REPORT_ENDING_H

#include "sim/state/notes.h"

/* Notes what there is to say of the ships that are about to be removed. */
void vhs_note_departures(vh_sim *sim);

/* Adds the notes that follow from how the battle stands now. */
void vhs_note_survivors(vh_sim *sim, sim_notes *notes);

/* Writes why the run ended; nothing while it goes on. */
void vhs_write_reason(const vh_sim *sim, sim_note *reason);

#endif
