/* Asking the processor for memory that is about to be used. None of it changes a result. */
#ifndef VH_COMMON_PREFETCH_H
#define VH_COMMON_PREFETCH_H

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

#endif
