/* Keeping out of gravity wells that a ship could not climb out of. All need `ship->forces`. */
#ifndef VH_NAVIGATE_WELLS_H
#define VH_NAVIGATE_WELLS_H

#include "core/flight/thrust.h"
#include "core/world/intent.h"

/* Before routing: leads the motion round such a well, and refuses a goal in one. */
void vh_go_round_wells(const vh_ship *ship, vh_motion *motion);

/* After avoidance: holds the course to a speed toward each that the ship can still shed. */
void vh_keep_from_wells(const vh_ship *ship, vh_course *course);

#endif
