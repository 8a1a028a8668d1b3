/* One round of a roster: each class against each other, at given costs. */
#ifndef VOIDHELM_CLI_ROSTER_MATRIX_H
#define VOIDHELM_CLI_ROSTER_MATRIX_H

#include "roster/roster.h"

/* A matchup has up to four variants: on each side, with a fleet rounded down and up. */
enum { MAX_FLEET = 500, MATCHUP_VARIANTS = 4, MAX_ROSTER_RUNS = 5000 };
_Static_assert(MAX_ROSTER *(MAX_ROSTER - 1) / 2 * MATCHUP_VARIANTS * MAX_ROSTER_RUNS <= MAX_BATTLES,
               "the largest round must fit in a study");

/* How one class did against another. */
typedef struct matchup {
    double ships;   /* that it fielded, on average */
    sample margins; /* one for each battle */
    uint32_t wins, losses;
    json_t *command; /* that replays a typical battle; null if none was fought */
} matchup;

/* Set the members before `cells`, and zero the rest. */
typedef struct matrix {
    double costs[MAX_ROSTER]; /* 0 leaves a class out */
    double budget;            /* 0 for the default */
    uint32_t runs;
    uint64_t seed;
    matchup cells[MAX_ROSTER][MAX_ROSTER];
} matrix;

typedef struct largest_fleet {
    uint32_t of, against;
    double ships;
} largest_fleet;

/* Settles the budget and each matchup's ships. */
largest_fleet matrix_plan(matrix *round, const roster *all);

exit_status matrix_fight(matrix *round, const roster *all);
void matrix_release(matrix *round);

/* A class's mean margin against the other combatants, and half the width of its 95% interval. */
typedef struct standing {
    double margin, error;
    uint32_t opponents;
} standing;

standing standing_of(const matrix *round, const roster *all, uint32_t index);

#endif
