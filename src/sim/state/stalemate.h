/* Decides when a battle that has gone quiet is a draw. */
#ifndef VOIDHELM_SIM_STATE_STALEMATE_H
#define VOIDHELM_SIM_STATE_STALEMATE_H

#include "sim/state/state.h"

/* Whether nothing has been damaged for long enough, and no ship is closing with an enemy. Call it
 * after each tick, since it follows the ships as that time draws near. */
bool vhs_check_stalemate(vh_sim *sim);

#endif
