/* A tree of boxes over the solid bodies. It has no cell size, so planets among fighters, fleets far
 * apart and any unit of length cost the same. It is fitted a few times a second; in between, a
 * search allows for how far each body can have moved. */
#ifndef VOIDHELM_SIM_TREE_H
#define VOIDHELM_SIM_TREE_H

#include "shared/simd.h"
#include "state.h"

enum { SIM_LEAF_SIZE = 8, SIM_TREE_STACK = 80, SIM_FAN_LEVELS = 3 };
_Static_assert(SIM_FAN == 1 << SIM_FAN_LEVELS, "a fan holds the last of its levels");

static inline double sim_sum_of_sizes(vh_vec3 v)
{
    return fabs(v.x) + fabs(v.y) + fabs(v.z);
}

/* For how many ticks one fitting lasts, and a shot's list of candidates. */
uint32_t vhs_fit_ticks(const vh_sim *sim);
uint32_t vhs_lookahead_ticks(const vh_sim *sim);

/* A speed that the body cannot exceed by itself while anything found from the tree is in use. */
double vhs_speed_bound(const vh_sim *sim, uint32_t body);

/* Fits the tree if that is due, and says whether it did. */
bool vhs_fit_tree(vh_sim *sim);

/* Puts every node's box round its balls, as they are, and then spreads the fans. Both fail only
 * for want of memory. */
bool vhs_fit_boxes(vh_sim *sim);
bool vhs_spread_fans(vh_sim *sim);

typedef struct sim_search sim_search;

/* Finds the bodies that may come within `radius` of a segment in the next `ticks`, the present one
 * included, roughly from the segment's start on. */
struct sim_search {
    vh_vec3 start, span;
    double radius;
    uint32_t ticks;
    /* `visit` may lower the first, below 0 to end the search, and may raise the second. */
    double last_share;
    double least_radius;
    void (*visit)(sim_search *search, const sim_ball *ball);
    void *context;
};

/* Searches take turns, a step each, so that one runs while the next box of another is fetched. */
enum { SIM_MOST_SEARCHES = 8 };
void vhs_search_tree(const vh_sim *sim, sim_search *searches, uint32_t count);
VH_DECLARE_AVX2(vhs_search_tree);

#endif
