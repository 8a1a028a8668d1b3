/* --break-even: a study whose variants are the values that a search for an even fight tries. */
#ifndef VOIDHELM_CLI_BALANCE_BREAK_EVEN_H
#define VOIDHELM_CLI_BALANCE_BREAK_EVEN_H

#include "balance/crossing.h"
#include "balance/variants.h"

/* A zeroed one can be released. */
typedef struct break_even {
    char *path;
    crossing search;
    uint32_t sides[2];              /* the vh_id_index() of two enemy factions */
    int8_t favour[VH_MAX_FACTIONS]; /* whose victory each faction's is, as probe_leader() counts */
} break_even;

/* Reads "PATH=LOW..HIGH", and checks both ends. Call study_release() whether or not this succeeds.
 */
exit_status plan_break_even(break_even *goal, study *work, const study_request *request,
                            const char *text);

exit_status run_break_even(break_even *goal, study *work, const study_request *request,
                           uint32_t threads);

/* The study's report, with its variants by rising value, and the result. Null if there is no
 * memory. */
json_t *break_even_report(const break_even *goal, const study *work);

void break_even_release(break_even *goal);

#endif
