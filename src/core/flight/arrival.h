/* From where a ship is to go, to the velocity that it should have now. */
#ifndef VH_FLIGHT_ARRIVAL_H
#define VH_FLIGHT_ARRIVAL_H

#include "core/flight/handling.h"
#include "core/world/intent.h"

void vh_set_course(const vh_ship *ship, const vh_motion *motion, vh_course *course);

#endif
