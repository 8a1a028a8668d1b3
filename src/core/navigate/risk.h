/* How near a path comes to the bodies that a ship dodges. */
#ifndef VH_NAVIGATE_RISK_H
#define VH_NAVIGATE_RISK_H

#include "core/navigate/trajectory.h"

typedef struct vh_collider {
    const vh_neighbour *body;
    double near; /* between centres or spines: no nearer than this costs nothing */
    float offset[3], drift[3], sifted; /* roughly; the last is the square of a wider `near` */
} vh_collider;

typedef struct vh_colliders {
    const vh_neighbourhood *nearby;
    double step; /* of the paths, in seconds */
    uint32_t count;
    uint8_t order[VH_MOST_NEIGHBOURS];
    vh_collider all[VH_MOST_NEIGHBOURS];
} vh_colliders;

void vh_list_colliders(const vh_neighbourhood *nearby, const vh_helm_model *model,
                       vh_colliders *colliders);
VH_DECLARE_AVX2(vh_list_colliders);

typedef struct vh_risk {
    double cost;                /* 0 if it keeps its margins; about 1 is as bad as having to stop */
    const vh_neighbour *threat; /* the worst; or null */
    double seconds;             /* until it first comes too near to that */
} vh_risk;

/* Gives up once the cost is `enough`. The rival that got it there is tried first from then on,
 * since it is likely to spoil the next path too. */
vh_risk vh_risk_of(vh_colliders *colliders, const vh_trajectory *path, double enough);
VH_DECLARE_AVX2(vh_risk_of);

#endif
