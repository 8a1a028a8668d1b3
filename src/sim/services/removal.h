/* Ends a tick's damage: removes the dead, adds their remains, and sends changed conditions to the
 * world. */
#ifndef VOIDHELM_SIM_SERVICES_REMOVAL_H
#define VOIDHELM_SIM_SERVICES_REMOVAL_H

#include "sim/state/state.h"

void vhs_settle_damage(vh_sim *sim);

#endif
