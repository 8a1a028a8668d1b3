/* The simulator's copies of the world's factions, weapons and classes. */
#ifndef VOIDHELM_SIM_STATE_CATALOGUE_H
#define VOIDHELM_SIM_STATE_CATALOGUE_H

#include "sim/state/state.h"

/* Puts the world's ids of one kind in `ids`. Both return false if out of memory. */
bool vhs_list(vh_sim *sim, uint32_t kind);

bool vhs_read_catalogue(vh_sim *sim);

#endif
