/* How an inertial hull flies a dogfight. */
#ifndef VH_COMBAT_DOGFIGHT_INERTIAL_H
#define VH_COMBAT_DOGFIGHT_INERTIAL_H

#include "core/sense/contact.h"

void vh_dogfight_inertial(const vh_ship *ship, const vh_contact *foe, vh_motion *motion);

#endif
