/* The fast path by which the host's bodies enter the world. */
#ifndef VH_API_BODY_INPUT_H
#define VH_API_BODY_INPUT_H

#include "core/api/checks.h"

/* A range of entries in the host's array. */
typedef struct vh_body_range {
    const char *entries;
    uint32_t size; /* of an entry */
    uint32_t begin, end;
} vh_body_range;

/* An entry that is whole and aligned is read where it lies. */
static inline const vh_body *vh_body_at(vh_body_range given, uint32_t index, vh_body *spare)
{
    const char *entry = given.entries + (size_t)index * given.size;
    if (given.size >= sizeof *spare && given.size % 8 == 0)
        return (const vh_body *)(const void *)entry;
    memset(spare, 0, sizeof *spare);
    vh_copy_in(spare, sizeof *spare, entry, given.size);
    return spare;
}

/* Whether the bodies are clearly valid and in rising order of slot, counting from the one before
 * the range. Then none is named twice, and threads can share them. False means only that they need
 * the full check. */
bool vh_bodies_are_valid(const vh_world *world, vh_body_range given);
VH_DECLARE_AVX2(vh_bodies_are_valid);

/* The largest vh_squared_drift() among the bodies. */
typedef struct vh_drifts {
    double objects, ships;
} vh_drifts;

vh_drifts vh_store_bodies(vh_world *world, vh_body_range given);
VH_DECLARE_AVX2(vh_store_bodies);

#endif
