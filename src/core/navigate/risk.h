/* Scores a predicted trajectory by how near it comes to the bodies that a ship avoids. */
#ifndef VH_NAVIGATE_RISK_H
#define VH_NAVIGATE_RISK_H

#include "core/navigate/trajectory.h"

typedef struct vh_collider {
    const vh_neighbour *body;
    double near; /* the distance between centres or spines below which there is a cost */
                 /* For the broad phase, in single precision. */
    float offset[3], drift[3]; /* its place now, and its movement in one step */
    float squared_reach;       /* the square of a distance that is safely above `near` */
} vh_collider;

typedef struct vh_colliders {
    const vh_neighbourhood *nearby;
    double step; /* of the paths, in seconds */
    uint32_t count;
    uint8_t order[VH_MOST_NEIGHBOURS]; /* in which to test them */
    vh_collider all[VH_MOST_NEIGHBOURS];
} vh_colliders;

/* Prepares the neighbours that must be avoided, for any number of calls to vh_risk_of(). */
void vh_list_colliders(const vh_neighbourhood *nearby, const vh_helm_model *model,
                       vh_colliders *colliders);
VH_DECLARE_AVX2(vh_list_colliders);

typedef struct vh_risk {
    double cost;                /* 0 if it keeps its margins; about 1 is as bad as having to stop */
    const vh_neighbour *threat; /* the worst; or null */
    double seconds;             /* until it first comes too near to that */
} vh_risk;

/* Stops once the cost reaches `enough`. The collider that got it there is tested first from then
 * on, since it is likely to rule out the next trajectory too. */
vh_risk vh_risk_of(vh_colliders *colliders, const vh_trajectory *path, double enough);
VH_DECLARE_AVX2(vh_risk_of);

#endif
