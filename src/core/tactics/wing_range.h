/* How inertial fighters of one wing choose their range: whoever is outgunned backs away with its
 * guns on, and draws its chasers past the rest. */
#ifndef VH_TACTICS_WING_RANGE_H
#define VH_TACTICS_WING_RANGE_H

#include "core/sense/contact.h"

/* For a ship in a dogfight. `wingman` may be null. Returns whether it has set the motion. */
bool vh_keep_wing_range(const vh_ship *ship, const vh_contact *foe, const vh_entity *wingman,
                        vh_motion *motion);

#endif
