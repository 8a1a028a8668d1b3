/* Fair costs: those at which each combatant's mean margin against the others is 0. */
#ifndef VOIDHELM_CLI_ROSTER_PRICING_H
#define VOIDHELM_CLI_ROSTER_PRICING_H

#include "roster/matrix.h"

typedef enum pricing_end {
    PRICING_EVEN,          /* the last round was fought at these costs, and was even */
    PRICING_OUT_OF_ROUNDS, /* after this and the next, the costs are one step past the last round */
    PRICING_TOO_MANY_SHIPS
} pricing_end;

typedef struct pricing {
    double costs[MAX_ROSTER]; /* 0 for a class that has no fair cost */
    uint32_t rounds;          /* fought after the first */
    double worst_margin;      /* the mean margin farthest from 0, in the last round; not negative */
    pricing_end end;
} pricing;

/* Goes on from the round at the file's own costs. `budget` is 0 for each round's default. */
exit_status find_fair_costs(pricing *fair, const roster *all, const matrix *first, double budget,
                            uint32_t most_rounds);

#endif
