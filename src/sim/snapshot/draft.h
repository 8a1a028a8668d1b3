/* A simulator that is being loaded, and the reason why a load fails. */
#ifndef VOIDHELM_SIM_SNAPSHOT_DRAFT_H
#define VOIDHELM_SIM_SNAPSHOT_DRAFT_H

#include "sim/state/state.h"

#define SIM_CHUNK_TAG "VHSM"

/* Goes up only when an older library could misread the chunk. New fields need no new number. */
enum { SIM_FORMAT = 1 };

/* A simulator that is being loaded, over a world of its own. A check that fails without naming a
 * fault has run out of memory. */
typedef struct sim_draft {
    vh_sim sim;
    const char *fault, *place;
} sim_draft;

static inline bool sim_reject(sim_draft *draft, const char *fault, const char *place)
{
    draft->fault = fault;
    draft->place = place;
    return false;
}

static inline bool sim_require(sim_draft *draft, bool is_sound, const char *place)
{
    return is_sound || sim_reject(draft, "it is damaged: a value is out of range", place);
}

#endif
