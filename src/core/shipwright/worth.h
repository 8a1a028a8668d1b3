/* What a part is worth to a strategy, wherever it goes. */
#ifndef VH_SHIPWRIGHT_WORTH_H
#define VH_SHIPWRIGHT_WORTH_H

#include "core/shipwright/shipwright.h"

/* Thrust, damage a second, range, armour and cells: in the order of their VH_MOTIVE_*. */
enum { VH_QUANTITIES = 5 };

typedef struct vh_preferences {
    double weight[VH_QUANTITIES];
    double unit[VH_QUANTITIES];  /* the least that a part of the catalogue has, other than none */
    double total[VH_QUANTITIES]; /* of the ship, in those units */
} vh_preferences;

typedef struct vh_worth {
    double sum;
    double largest;  /* of its terms, */
    uint32_t motive; /* and which that is */
} vh_worth;

vh_preferences vh_preferences_of(const vh_strategy *strategy, const vh_slots *kinds,
                                 const vh_layout *layout);
vh_worth vh_worth_of(const vh_preferences *preferences, const vh_part *part);

#endif
