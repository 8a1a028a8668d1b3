/* Copies and frees all the arrays that a root schema lists. */
#ifndef VH_SHARED_SCHEMA_ARRAYS_H
#define VH_SHARED_SCHEMA_ARRAYS_H

#include "shared/schema.h"

void vh_free_arrays(const vh_schema *root, const vh_allocator *allocator, void *state);

/* Grows each array of `to` to the capacity that it has in `from`, since a tick counts on the room
 * that was reserved. False if out of memory; `to` then still holds what it did. */
bool vh_match_capacities(const vh_schema *root, const vh_allocator *allocator, void *to,
                         const void *from);

/* Completes a copy, without allocating. `copy` was just assigned from the original, and so shares
 * its arrays. Their elements go into the arrays of `old`, which is what `copy` held before. */
void vh_copy_arrays(const vh_schema *root, void *copy, const void *old);

#endif
