/* A sequence of records that stays within a budget by thinning itself. Each record has a rank, and
 * the reel keeps those of at least its `level`, which rises whenever it is too full. */
#ifndef VOIDHELM_CLI_REEL_H
#define VOIDHELM_CLI_REEL_H

#include "bytes.h"

enum { REEL_TOP_RANK = 48 };

typedef struct reel {
    bytes records;
    size_t budget; /* in bytes */
    unsigned level;
    uint64_t offered; /* records so far, kept or not */
    bool keeps_last;  /* whatever its rank */
    size_t last;      /* where the last record starts */
} reel;

/* One number in two has a rank of at least 1, one in four of at least 2, and so on; 0 is the top.
 */
unsigned reel_rank(uint64_t number);

void reel_add(reel *film, unsigned rank, const bytes *record);

/* Raises the level until something is dropped. Returns false, unchanged, if nothing can be. */
bool reel_thin(reel *film);

/* Steps through the records: start `*at` at 0. Returns false after the last. */
bool reel_next(const reel *film, size_t *at, const unsigned char **start,
               const unsigned char **end);

#endif
