/* A simulator that is being loaded, over a world of its own, and the reason why the load fails. */
#ifndef VOIDHELM_SIM_SNAPSHOT_DRAFT_H
#define VOIDHELM_SIM_SNAPSHOT_DRAFT_H

#include "shared/schema_read.h"
#include "sim/state/state.h"

typedef struct sim_draft {
    vh_sim sim;
    vh_load_fault fault;
} sim_draft;

#endif
