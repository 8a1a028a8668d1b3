/* Adds and clears the wrecks of stations and of ships with cargo. Each call changes only the world,
 * so a sync must follow. */
#ifndef VOIDHELM_SIM_SERVICES_WRECKS_H
#define VOIDHELM_SIM_SERVICES_WRECKS_H

#include "sim/state/state.h"

void vhs_leave_wreck(vh_sim *sim, uint32_t ship);
void vhs_wreck_station(vh_sim *sim, uint32_t station);
void vhs_clear_wrecks(vh_sim *sim);

#endif
