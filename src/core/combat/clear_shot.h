/* Moving round the target until what blocks the line of fire, or stands in the blast, is clear. */
#ifndef VH_COMBAT_CLEAR_SHOT_H
#define VH_COMBAT_CLEAR_SHOT_H

#include "core/combat/bearing.h"

/* For a ship whose line is or was blocked. Returns whether it has set the motion. */
bool vh_move_for_clear_shot(const vh_ship *ship, const vh_contact *foe, vh_motion *motion);

#endif
