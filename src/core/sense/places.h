/* Finding objects. A ship has a chart, so it knows of them without seeing them. */
#ifndef VH_SENSE_PLACES_H
#define VH_SENSE_PLACES_H

#include "core/world/ship.h"

typedef bool vh_place_fn(const vh_ship *ship, const vh_entity *object);

/* `kinds` holds 1 << VH_OBJECT_* for each. A null `suits` takes any. Null if there is none. */
const vh_entity *vh_nearest_object(const vh_ship *ship, uint32_t kinds, double reach,
                                   vh_place_fn *suits);

/* The same by VH_CATEGORY_*. */
const vh_entity *vh_nearest_in_category(const vh_ship *ship, uint64_t categories, double reach,
                                        vh_place_fn *suits);

#endif
