/* The orders of the script: copied with their paths when scheduled, and given when due. */
#ifndef VOIDHELM_SIM_SCRIPT_ORDERS_H
#define VOIDHELM_SIM_SCRIPT_ORDERS_H

#include "sim/state/state.h"

/* Copies the cue's orders into the script. On a refusal it adds nothing. */
vh_status vhs_keep_orders(vh_sim *sim, const char *call, sim_cue *cue, const vh_order *orders,
                          uint32_t size);

/* `given` gets how many were left after dropping those whose target is gone. */
vh_status vhs_give_orders(vh_sim *sim, const sim_cue *cue, uint32_t *given);

#endif
