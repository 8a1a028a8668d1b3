/* Copies public structs, which travel with their size: a host's may be older and shorter than the
 * library's, or newer and longer. */
#ifndef VH_SHARED_SIZED_H
#define VH_SHARED_SIZED_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Lays the caller's struct over one that holds the defaults. */
static inline void vh_copy_in(void *ours, size_t our_size, const void *theirs, uint32_t size)
{
    if (!theirs)
        return;
    if (size >= our_size)
        memcpy(ours, theirs, our_size);
    else
        memcpy(ours, theirs, size);
}

static inline void vh_copy_out(void *theirs, uint32_t size, const void *ours, size_t our_size)
{
    if (!theirs)
        return;
    if (size < our_size) {
        memcpy(theirs, ours, size);
        return;
    }
    memcpy(theirs, ours, our_size);
    if (size > our_size)
        memset((char *)theirs + our_size, 0, size - our_size);
}

/* The same for one entry of a host's array. */
#define VH_READ_ENTRY(ours, array, index, size)                                                    \
    vh_copy_in(&(ours), sizeof(ours), (const char *)(array) + (size_t)(index) * (size), size)
#define VH_WRITE_ENTRY(array, index, size, ours)                                                   \
    vh_copy_out((char *)(array) + (size_t)(index) * (size), size, &(ours), sizeof(ours))

#endif
