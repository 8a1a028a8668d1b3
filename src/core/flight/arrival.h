/* From where a ship is to go, to the velocity that it should have now. */
#ifndef VH_FLIGHT_ARRIVAL_H
#define VH_FLIGHT_ARRIVAL_H

#include "core/flight/handling.h"
#include "core/world/intent.h"

/* vh_limit() without its branch, for where a battle makes that hard to predict. */
static inline vh_vec3 vh_limit_evenly(vh_vec3 v, double most)
{
    return vh_scale(v, most / vh_max(vh_length(v), vh_max(most, VH_LEAST_DIVISOR)));
}

void vh_set_course(const vh_ship *ship, const vh_motion *motion, vh_course *course);

#endif
