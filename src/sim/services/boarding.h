/* Hands a disabled ship over to the faction that has boarded it. */
#ifndef VOIDHELM_SIM_SERVICES_BOARDING_H
#define VOIDHELM_SIM_SERVICES_BOARDING_H

#include "sim/state/state.h"

/* `prize` may be SIM_NONE. */
void vhs_answer_boarding(vh_sim *sim, uint32_t boarder, uint32_t prize);

#endif
