/* The bodies that each solid body may touch. Of a pair, the smaller lists the larger. */
#ifndef VOIDHELM_SIM_NEIGHBOURS_H
#define VOIDHELM_SIM_NEIGHBOURS_H

#include "shared/simd.h"
#include "state.h"

static inline bool sim_lists_pair(double radius, uint32_t body, double other_radius, uint32_t other)
{
    return radius < other_radius || (radius == other_radius && body < other);
}

static inline double sim_bounding_radius(const vh_sim *sim, uint32_t body)
{
    return sim->sweeps.items[body].radius + sim->sweeps.items[body].half_length;
}

/* Only ships that started in a heap lie this deep in each other. */
static inline bool sim_lie_deep(const sim_sweep *one, const sim_sweep *other,
                                double distance_squared)
{
    double deep = one->radius + other->radius - 0.5 * vh_min(one->radius, other->radius);
    return distance_squared < deep * deep;
}

/* Keeps the contacts that last, so that they do not begin again. */
static inline void sim_keep_touching(const vh_sim *sim, uint32_t body, sim_neighbours *list)
{
    uint8_t kept = 0;
    for (uint32_t i = 0; list->touching >> i; i++) {
        if ((list->touching >> i & 1) && sim->sweeps.items[list->bodies[i]].radius > 0 &&
            sim_lists_pair(sim_bounding_radius(sim, body), body,
                           sim_bounding_radius(sim, list->bodies[i]), list->bodies[i]))
            list->bodies[kept++] = list->bodies[i];
    }
    list->count = kept;
    list->touching = (uint8_t)((1U << kept) - 1);
}

/* For the balls in the leaves among those nodes of the tree. */
void vhs_find_neighbours(vh_sim *sim, uint32_t begin, uint32_t end);
VH_DECLARE_AVX2(vhs_find_neighbours);

#endif
