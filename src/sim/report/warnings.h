/* Finds what will go wrong in a battle that has yet to be fought. */
#ifndef VOIDHELM_SIM_REPORT_WARNINGS_H
#define VOIDHELM_SIM_REPORT_WARNINGS_H

#include "sim/state/notes.h"

void vhs_find_warnings(vh_sim *sim, sim_notes *warnings);

#endif
