/* Flying so that a launcher with a `lock_time` gets its lock. The ship must have fire control. */
#ifndef VH_COMBAT_HOLDING_LOCK_H
#define VH_COMBAT_HOLDING_LOCK_H

#include "core/combat/bearing.h"

/* Lowers the motion's `cruise`, so that the ship will not be on top of its foe before it has a
 * lock. While a lock builds up, it also sets the whole motion in place of the style, and returns
 * true. */
bool vh_fly_for_lock(const vh_ship *ship, const vh_contact *foe, vh_motion *motion);

#endif
