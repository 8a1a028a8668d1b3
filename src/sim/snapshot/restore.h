/* Works out what a snapshot leaves out, and checks the result against the world. */
#ifndef VOIDHELM_SIM_SNAPSHOT_RESTORE_H
#define VOIDHELM_SIM_SNAPSHOT_RESTORE_H

#include "sim/snapshot/draft.h"
#include "sim/state/state.h"

bool vhs_restore(sim_draft *draft);

#endif
