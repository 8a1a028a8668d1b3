/* The broad phase of collisions: lists the bodies that each solid body may touch before the next
 * refit. Of a pair, the smaller lists the larger. In a pile of overlapping ships, both the search
 * and the list are cut short, in favour of what is large and about to be hit. */
#ifndef VOIDHELM_SIM_PHYSICS_NEIGHBOURS_H
#define VOIDHELM_SIM_PHYSICS_NEIGHBOURS_H

#include "shared/simd.h"
#include "sim/physics/shape.h"
#include "sim/state/state.h"

static inline bool sim_lists_pair(double radius, uint32_t body, double other_radius, uint32_t other)
{
    return radius < other_radius || (radius == other_radius && body < other);
}

/* Only ships that started in a pile overlap by half the radius of the thinner one. */
static inline bool sim_overlap_deeply(const vh_sim *sim, uint32_t one, uint32_t other,
                                      double distance_squared)
{
    const double deep_overlap = 0.5;
    double deep = sim_contact_distance(sim, one, other, -deep_overlap);
    return distance_squared < deep * deep;
}

/* Empties the list except for contacts still in progress, which must not deal their damage again.
 */
static inline void sim_keep_touching(const vh_sim *sim, uint32_t body, sim_neighbours *list)
{
    uint8_t kept = 0;
    for (uint32_t i = 0; list->touching >> i; i++) {
        if ((list->touching >> i & 1) && sim_is_solid(sim, list->bodies[i]) &&
            sim_lists_pair(sim_bounding_radius(sim, body), body,
                           sim_bounding_radius(sim, list->bodies[i]), list->bodies[i]))
            list->bodies[kept++] = list->bodies[i];
    }
    list->count = kept;
    list->touching = (uint8_t)((1U << kept) - 1);
}

/* Fills the lists of the bodies in the leaves among BVH nodes `begin` to `end`. */
void vhs_find_neighbours(vh_sim *sim, uint32_t begin, uint32_t end);
VH_DECLARE_AVX2(vhs_find_neighbours);

#endif
