/* Decides when a ship boosts, and counts its reserve. */
#ifndef VH_HELM_BOOST_H
#define VH_HELM_BOOST_H

#include "core/world/intent.h"
#include "core/world/ship.h"

/* Runs between navigation and the helm. For a ship that boosts it raises the course's speed, and
 * points `handling` at the boosted figures. */
void vh_work_boost(vh_ship *ship, const vh_intent *intent, vh_course *course);

#endif
