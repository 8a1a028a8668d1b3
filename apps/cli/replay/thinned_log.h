/* A log of records that stays within a byte budget by dropping some of them. Each record has a
 * rank. The log keeps those whose rank is at least its `level`, which rises whenever it is too
 * full. */
#ifndef VOIDHELM_CLI_REPLAY_THINNED_LOG_H
#define VOIDHELM_CLI_REPLAY_THINNED_LOG_H

#include "support/bytes.h"

enum { TOP_RANK = 48 };

typedef struct thinned_log {
    bytes records;
    size_t budget; /* in bytes */
    unsigned level;
    uint64_t offered; /* records so far, kept or not */
    bool keeps_last;  /* whatever its rank */
    size_t last;      /* where the last record starts */
} thinned_log;

/* One number in two has a rank of at least 1, one in four of at least 2, and so on; 0 is the top.
 */
unsigned thinned_log_rank(uint64_t number);

void thinned_log_add(thinned_log *log, unsigned rank, const bytes *record);

/* Raises the level until something is dropped. Returns false, unchanged, if nothing can be. */
bool thinned_log_thin(thinned_log *log);

/* Steps through the records: start `*at` at 0. Returns false after the last. */
bool thinned_log_next(const thinned_log *log, size_t *at, const unsigned char **start,
                      const unsigned char **end);

#endif
