/* Hashing, for tables and for the state hash. */
#ifndef VH_BASE_DIGEST_H
#define VH_BASE_DIGEST_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* 2^64 over the golden ratio. */
#define VH_GOLDEN_STEP 0x9e3779b97f4a7c15U

/* Every bit of the input reaches every bit of the output. */
static inline uint64_t vh_scramble(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

static inline uint64_t vh_digest_word(uint64_t digest, uint64_t word)
{
    digest = (digest ^ word) * VH_GOLDEN_STEP;
    return digest ^ (digest >> 29);
}

/* For data without pointers or padding, whose size is a multiple of 8. */
static inline uint64_t vh_digest(uint64_t digest, const void *data, size_t size)
{
    for (size_t at = 0; at + 8 <= size; at += 8) {
        uint64_t word;
        memcpy(&word, (const char *)data + at, 8);
        digest = vh_digest_word(digest, word);
    }
    return digest;
}

#endif
