/* Turns the flags of `voidhelm balance` into a study that is ready to run. */
#ifndef VOIDHELM_CLI_BALANCE_VARIANTS_H
#define VOIDHELM_CLI_BALANCE_VARIANTS_H

#include "balance/study.h"

typedef struct study_request {
    const char *file;
    uint32_t runs;
    const flag_value *seed, *duration, *jitter, *set, *vary, *rival;
} study_request;

/* Loads and checks every variant. Call study_release() whether or not this succeeds. */
exit_status plan_study(study *work, const study_request *request);

#endif
