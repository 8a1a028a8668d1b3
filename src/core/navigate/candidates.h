/* The bodies that a look comes upon, and which of them press most. */
#ifndef VH_NAVIGATE_CANDIDATES_H
#define VH_NAVIGATE_CANDIDATES_H

#include "core/navigate/neighbours.h"
#include "shared/simd_float.h"

enum { VH_CANDIDATE_ROOM = 64 };

typedef struct vh_candidate {
    const vh_entity *entity;
    double gap, rank; /* the lower the rank, the more it presses */
} vh_candidate;

typedef struct vh_candidates {
    const vh_neighbourhood *nearby;
    vh_vec3 velocity; /* between what the ship has and what it wants */
    double seconds;
    const vh_entity *spared;
    uint32_t overlaps, most_overlaps, count;
    vh_candidate at[VH_CANDIDATE_ROOM + VHF_RUN];
} vh_candidates;

static inline bool vh_overlaps_too_many(const vh_candidates *candidates)
{
    return candidates->overlaps >= candidates->most_overlaps;
}

/* Adds what the search yields, and returns how much that was. It gives up in a heap, and above
 * `most`. */
uint32_t vh_take_in(vh_candidates *candidates, vh_search *search, uint32_t most);
VH_DECLARE_AVX2(vh_take_in);

/* Leaves the VH_MOST_NEIGHBOURS that press most, of more than that. */
void vh_thin_out(vh_candidates *candidates);
VH_DECLARE_AVX2(vh_thin_out);

#endif
