/* The stack of nodes that a search of the BVH has yet to visit. */
#ifndef VOIDHELM_SIM_PHYSICS_BVH_STACK_H
#define VOIDHELM_SIM_PHYSICS_BVH_STACK_H

#include "shared/simd.h"
#include "shared/simd_float.h"
#include "sim/physics/bvh.h"
#include "sim/state/state.h"

/* Wide nodes hold floats, so each test has a margin of this share of the lengths in it. */
#define SIM_ROUNDING 1e-6

enum {
    SIM_SEARCH_STACK = (SIM_NODE_WIDTH - 1) * (SIM_BVH_STACK / SIM_WIDE_LEVELS + 2) + SIM_NODE_WIDTH
};
_Static_assert((int)SIM_NODE_WIDTH == (int)VHF_BLOCK, "a wide node is tested as one run");

typedef struct sim_stack_entry {
    uint32_t link, spheres; /* as in a wide node */
    float distance;         /* in the search's own measure */
} sim_stack_entry;

/* Stacks the boxes that have a bit in `chosen`, the nearest last, and prefetches their contents. */
VH_INLINE uint32_t sim_stack_boxes(const sim_bvh *tree, const sim_wide_node *wide, uint32_t chosen,
                                   const float *distances, sim_stack_entry *stack)
{
    float least = HUGE_VALF;
    uint32_t count = 0, nearest = 0;
    for (; chosen; chosen &= chosen - 1) {
        uint32_t lane = vh_lowest_bit(chosen), link = wide->links[lane];
        const void *choices[] = {tree->spheres.at, tree->wide_nodes.at};
        const size_t offsets[] = {link * sizeof(sim_sphere), link * sizeof(sim_wide_node)};
        bool is_wide_node = wide->spheres[lane] == 0;
        vh_fetch_ahead((const char *)choices[is_wide_node] + offsets[is_wide_node],
                       sizeof(sim_wide_node), 0);
        nearest = distances[lane] < least ? count : nearest;
        least = distances[lane] < least ? distances[lane] : least;
        stack[count++] = (sim_stack_entry){link, wide->spheres[lane], distances[lane]};
    }
    if (count > 1) {
        sim_stack_entry held = stack[nearest];
        stack[nearest] = stack[count - 1];
        stack[count - 1] = held;
    }
    return count;
}

#endif
