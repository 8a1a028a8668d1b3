/* Finds what keeps whole factions from deciding a battle. */
#ifndef VOIDHELM_SIM_REPORT_SIDES_H
#define VOIDHELM_SIM_REPORT_SIDES_H

#include "sim/state/notes.h"

/* Notes a run that awaits a victory, though it has never had two enemies. */
void vhs_note_no_enemies(vh_sim *sim, sim_notes *notes);

/* Notes a run that awaits a victory, though nothing has been hit and no ship would fire first. */
void vhs_note_no_aggressor(vh_sim *sim, sim_notes *notes);

/* Notes each faction that has a rival, if none of them has an enemy within sensor range. */
void vhs_note_out_of_sight(vh_sim *sim, sim_notes *notes);

/* Notes each class whose shield regains more than all of its enemies' guns can take. */
void vhs_note_unbreakable_shields(vh_sim *sim, sim_notes *notes);

#endif
