/* Reads the tables of a snapshot, and holds each number to its limits. */
#ifndef VOIDHELM_SIM_SNAPSHOT_READ_H
#define VOIDHELM_SIM_SNAPSHOT_READ_H

#include "sim/snapshot/draft.h"
#include "sim/state/state.h"

bool vhs_read_tables(sim_draft *draft, const char *payload, uint64_t length);

#endif
