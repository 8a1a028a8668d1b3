/* The league: the opponents of a search, and the battles that a candidate fights against them. */
#ifndef VOIDHELM_CLI_TUNE_LEAGUE_H
#define VOIDHELM_CLI_TUNE_LEAGUE_H

#include "support/batch.h"
#include "tune/candidates.h"
#include "tune/fleets.h"

typedef enum opponent_kind {
    OPPONENT_START,   /* the candidate from which the search began */
    OPPONENT_EARLIER, /* one that was the best at some time since */
    OPPONENT_RUNG,    /* a pilot as the ladder has it */
    OPPONENT_RIVAL
} opponent_kind;

typedef struct opponent {
    opponent_kind kind;
    const char *name;
} opponent;

enum { MAX_OPPONENTS = 32 };

typedef struct league {
    const char *pilot; /* that is being tuned */
    search_space space;
    candidate start;
    opponent opponents[MAX_OPPONENTS];
    uint32_t opponent_count;
} league;

/* Each item of `against` is "start", "earlier", a pilot or a rival. With none, they are the first
 * two, the rung below and every rival. */
exit_status read_opponents(league *rules, uint32_t rung, const flag_value *against);

/* Takes `start` from the settings in force in the first fleet, and checks that a candidate will
 * reach some ship in each. */
exit_status read_start(league *rules, const fleet_list *fleets);
exit_status check_fleets(const league *rules, const fleet_list *fleets);

/* One battle. Two that differ only in `tuned` are a pair, in which most luck cancels. */
typedef struct match {
    const fleet *setup;
    vh_id side;
    uint64_t seed;
    const opponent *against;
    const candidate *earlier; /* whom OPPONENT_EARLIER stands for */
    candidate tuned;

    int outcome;   /* 1 for a win, -1 for a loss, and else 0 */
    double margin; /* of victory */
    double score;  /* what the search raises, from -1 to 1: health left, and the outcome */
} match;

/* The match of this number in an endless series that takes the opponents, the fleets and the sides
 * in turn. Set `tuned`, and `earlier` if it is not the start. */
match schedule_match(const league *rules, const fleet_list *fleets, uint64_t first_seed,
                     uint32_t number);

/* Returns false if a battle failed or the user interrupted, and the results are then not whole. */
bool fight_matches(const league *rules, batch *all, match *matches, uint32_t count);

#endif
