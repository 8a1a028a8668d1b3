/* Warns of enemies that start within sensor range, and still will never fight. */
#ifndef VOIDHELM_SIM_REPORT_STANDOFF_H
#define VOIDHELM_SIM_REPORT_STANDOFF_H

#include "sim/state/notes.h"

/* For a battle in which no order, velocity or script moves anything. */
void vhs_warn_of_standoff(vh_sim *sim, sim_notes *warnings);

#endif
