/* Hashing, for tables and for the state hash. */
#ifndef VH_SHARED_DIGEST_H
#define VH_SHARED_DIGEST_H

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

/* Part of the format of snapshots, which name their fields and settings by it. */
static inline uint32_t vh_name_code(const char *name)
{
    uint64_t digest = 1;
    while (*name)
        digest = vh_digest_word(digest, (unsigned char)*name++);
    return (uint32_t)(vh_scramble(digest) >> 32);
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

/* The same for a long stretch: four lanes run side by side, so none waits for its multiplication.
 */
typedef struct vh_lanes {
    uint64_t lanes[4];
} vh_lanes;

static inline void vh_feed(vh_lanes *state, const void *data, size_t size)
{
    vh_lanes now = *state;
    size_t at = 0;
    for (; at + 32 <= size; at += 32) {
        uint64_t words[4];
        memcpy(words, (const char *)data + at, 32);
        for (int lane = 0; lane < 4; lane++)
            now.lanes[lane] = vh_digest_word(now.lanes[lane], words[lane]);
    }
    for (int lane = 0; at < size; at += 8, lane++) {
        uint64_t word = 0;
        if (size - at >= 8)
            memcpy(&word, (const char *)data + at, 8);
        else
            memcpy(&word, (const char *)data + at, size - at);
        now.lanes[lane] = vh_digest_word(now.lanes[lane], word);
    }
    *state = now;
}

static inline vh_lanes vh_open_lanes(void)
{
    return (vh_lanes){{1, 2, 3, 4}};
}

static inline uint64_t vh_close_lanes(const vh_lanes *state)
{
    return vh_scramble(vh_digest(0, state->lanes, sizeof state->lanes));
}

#endif
