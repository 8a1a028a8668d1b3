/* Asking the processor for memory that is about to be used. None of it changes a result. */
#ifndef VH_SHARED_PREFETCH_H
#define VH_SHARED_PREFETCH_H

#include <stddef.h>
#include <stdint.h>

enum { VH_CACHE_LINE = 64 };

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

/* The same for writing. A store to what another thread has read waits until that has let go. */
#if defined(__GNUC__) && defined(__x86_64__)
#define VH_CLAIM(address) __asm__ volatile("prefetchw %0" : : "m"(*(const char *)(address)))
#elif defined(__GNUC__)
#define VH_CLAIM(address) __builtin_prefetch(address, 1)
#else
#define VH_CLAIM(address) ((void)(address))
#endif

/* For a loop over an array, since the processor's own guessing gives up at the end of every page.
 * These ask for the item that is `ahead` of the present one, which may be past the array's end. */
/* NOLINTBEGIN(performance-no-int-to-ptr): a pointer may not leave its array. */
static inline void vh_fetch_ahead(const void *item, size_t size, size_t ahead)
{
    for (size_t at = 0; at < size; at += VH_CACHE_LINE)
        VH_PREFETCH((const void *)((uintptr_t)item + ahead * size + at));
}

static inline void vh_claim_ahead(const void *item, size_t size, size_t ahead)
{
    for (size_t at = 0; at < size; at += VH_CACHE_LINE)
        VH_CLAIM((const void *)((uintptr_t)item + ahead * size + at));
}
/* NOLINTEND(performance-no-int-to-ptr) */

#endif
