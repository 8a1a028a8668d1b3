/* What a ship lacks before it works at all, whatever its builder likes. A lack is 0 once it is met
 * and about 1 for each thing that the ship cannot do. */
#ifndef VH_SHIPWRIGHT_NEEDS_H
#define VH_SHIPWRIGHT_NEEDS_H

#include "core/shipwright/site.h"

/* Lengths are in cells. */
typedef struct vh_needs {
    const vh_layout *layout;
    double mass;
    double wheel;          /* the torque of all reaction wheels */
    vh_vec3 moment;        /* of mass, about the cell 0, 0 */
    double thrust, torque; /* the least with which a ship of this mass handles well */
    uint32_t engine_count, weapon_count;
    uint16_t engines[VH_MAX_PARTS]; /* indices in the layout */
} vh_needs;

void vh_assess_needs(vh_needs *needs, const vh_slots *kinds, const vh_layout *layout);

/* To travel without spinning, and to turn each way; a ship that can do those can stop. `added` may
 * be null in all three. */
double vh_lack_of_handling(const vh_needs *needs, const vh_positioned_part *added);
double vh_lack_of_arms(const vh_needs *needs, const vh_part *added);

/* A ship needs weapons and engines in proportion. This is how many parts it is off by. */
double vh_imbalance(const vh_needs *needs, const vh_part *added);

#endif
