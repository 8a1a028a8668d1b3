/* Turns a command's flags into a study that is ready to run. */
#ifndef VOIDHELM_CLI_BALANCE_VARIANTS_H
#define VOIDHELM_CLI_BALANCE_VARIANTS_H

#include "balance/study.h"

typedef struct study_request {
    const char *file;
    uint32_t runs;
    const flag_value *seed, *duration, *jitter, *set, *vary, *rival;
} study_request;

/* Loads and checks every variant of --vary. After this and the next, call study_release() whether
 * or not they succeed. */
exit_status plan_study(study *work, const study_request *request);

/* Loads the scenario, and makes room for so many variants. */
exit_status open_study(study *work, const study_request *request, uint32_t capacity);

/* Loads and checks one more variant. It takes `values`, which maps each path to its text. */
exit_status add_variant(study *work, const study_request *request, json_t *values, double jitter);

#endif
