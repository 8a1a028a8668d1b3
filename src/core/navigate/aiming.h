/* Sharing the bow between the guns and a force that needs the engine. All need `ship->forces`. */
#ifndef VH_NAVIGATE_AIMING_H
#define VH_NAVIGATE_AIMING_H

#include "core/flight/thrust.h"
#include "core/world/intent.h"

/* Before routing: a ship that would fall too far while it aimed makes for a place under its foe,
 * where it can hover and fire at once. */
void vh_get_under_foe(const vh_ship *ship, vh_intent *intent);

/* Last of all: tells the helm whether it may spare the bow, and whether the path still curves. */
void vh_brief_helm(const vh_ship *ship, const vh_intent *intent, vh_course *course);

#endif
