/* Growable arrays on the host's allocator. */
#include "shared/array.h"

#include <stdlib.h>
#include <string.h>

/* An array grows by half, and by this many more so that a small one does not grow at every step. */
enum { LEAST_GROWTH = 8 };

/* The C library starts a large block 16 bytes into a cache line, so that every element of 64 bytes
 * would lie across two. A block of this size is too large for the cache, and is aligned. */
enum { LARGE_BLOCK = 256 * 1024 };

/* The byte before an aligned block says how far into the C library's block it lies. */
static size_t padding_of(const unsigned char *block, uint64_t size)
{
    return block && size >= LARGE_BLOCK ? block[-1] : 0;
}

static void *reallocate_aligned(unsigned char *block, size_t old_size, size_t new_size)
{
    size_t old_padding = padding_of(block, old_size);
    unsigned char *whole = block ? block - old_padding : NULL;
    if (new_size == 0) {
        free(whole);
        return NULL;
    }
    bool is_large = new_size >= LARGE_BLOCK;
    whole = realloc(whole, new_size + (is_large ? VH_CACHE_LINE : old_padding));
    if (!whole)
        return NULL;
    size_t padding = is_large ? VH_CACHE_LINE - (uintptr_t)whole % VH_CACHE_LINE : 0;
    if (block && padding != old_padding)
        memmove(whole + padding, whole + old_padding, old_size < new_size ? old_size : new_size);
    if (is_large)
        whole[padding - 1] = (unsigned char)padding;
    return whole + padding;
}

void *vh_reallocate(const vh_allocator *allocator, void *block, uint64_t old_size,
                    uint64_t new_size)
{
    if (new_size > PTRDIFF_MAX - VH_CACHE_LINE)
        return NULL;
    if (allocator->allocate)
        return allocator->allocate(allocator->context, block, old_size, new_size);
    return reallocate_aligned(block, (size_t)old_size, (size_t)new_size);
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
