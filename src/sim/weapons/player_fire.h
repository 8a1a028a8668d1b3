/* Holds a player's triggers to the same arcs, reloads and ammunition as any other ship's. */
#ifndef VOIDHELM_SIM_WEAPONS_PLAYER_FIRE_H
#define VOIDHELM_SIM_WEAPONS_PLAYER_FIRE_H

#include "sim/state/state.h"

/* Whether the ship has that VH_HOST_* flag. It also fills in `def`. */
bool vhs_is_host_controlled(vh_sim *sim, vh_id ship, uint32_t flag, vh_ship_def *def);

/* Drops the triggers that cannot fire, and completes the rest. */
void vhs_check_player_triggers(vh_sim *sim);

#endif
