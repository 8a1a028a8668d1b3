/* Growable arrays on the host's allocator. */
#include "shared/array.h"

#include <stdlib.h>
#include <string.h>

/* An array grows by half, and by this many more so that a small one does not grow at every step. */
enum { LEAST_GROWTH = 8 };

void *vh_reallocate(const vh_allocator *allocator, void *block, uint64_t old_size,
                    uint64_t new_size)
{
    if (new_size > PTRDIFF_MAX)
        return NULL;
    if (allocator->allocate)
        return allocator->allocate(allocator->context, block, old_size, new_size);
    if (new_size > 0)
        return realloc(block, (size_t)new_size);
    free(block);
    return NULL;
}

bool vh_grow(const vh_allocator *allocator, void *pointer, uint32_t *capacity, uint64_t wanted,
             size_t element_size)
{
    uint64_t roomy = (uint64_t)*capacity + *capacity / 2 + LEAST_GROWTH;
    uint64_t elements = wanted > roomy ? wanted : roomy;
    if (elements >= VH_NO_INDEX)
        return false;
    void *block;
    memcpy(&block, pointer, sizeof block);
    block = vh_reallocate(allocator, block, (uint64_t)*capacity * element_size,
                          elements * element_size);
    if (!block)
        return false;
    memcpy(pointer, &block, sizeof block);
    *capacity = (uint32_t)elements;
    return true;
}

bool vh_extend(const vh_allocator *allocator, void *pointer, uint32_t *count, uint32_t *capacity,
               uint32_t wanted, size_t element_size)
{
    if (wanted <= *count)
        return true;
    if (wanted > *capacity && !vh_grow(allocator, pointer, capacity, wanted, element_size))
        return false;
    char *elements;
    memcpy(&elements, pointer, sizeof elements);
    memset(elements + *count * element_size, 0, (wanted - *count) * element_size);
    *count = wanted;
    return true;
}

void vh_release(const vh_allocator *allocator, void *block, uint32_t capacity, size_t element_size)
{
    if (block)
        vh_reallocate(allocator, block, (uint64_t)capacity * element_size, 0);
}
