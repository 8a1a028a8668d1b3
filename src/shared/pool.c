/* Hands out slices of a pool, and keeps a free list for each size. */
#include "shared/pool.h"

#include <string.h>

/* Sizes slice 2, 3, 4, 6, 8, 12 ... words, so that at most a third of a slice is wasted. */
static uint32_t words_of_size(uint32_t size)
{
    return (2 + (size & 1)) << (size / 2);
}

static uint32_t size_for(uint32_t count, size_t element_size)
{
    uint64_t words = ((uint64_t)count * element_size + 7) / 8;
    uint32_t size = 0;
    while (size < VH_POOL_SIZES && words_of_size(size) < words)
        size++;
    return size;
}

bool vh_pool_reserve(vh_pool *pool, const vh_allocator *allocator, uint32_t slices, uint32_t count,
                     size_t element_size)
{
    uint32_t size = size_for(count, element_size);
    return size < VH_POOL_SIZES &&
           VH_RESERVE(allocator, pool->words,
                      pool->words.count + (uint64_t)slices * words_of_size(size));
}

bool vh_pool_take(vh_pool *pool, const vh_allocator *allocator, uint32_t count, size_t element_size,
                  vh_slice *slice)
{
    uint32_t size = size_for(count, element_size), start = 0;
    if (count == 0) {
        *slice = (vh_slice){0, 0};
        return true;
    }
    if (size < VH_POOL_SIZES && pool->freed[size]) {
        start = pool->freed[size] - 1;
        memcpy(&pool->freed[size], pool->words.at + start, sizeof(uint32_t));
    } else if (vh_pool_reserve(pool, allocator, 1, count, element_size)) {
        start = pool->words.count;
        pool->words.count += words_of_size(size);
    } else {
        return false;
    }
    memset(pool->words.at + start, 0, (size_t)words_of_size(size) * 8);
    *slice = (vh_slice){start, count};
    return true;
}

void vh_pool_give_back(vh_pool *pool, vh_slice *slice, size_t element_size)
{
    if (slice->count == 0)
        return;
    uint32_t size = size_for(slice->count, element_size);
    memcpy(pool->words.at + slice->start, &pool->freed[size], sizeof(uint32_t));
    pool->freed[size] = slice->start + 1;
    *slice = (vh_slice){0, 0};
}
