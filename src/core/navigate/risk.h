/* How near a path comes to the bodies that a ship dodges. */
#ifndef VH_NAVIGATE_RISK_H
#define VH_NAVIGATE_RISK_H

#include "core/navigate/dodge_path.h"

typedef struct vh_rival {
    const vh_neighbour *body;
    double near; /* between centres or spines: no nearer than this costs nothing */
    float offset[3], drift[3], sifted; /* roughly; the last is the square of a wider `near` */
} vh_rival;

typedef struct vh_rivals {
    const vh_look *look;
    double step; /* of the paths, in seconds */
    uint32_t count;
    uint8_t order[VH_MOST_NEIGHBOURS];
    vh_rival all[VH_MOST_NEIGHBOURS];
} vh_rivals;

void vh_list_rivals(const vh_look *look, const vh_helm_model *model, vh_rivals *rivals);
VH_DECLARE_AVX2(vh_list_rivals);

typedef struct vh_risk {
    double cost;                /* 0 if it keeps its margins; about 1 is as bad as having to stop */
    const vh_neighbour *threat; /* the worst; or null */
    double seconds;             /* until it first comes too near to that */
} vh_risk;

/* Gives up once the cost is `enough`. The rival that got it there is tried first from then on,
 * since it is likely to spoil the next path too. */
vh_risk vh_risk_of(vh_rivals *rivals, const vh_path *path, double enough);
VH_DECLARE_AVX2(vh_risk_of);

#endif
