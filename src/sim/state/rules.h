/* Checks a vh_sim_def, and reads the world's own definition. */
#ifndef VOIDHELM_SIM_STATE_RULES_H
#define VOIDHELM_SIM_STATE_RULES_H

#include "sim/state/state.h"

/* What is wrong with the definition, or null. */
const char *vhs_check_rules(const vh_sim *sim, const vh_sim_def *def);

/* Copies the world's hooks, scales and axes. */
void vhs_read_host(vh_sim *sim);

#endif
