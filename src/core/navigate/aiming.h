/* Sharing the bow between the guns and a force that needs the engine. All need `ship->forces`. */
#ifndef VH_NAVIGATE_AIMING_H
#define VH_NAVIGATE_AIMING_H

#include "core/flight/thrust.h"
#include "core/world/intent.h"

/* Before routing: a ship that would fall far while it aimed makes for a place level with its foe,
 * or under it, from which the turn is shorter. */
void vh_place_to_aim(const vh_ship *ship, vh_intent *intent);

/* Last of all: tells the helm whether it may spare the bow, and whether the path still curves. */
void vh_brief_helm(const vh_ship *ship, const vh_intent *intent, vh_course *course);

#endif
