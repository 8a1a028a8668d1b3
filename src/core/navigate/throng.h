/* The bodies that a look comes upon, and which of them press most. */
#ifndef VH_NAVIGATE_THRONG_H
#define VH_NAVIGATE_THRONG_H

#include "core/navigate/look.h"
#include "shared/simd_float.h"

enum { VH_THRONG_ROOM = 64 };

typedef struct vh_candidate {
    const vh_entity *entity;
    double gap, rank; /* the lower the rank, the more it presses */
} vh_candidate;

typedef struct vh_throng {
    const vh_look *look;
    vh_vec3 velocity; /* between what the ship has and what it wants */
    double seconds;
    const vh_entity *spared;
    uint32_t overlaps, most_overlaps, count;
    vh_candidate at[VH_THRONG_ROOM + VHF_RUN];
} vh_throng;

static inline bool vh_is_in_heap(const vh_throng *throng)
{
    return throng->overlaps >= throng->most_overlaps;
}

/* Adds what the search yields, and returns how much that was. It gives up in a heap, and above
 * `most`. */
uint32_t vh_take_in(vh_throng *throng, vh_search *search, uint32_t most);
VH_DECLARE_AVX2(vh_take_in);

/* Leaves the VH_MOST_NEIGHBOURS that press most, of more than that. */
void vh_thin_out(vh_throng *throng);
VH_DECLARE_AVX2(vh_thin_out);

#endif
