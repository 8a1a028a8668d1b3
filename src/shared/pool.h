/* Data of varying length (names, hardpoints, orders) in one flat array, linked by index, so that a
 * world stays a set of arrays that can be copied. */
#ifndef VH_SHARED_POOL_H
#define VH_SHARED_POOL_H

#include "shared/array.h"

enum { VH_POOL_SIZES = 56 };

/* A stretch of a pool. All zero is the empty slice. */
typedef struct vh_slice {
    uint32_t start; /* in words */
    uint32_t count; /* of its owner's elements */
} vh_slice;

typedef struct vh_pool {
    VH_ARRAY(uint64_t) words;
    uint32_t freed[VH_POOL_SIZES]; /* for each size, one more than the start of a free slice */
} vh_pool;

/* The slice comes zeroed. Taking one may move all the others. */
bool vh_pool_take(vh_pool *pool, const vh_allocator *allocator, uint32_t count, size_t element_size,
                  vh_slice *slice);
void vh_pool_give_back(vh_pool *pool, vh_slice *slice, size_t element_size);

/* After this, taking that many slices of that length cannot fail. */
bool vh_pool_reserve(vh_pool *pool, const vh_allocator *allocator, uint32_t slices, uint32_t count,
                     size_t element_size);

static inline void *vh_pool_at(const vh_pool *pool, vh_slice slice)
{
    return slice.count ? pool->words.at + slice.start : NULL;
}

#endif
