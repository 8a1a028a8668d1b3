/* A noisy bisection for the value at which two sides win equally often. It fights no battles: it
 * says which value to try next, and what the tries so far come to. */
#ifndef VOIDHELM_CLI_BALANCE_CROSSING_H
#define VOIDHELM_CLI_BALANCE_CROSSING_H

#include <stdbool.h>
#include <stdint.h>

/* In fewer battles than FIRST_BATTLES, even winning them all is hardly a clear lead. */
enum { MAX_PROBES = 48, FIRST_BATTLES = 8 };

/* The battles at one value. `wins` are the first side's, and `losses` the second's wins. */
typedef struct probe {
    double value;
    uint32_t variant; /* how many were added before it */
    uint32_t battles, wins, losses;
} probe;

/* 1 if the first side wins more often than chance explains, -1 if the second does, and else 0. */
int probe_leader(const probe *tried);

/* Set `is_whole`, zero the rest, and add the ends of the range first. */
typedef struct crossing {
    probe probes[MAX_PROBES]; /* by rising value */
    uint32_t count;
    bool is_whole;
} crossing;

/* The result is valid until the next call. */
probe *crossing_add(crossing *search, double value);

/* Returns false when the search is over. */
bool crossing_next(const crossing *search, double *value);

typedef struct crossing_estimate {
    int direction;           /* 1 if a higher value helps the first side, -1 if not; 0 if unknown */
    const probe *low, *high; /* the nearest clear leads on each side, or else the range's ends */
    double value;
} crossing_estimate;

/* Only `direction` is set if that is 0: then the same side leads at both ends, or neither does. */
crossing_estimate crossing_result(const crossing *search);

#endif
