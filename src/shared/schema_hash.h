/* Hashes state by its schema. The hash goes by what slices hold and not by where they lie, so state
 * that was loaded has the hash of the state that was saved. */
#ifndef VH_SHARED_SCHEMA_HASH_H
#define VH_SHARED_SCHEMA_HASH_H

#include "shared/schema.h"

uint64_t vh_hash_state(const vh_schema *root, const void *state, const vh_pool *pool);

#endif
