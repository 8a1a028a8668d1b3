/* Plays the cues that are due: arrivals, orders, hits, destructions and respawns. */
#ifndef VOIDHELM_SIM_SCRIPT_SCRIPT_H
#define VOIDHELM_SIM_SCRIPT_SCRIPT_H

#include "sim/state/state.h"

void vhs_play_script(vh_sim *sim);

#endif
