/* What the searches of the tree's fans share. */
#ifndef VOIDHELM_SIM_FAN_STACK_H
#define VOIDHELM_SIM_FAN_STACK_H

#include "shared/simd_float.h"
#include "tree.h"

/* Fans are in single precision, so every test allows for this share of the lengths in it. */
#define SIM_ROUNDING 1e-6

enum { SIM_FAN_STACK = (SIM_FAN - 1) * (SIM_TREE_STACK / SIM_FAN_LEVELS + 2) + SIM_FAN };
_Static_assert((int)SIM_FAN == (int)VHF_RUN, "a fan is tested as one run");

typedef struct sim_waiting {
    uint32_t link, balls; /* as in a fan */
    float distance;       /* in the search's own measure */
} sim_waiting;

/* Stacks the boxes that have a bit in `chosen`, the nearest last, and asks for what is in them. */
VH_INLINE uint32_t sim_stack_boxes(const sim_tree *tree, const sim_fan *fan, uint32_t chosen,
                                   const float *distances, sim_waiting *stack)
{
    float least = HUGE_VALF;
    uint32_t count = 0, nearest = 0;
    for (; chosen; chosen &= chosen - 1) {
        uint32_t lane = vh_lowest_bit(chosen), link = fan->links[lane];
        const void *choices[] = {tree->balls.items, tree->fans.items};
        const size_t offsets[] = {link * sizeof(sim_ball), link * sizeof(sim_fan)};
        bool is_fan = fan->balls[lane] == 0;
        vh_fetch_ahead((const char *)choices[is_fan] + offsets[is_fan], sizeof(sim_fan), 0);
        nearest = distances[lane] < least ? count : nearest;
        least = distances[lane] < least ? distances[lane] : least;
        stack[count++] = (sim_waiting){link, fan->balls[lane], distances[lane]};
    }
    if (count > 1) {
        sim_waiting held = stack[nearest];
        stack[nearest] = stack[count - 1];
        stack[count - 1] = held;
    }
    return count;
}

#endif
