/* Running statistics, with a tally for each faction and class, and for each faction and weapon. */
#ifndef VOIDHELM_SIM_STATE_TALLIES_H
#define VOIDHELM_SIM_STATE_TALLIES_H

#include "sim/state/state.h"

/* The index of the tally for a faction and a class, a weapon or neither. It is added if need be;
 * SIM_NONE if out of memory. */
uint32_t vhs_tally(vh_sim *sim, vh_id faction, vh_id ship_class, vh_id weapon);

#endif
