/* What a ship does when it would fight, but has no lock: wait in reserve, or go and look. */
#ifndef VH_COMBAT_STANDBY_H
#define VH_COMBAT_STANDBY_H

#include "core/sense/contact.h"
#include "core/sense/sight.h"

/* Returns whether it has set the motion. */
bool vh_stand_by(const vh_ship *ship, vh_motion *motion);

/* Whether a reserve leaves this open target to the reserves that wait nearer to it. */
bool vh_yields_to_front(const vh_ship *ship, vh_sighting open);

#endif
