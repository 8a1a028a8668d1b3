/* The simulator's chunk of a snapshot. Its payload is a row of tables, each of which is:
 *
 *     its name's code, the number of fields, the number of items     3 x 4 bytes
 *     for each field, its name's code and its size                   2 x 4 bytes
 *     for each item, its fields in that order                        little-endian, unpadded
 *
 * A table that is absent is empty, and a field that is absent is zero. */
#ifndef VOIDHELM_SIM_SNAPSHOT_H
#define VOIDHELM_SIM_SNAPSHOT_H

#include "phases.h"

#define SIM_CHUNK_TAG "VHSM"

/* Goes up only when an older library could misread the chunk. New fields need no new number. */
enum { SIM_FORMAT = 1 };

/* A simulator that is being loaded, over a world of its own. A check that fails without naming a
 * fault has run out of memory. */
typedef struct sim_draft {
    vh_sim sim;
    const char *fault, *place;
} sim_draft;

static inline bool sim_reject(sim_draft *draft, const char *fault, const char *place)
{
    draft->fault = fault;
    draft->place = place;
    return false;
}

static inline bool sim_require(sim_draft *draft, bool is_sound, const char *place)
{
    return is_sound || sim_reject(draft, "it is damaged: a value is out of range", place);
}

/* read.c: takes the tables, and holds each number to its limits. */
bool vhs_read_tables(sim_draft *draft, const char *payload, uint64_t length);

/* audit.c: whether every index leads somewhere. It does not look at the world. */
bool vhs_audit(sim_draft *draft);

/* restore.c: works out the rest, and checks it against the world. */
bool vhs_restore(sim_draft *draft);

#endif
