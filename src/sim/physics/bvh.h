/* A bounding volume hierarchy (BVH) over the solid bodies. It has no cell size, so planets among
 * fighters, fleets far apart and any unit of length cost the same. It is refitted a few times a
 * second; in between, a search allows for how far each body can have moved. */
#ifndef VOIDHELM_SIM_PHYSICS_BVH_H
#define VOIDHELM_SIM_PHYSICS_BVH_H

#include "sim/state/state.h"

enum { SIM_LEAF_SIZE = 8, SIM_BVH_STACK = 80, SIM_WIDE_LEVELS = 3 };
_Static_assert(SIM_NODE_WIDTH == 1 << SIM_WIDE_LEVELS, "a wide node holds the last of its levels");

static inline double sim_manhattan_length(vh_vec3 v)
{
    return fabs(v.x) + fabs(v.y) + fabs(v.z);
}

/* The ticks between refits, and the ticks that a shot's list of candidates covers. */
uint32_t vhs_fit_ticks(const vh_sim *sim);
uint32_t vhs_lookahead_ticks(const vh_sim *sim);

/* A speed may pass its bound by this factor, which covers rounding. */
#define SIM_SPEED_TOLERANCE (1 + 1e-6)

/* A bound that was passed is raised to this multiple of the speed, so that rebuilds stay rare. */
#define SIM_SPEED_HEADROOM 2

/* A speed that the body cannot exceed by itself while anything found from the tree is in use. */
double vhs_speed_bound(const vh_sim *sim, uint32_t body);

/* Refits or rebuilds the tree if that is due, and says whether it did. */
bool vhs_update_bvh(vh_sim *sim);

/* Recomputes every node's box from its spheres, and the wide nodes. False if out of memory. */
bool vhs_fit_boxes(vh_sim *sim);

#endif
