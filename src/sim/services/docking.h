/* Holds docked ships in place on their hosts, and repairs and rearms them. The world says who is
 * docked with whom. */
#ifndef VOIDHELM_SIM_SERVICES_DOCKING_H
#define VOIDHELM_SIM_SERVICES_DOCKING_H

#include "sim/state/state.h"

/* Moves the ship next to the host, unless it is there already. */
void vhs_bring_alongside(vh_sim *sim, uint32_t ship, uint32_t host);

void vhs_release_dock(vh_sim *sim, uint32_t ship);

/* Makes the ship's dock agree with the world. One that did not fly in is first moved out of its
 * host. False if out of memory. */
bool vhs_sync_dock(vh_sim *sim, uint32_t ship, bool flew_in);

/* Moves docked ships with their hosts. */
void vhs_hold_docked(vh_sim *sim);

void vhs_service_docked(vh_sim *sim);

#endif
