/* Growable arrays on the host's allocator. */
#ifndef VH_SHARED_ARRAY_H
#define VH_SHARED_ARRAY_H

#include "shared/prefetch.h"
#include "voidhelm/world.h"

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

/* An index that points at nothing. */
#define VH_NO_INDEX UINT32_MAX

typedef struct vh_allocator {
    vh_allocate_fn allocate; /* null for the C library's */
    void *context;
} vh_allocator;

void *vh_reallocate(const vh_allocator *allocator, void *block, uint64_t old_size,
                    uint64_t new_size);

#define VH_ARRAY(type)                                                                             \
    struct {                                                                                       \
        type *at;                                                                                  \
        uint32_t count, capacity;                                                                  \
    }

/* A VH_ARRAY of any type, for code that goes by tables of offsets. */
typedef VH_ARRAY(void) vh_any_array;

static inline vh_any_array vh_array_at(const void *owner, size_t offset)
{
    vh_any_array array;
    memcpy(&array, (const char *)owner + offset, sizeof array);
    return array;
}

static inline void vh_put_array(void *owner, size_t offset, vh_any_array array)
{
    memcpy((char *)owner + offset, &array, sizeof array);
}

/* Makes room for `wanted` elements. The new ones are left untouched, so that room that is never
 * used costs no resident memory. */
#define VH_RESERVE(allocator, array, wanted)                                                       \
    ((wanted) <= (array).capacity ||                                                               \
     vh_grow(allocator, &(array).at, &(array).capacity, wanted, sizeof *(array).at))

/* Raises the count to `wanted`, if it is less, with elements of zeros. */
#define VH_EXTEND(allocator, array, wanted)                                                        \
    vh_extend(allocator, &(array).at, &(array).count, &(array).capacity, wanted, sizeof *(array).at)

#define VH_RELEASE(allocator, array)                                                               \
    vh_release(allocator, (array).at, (array).capacity, sizeof *(array).at)

/* `pointer` is the address of the array's pointer, of whatever type. */
bool vh_grow(const vh_allocator *allocator, void *pointer, uint32_t *capacity, uint64_t wanted,
             size_t element_size);
bool vh_extend(const vh_allocator *allocator, void *pointer, uint32_t *count, uint32_t *capacity,
               uint32_t wanted, size_t element_size);
void vh_release(const vh_allocator *allocator, void *block, uint32_t capacity, size_t element_size);

#endif
