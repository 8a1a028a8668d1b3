/* Growable arrays on the host's allocator. */
#ifndef VH_BASE_ARRAY_H
#define VH_BASE_ARRAY_H

#include "voidhelm/world.h"

#include <stdbool.h>
#include <stddef.h>

/* An index that points at nothing. */
#define VH_NOWHERE UINT32_MAX

#if defined(__GNUC__)
/* Without the empty statement GCC drops a function that only prefetches, as having no effect. */
#define VH_PREFETCH(address)                                                                       \
    do {                                                                                           \
        __builtin_prefetch(address);                                                               \
        __asm__ volatile("");                                                                      \
    } while (0)
#else
#define VH_PREFETCH(address) ((void)(address))
#endif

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

/* Makes room for `wanted` elements. The new ones are left untouched, so that room that is never
 * used costs no resident memory. */
#define VH_RESERVE(allocator, array, wanted)                                                       \
    ((wanted) <= (array).capacity ||                                                               \
     vh_grow(allocator, &(array).at, &(array).capacity, wanted, sizeof *(array).at))

#define VH_RELEASE(allocator, array)                                                               \
    vh_release(allocator, (array).at, (array).capacity, sizeof *(array).at)

/* `pointer` is the address of the array's pointer, of whatever type. */
bool vh_grow(const vh_allocator *allocator, void *pointer, uint32_t *capacity, uint64_t wanted,
             size_t element_size);
void vh_release(const vh_allocator *allocator, void *block, uint32_t capacity, size_t element_size);

#endif
