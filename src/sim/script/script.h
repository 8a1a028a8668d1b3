/* Plays the cues that are due: arrivals, orders, hits, destructions and respawns. */
#ifndef VOIDHELM_SIM_SCRIPT_SCRIPT_H
#define VOIDHELM_SIM_SCRIPT_SCRIPT_H

#include "sim/state/state.h"

void vhs_play_script(vh_sim *sim);

/* Lets the world play its mission. What that asks of the host becomes cues that are due at once. */
void vhs_update_mission(vh_sim *sim);

#endif
