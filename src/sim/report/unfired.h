/* Says why a ship has never fired. */
#ifndef VOIDHELM_SIM_REPORT_UNFIRED_H
#define VOIDHELM_SIM_REPORT_UNFIRED_H

#include "sim/state/notes.h"

/* Sets `has_fired` for the ships that made the shots from `first` on. */
void vhs_mark_shooters(vh_sim *sim, uint32_t first);

/* Adds a note if the ship has not fired, unless nobody would expect it to. */
void vhs_note_unfired(vh_sim *sim, sim_notes *notes, uint32_t ship);

#endif
