/* Adds a replacement for a ship that was destroyed or has left, and schedules its arrival. */
#ifndef VOIDHELM_SIM_SERVICES_RESPAWN_H
#define VOIDHELM_SIM_SERVICES_RESPAWN_H

#include "sim/state/state.h"

/* The latest replacement of an original ship; any other id is returned as it is. */
vh_id vhs_replacement_of(const vh_sim *sim, vh_id id);

void vhs_add_replacement(vh_sim *sim, uint32_t ship);

/* If other ships are passing the spot at which this one is due to return, schedules the cue again
 * for a little later and returns true. If a wreck lies there, it moves the spot aside. */
bool vhs_put_off_return(vh_sim *sim, const sim_cue *cue, uint32_t ship);

#endif
