/* Moves every position in a state to a new origin, by the rows that its schema marks SHIFTED. */
#ifndef VH_SHARED_SCHEMA_SHIFT_H
#define VH_SHARED_SCHEMA_SHIFT_H

#include "shared/schema.h"

/* Subtracts `origin` from each. One that would leave its row's limits stops there: the caller has
 * checked those that matter, and one that is no longer in use must not refuse a shift. `pool` may
 * be null if the schema has no slices. */
void vh_shift_state(const vh_schema *root, void *state, const vh_pool *pool, vh_vec3 origin);

#endif
