/* Writes the payload of a snapshot's chunk. All numbers are little-endian, with no padding, and
 * nothing depends on the platform or on where things lay in memory.
 *
 *     the number of schemas                                  4 bytes
 *     for each: the code of its key, its stored members      2 x 4 bytes
 *         for each member: the code of its key, its size     2 x 4 bytes; 0 for a slice or an array
 *     the root record
 *
 * A record is its members in that order. A slice or an array is a count of 4 bytes, and then its
 * records; but the next record of a linked list follows the whole of its owner. */
#ifndef VH_SHARED_SCHEMA_WRITE_H
#define VH_SHARED_SCHEMA_WRITE_H

#include "shared/schema.h"

/* Returns the length; with a null `payload` it only measures. `pool` holds the slices, if any. */
uint64_t vh_write_state(const vh_schema *root, const void *state, const vh_pool *pool,
                        char *payload);

#endif
