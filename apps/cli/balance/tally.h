/* Totals over battles, by faction, class and weapon. They are whole numbers, so that they add up to
 * the same in any order: on any number of threads, and from any number of shards. */
#ifndef VOIDHELM_CLI_BALANCE_TALLY_H
#define VOIDHELM_CLI_BALANCE_TALLY_H

#include "support/statistics.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum sum_kind {
    SUM_SHIPS,
    SUM_LOSSES,
    SUM_KILLS,
    SUM_SHOTS,
    SUM_HITS,
    SUM_FRIENDLY_HITS,
    SUM_DAMAGE_DEALT, /* in thousandths */
    SUM_DAMAGE_TAKEN, /* in thousandths */
    SUM_LOCK_CHANGES,
    SUM_SAMPLES,          /* of a ship in play that carries it */
    SUM_SAMPLES_IN_RANGE, /* those with an enemy within its range */
    SUM_ARMED,            /* ships that carried it */
    SUM_FIRED,            /* those that fired it */
    SUM_FIRST_SHOT_TIME,  /* theirs, in thousandths */
    SUM_LOST_UNFIRED,     /* those that were destroyed first */
    SUM_LOSS_TIME,        /* in thousandths */
    SUM_ESCAPED,
    SUM_MARGINS,        /* battles with a margin of victory; shards from before 0.4.0 have none */
    SUM_MARGIN,         /* of each margin plus 1, in millionths */
    SUM_MARGIN_SQUARES, /* of each margin in millionths; halved, so that the largest study fits */
    SUM_COUNT
} sum_kind;

enum { TIME_BINS = 64, MAX_DOUBLINGS = 40 };

/* How many things happened when. The bins are a quarter of a second wide, doubled as often as it
 * takes to hold the latest. */
typedef struct timeline {
    uint32_t doublings;
    int64_t bins[TIME_BINS];
} timeline;

double timeline_bin_width(const timeline *line);
void timeline_note(timeline *line, double time);

typedef struct tally_key {
    uint32_t by;      /* VH_STATS_* */
    uint32_t faction; /* its vh_id_index() */
    uint32_t item;    /* that of the class or the weapon, or of the faction again */
} tally_key;

typedef struct tally_row {
    tally_key key;
    char *name;
    int64_t sums[SUM_COUNT];
    timeline losses;
} tally_row;

/* Rows in the order of their keys; each stays at its address. A zeroed one is empty. */
typedef struct tally {
    tally_row **rows;
    size_t count;
} tally;

/* Null if there is none. */
tally_row *tally_find(const tally *totals, tally_key key);

/* Adds the row if it is new. Null if there is no memory. */
tally_row *tally_row_for(tally *totals, tally_key key, const char *name);

/* `amount` is not negative. A sum that would overflow stays at its greatest. */
void tally_count(tally_row *row, sum_kind sum, int64_t amount);
void tally_count_thousandths(tally_row *row, sum_kind sum, double amount);

/* A faction's margins of victory. A null row has none. */
void tally_count_margin(tally_row *row, double margin);
sample tally_margins(const tally_row *row);

/* The row of the faction with this vh_id_index(), and its name; null and "" if there is none. */
const tally_row *faction_row(const tally *totals, uint32_t faction);
const char *faction_name(const tally *totals, uint32_t faction);

/* Each returns false if there is no memory. */
bool tally_add_row(tally *totals, const tally_row *part);
bool tally_add(tally *totals, const tally *part);

void tally_release(tally *totals);

#endif
