/* Searches the BVH along a segment. */
#ifndef VOIDHELM_SIM_PHYSICS_BVH_SEARCH_H
#define VOIDHELM_SIM_PHYSICS_BVH_SEARCH_H

#include "shared/simd.h"
#include "sim/state/state.h"

/* Stands in for the squared length of a segment that has none, to avoid a division by zero. */
#define SIM_LEAST_LENGTH_SQUARED 1e-100

typedef struct sim_search sim_search;

/* Finds the bodies that may come within `radius` of a segment in the next `ticks`, the present one
 * included, roughly from the segment's start on. */
struct sim_search {
    vh_vec3 start, span;
    double radius;
    uint32_t ticks;
    double last_share;   /* `visit` may lower it to shorten the segment; below 0 ends the search */
    double least_radius; /* `visit` may raise it to skip smaller bodies */
    void (*visit)(sim_search *search, const sim_sphere *sphere);
    void *context;
};

/* Searches take turns, a step each, so that one runs while the next box of another is fetched. */
enum { SIM_MOST_SEARCHES = 8 };
void vhs_search_bvh(const vh_sim *sim, sim_search *searches, uint32_t count);
VH_DECLARE_AVX2(vhs_search_bvh);

#endif
