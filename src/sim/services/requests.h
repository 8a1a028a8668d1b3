/* Reads the world's events, and answers ships that ask to dock, undock, move cargo, fit a part, ram
 * or jump. */
#ifndef VOIDHELM_SIM_SERVICES_REQUESTS_H
#define VOIDHELM_SIM_SERVICES_REQUESTS_H

#include "sim/state/state.h"

void vhs_read_world_events(vh_sim *sim);

#endif
