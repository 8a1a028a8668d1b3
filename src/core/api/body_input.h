/* Taking in the bodies that a host has given, several at once. */
#ifndef VH_API_BODY_INPUT_H
#define VH_API_BODY_INPUT_H

#include "core/api/checks.h"

/* A stretch of the host's array. */
typedef struct vh_delivery {
    const char *entries;
    uint32_t size; /* of an entry */
    uint32_t begin, end;
} vh_delivery;

/* An entry that is whole and aligned is read where it lies. */
static inline const vh_body *vh_body_at(vh_delivery given, uint32_t index, vh_body *spare)
{
    const char *entry = given.entries + (size_t)index * given.size;
    if (given.size >= sizeof *spare && given.size % 8 == 0)
        return (const vh_body *)(const void *)entry;
    memset(spare, 0, sizeof *spare);
    vh_copy_in(spare, sizeof *spare, entry, given.size);
    return spare;
}

/* Whether the bodies are plainly sound and rise by index, from the one before the stretch on. Then
 * none is named twice, and threads can share them. Others may be sound too. */
bool vh_delivery_is_plain(const vh_world *world, vh_delivery given);
VH_DECLARE_AVX2(vh_delivery_is_plain);

/* The most vh_squared_drift() among the bodies. */
typedef struct vh_drifts {
    double objects, ships;
} vh_drifts;

vh_drifts vh_take_delivery(vh_world *world, vh_delivery given);
VH_DECLARE_AVX2(vh_take_delivery);

#endif
