/* The serial step that shares a goal out among the ships that are sent to it. */
#ifndef VH_NAVIGATE_SPOTS_H
#define VH_NAVIGATE_SPOTS_H

#include "core/world/world.h"

/* Answers the ships that have asked for a spot in this tick, within a budget of work. Those that
 * are left ask again. */
void vh_assign_spots(vh_world *world);

#endif
