/* A finished study's figures, as the JSON that --json prints and every other format is made from.
 */
#ifndef VOIDHELM_CLI_BALANCE_REPORT_H
#define VOIDHELM_CLI_BALANCE_REPORT_H

#include "balance/study.h"

/* Null if there is no memory. */
json_t *study_report(const study *work);

#endif
