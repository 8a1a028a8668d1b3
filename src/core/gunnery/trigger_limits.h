/* The last word on a ship's triggers, for weapons with locks, magazines, energy or heat. */
#ifndef VH_GUNNERY_TRIGGER_LIMITS_H
#define VH_GUNNERY_TRIGGER_LIMITS_H

#include "core/world/intent.h"
#include "core/world/ship.h"

/* Keeps up the launchers' locks, and takes back the shots that may not or should not be fired yet.
 * Returns whether that was all of them, in which case it has recorded why. The ship must have fire
 * control. */
bool vh_limit_triggers(const vh_ship *ship, const vh_intent *intent);

#endif
