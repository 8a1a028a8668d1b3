/* Checks that every index in a loaded simulator is in range, so that no step can leave its arrays.
 * It does not look at the world. */
#ifndef VOIDHELM_SIM_SNAPSHOT_AUDIT_H
#define VOIDHELM_SIM_SNAPSHOT_AUDIT_H

#include "sim/snapshot/draft.h"
#include "sim/state/state.h"

bool vhs_audit(sim_draft *draft);

#endif
