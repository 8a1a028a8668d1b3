/* Splits a loop into chunks for the host's parallel_for hook. */
#ifndef VOIDHELM_SIM_STATE_PARALLEL_H
#define VOIDHELM_SIM_STATE_PARALLEL_H

#include "sim/state/state.h"

/* Runs `work` over 0 to `count` in chunks that are the same for any number of threads. A chunk may
 * write only to its own items. */
typedef void (*sim_work_fn)(vh_sim *sim, uint32_t begin, uint32_t end);
void vhs_for_chunks(vh_sim *sim, uint32_t count, sim_work_fn work);

#endif
