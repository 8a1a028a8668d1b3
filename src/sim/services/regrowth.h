/* Grows back the cargo of objects such as ore asteroids. */
#ifndef VOIDHELM_SIM_SERVICES_REGROWTH_H
#define VOIDHELM_SIM_SERVICES_REGROWTH_H

#include "sim/state/state.h"

void vhs_regrow(vh_sim *sim);

#endif
