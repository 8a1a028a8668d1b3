/* The broad phase of the neighbour query: ranks the bodies that a grid search finds by how urgent
 * they are, and keeps the most urgent. */
#ifndef VH_NAVIGATE_CANDIDATES_H
#define VH_NAVIGATE_CANDIDATES_H

#include "core/navigate/neighbours.h"
#include "core/world/search.h"
#include "shared/simd_float.h"

/* Above this many, the list is cut down before more are added. It is a power of two. */
enum { VH_CANDIDATE_CAPACITY = 64 };

typedef struct vh_candidate {
    const vh_entity *entity;
    double gap, rank; /* the lower the rank, the more urgent */
} vh_candidate;

typedef struct vh_candidates {
    const vh_neighbourhood *nearby;
    vh_vec3 velocity;                 /* the mean of the ship's present and wanted velocities */
    double seconds;                   /* how far ahead to look */
    const vh_entity *ignored;         /* the target of a ram, or null */
    uint32_t overlaps, most_overlaps; /* bodies that the ship lies inside, and the limit */
    uint32_t count;
    vh_candidate at[VH_CANDIDATE_CAPACITY + VHF_BLOCK];
} vh_candidates;

static inline bool vh_overlaps_too_many(const vh_candidates *candidates)
{
    return candidates->overlaps >= candidates->most_overlaps;
}

/* Adds the bodies that the search yields, and returns how many it yielded. Stops early above
 * `most`, or when the ship overlaps too many. */
uint32_t vh_add_candidates(vh_candidates *candidates, vh_search *search, uint32_t most);
VH_DECLARE_AVX2(vh_add_candidates);

/* Keeps only the VH_MOST_NEIGHBOURS most urgent. There must be more than that. */
void vh_keep_most_urgent(vh_candidates *candidates);
VH_DECLARE_AVX2(vh_keep_most_urgent);

#endif
