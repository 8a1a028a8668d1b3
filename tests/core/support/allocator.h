/* An allocator for a world that counts its requests, and can refuse one of them. */
#ifndef TESTS_CORE_SUPPORT_ALLOCATOR_H
#define TESTS_CORE_SUPPORT_ALLOCATOR_H

#include <stdint.h>

extern struct allocator {
    uint64_t bytes, requests;
    uint64_t failing; /* the number of the request to refuse, from 1 */
} allocator;

void *allocate(void *context, void *block, uint64_t old_size, uint64_t new_size);

#endif
