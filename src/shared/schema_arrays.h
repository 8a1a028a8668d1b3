/* Copies and frees all the arrays that a root schema lists. */
#ifndef VH_SHARED_SCHEMA_ARRAYS_H
#define VH_SHARED_SCHEMA_ARRAYS_H

#include "shared/schema.h"

void vh_free_arrays(const vh_schema *root, const vh_allocator *allocator, void *state);

/* The arrays of a root schema. A copy goes over them three times, so it picks them out once. */
typedef struct vh_array_list {
    const vh_schema *root;
    const vh_member *at[VH_MAX_MEMBERS];
    uint32_t count;
} vh_array_list;

void vh_list_arrays(const vh_schema *root, vh_array_list *arrays);

/* Grows each array of `to` to the capacity that it has in `from`, since a tick counts on the room
 * that was reserved. False if out of memory; `to` then still holds what it did. */
bool vh_match_capacities(const vh_array_list *arrays, const vh_allocator *allocator, void *to,
                         const void *from);

/* Copies the root and its arrays' elements, once the capacities match. It does not allocate. */
void vh_copy_state(const vh_array_list *arrays, void *to, const void *from);

#endif
