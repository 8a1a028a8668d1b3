/* What the mission's objectives mean for a run under VH_UNTIL_OBJECTIVES. */
#ifndef VOIDHELM_SIM_STATE_OBJECTIVES_H
#define VOIDHELM_SIM_STATE_OBJECTIVES_H

#include "sim/state/state.h"

typedef struct sim_verdict {
    vh_id winner;
    uint32_t failed; /* the first objective that has failed; or 0 */
    uint32_t open;   /* the first that is open; or 0 */
    uint32_t met;    /* the last to be met of a faction that has met all of its own; or 0 */
} sim_verdict;

/* The run is over if `failed` or `met` is set. */
sim_verdict vhs_judge_objectives(const vh_sim *sim);

vh_objective vhs_objective(const vh_sim *sim, uint32_t number);
vh_mission_info vhs_mission(const vh_sim *sim);

#endif
