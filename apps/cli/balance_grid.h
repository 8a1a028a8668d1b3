/* From the command line to a study that is ready to fight: a variant for each point of the grid. */
#ifndef VOIDHELM_CLI_BALANCE_GRID_H
#define VOIDHELM_CLI_BALANCE_GRID_H

#include "balance_study.h"

typedef struct grid_request {
    const char *file;
    uint32_t runs;
    const flag_value *seed, *duration, *jitter, *set, *vary;
} grid_request;

/* Loads and checks every variant. Call study_release() whether or not this succeeds. */
exit_status plan_study(study *work, const grid_request *request);

#endif
