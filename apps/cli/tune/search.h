/* Searches for a better candidate, and then checks it in battles that the search never saw. */
#ifndef VOIDHELM_CLI_TUNE_SEARCH_H
#define VOIDHELM_CLI_TUNE_SEARCH_H

#include "support/statistics.h"
#include "tune/league.h"

/* The least leaves the check 8 pairs of battles. */
enum { MIN_BUDGET = 64, MAX_BUDGET = 10000000 };

typedef struct search_plan {
    league rules;
    fleet_list fleets, held_out; /* without `held_out`, the check has only other seeds */
    uint64_t seed;
    uint32_t budget, threads;
} search_plan;

typedef struct record {
    uint32_t wins, losses, undecided;
    sample margins;
} record;

typedef struct search_result {
    candidate best;
    uint32_t search_battles;
    bool is_checked; /* false after an interruption, and what follows then means nothing */
    uint32_t check_pairs;
    record before[MAX_OPPONENTS], after[MAX_OPPONENTS]; /* by the opponent's place in the league */
    double gain, gain_error; /* in mean score, and half the width of its 95% interval */
} search_result;

exit_status run_search(const search_plan *plan, search_result *result);

static inline bool gain_holds(const search_result *result)
{
    return result->is_checked && result->gain > result->gain_error;
}

#endif
