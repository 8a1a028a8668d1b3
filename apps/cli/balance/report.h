/* A finished study's figures, as the JSON that --json prints and every other format is made from.
 */
#ifndef VOIDHELM_CLI_BALANCE_REPORT_H
#define VOIDHELM_CLI_BALANCE_REPORT_H

#include "balance/study.h"

/* Each returns null if there is no memory. */
json_t *study_report(const study *work);
json_t *variant_json(const study *work, uint32_t index);

/* Rounded to a millionth. */
json_t *figure(double value);

/* "count", "rate", and the 95% interval's "low" and "high". */
json_t *rate_json(double count, double runs);

/* "mean", "low" and "high", from half the interval's width. */
json_t *margin_json(double mean, double error);

#endif
