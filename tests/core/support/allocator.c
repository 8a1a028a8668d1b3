/* Counts requests for memory, and passes them on to the C library. */
#include "support/allocator.h"

#include <stdlib.h>

struct allocator allocator;

void *allocate(void *context, void *block, uint64_t old_size, uint64_t new_size)
{
    (void)context;
    if (new_size > 0 && ++allocator.requests == allocator.failing)
        return NULL;
    allocator.bytes += new_size - old_size;
    if (new_size > 0)
        return realloc(block, new_size);
    free(block);
    return NULL;
}
