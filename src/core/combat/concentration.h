/* Concentration of fire: how a pilot picks the target that its wing should destroy first. */
#ifndef VH_COMBAT_CONCENTRATION_H
#define VH_COMBAT_CONCENTRATION_H

#include "core/sense/sight.h"

/* Weighs the tracked enemies, `nearest` and `lock`; either may be null. With `large`, only large
 * hulls count. The decision names the best, which may be the lock, or has no reason if none will
 * do. */
vh_decision_record vh_concentrate(const vh_ship *ship, const vh_entity *lock, vh_sighting nearest,
                                  bool large);

/* Whether the best target by score, besides the lock, is sure to be among the tracked enemies. */
bool vh_tracks_best_target(const vh_ship *ship, bool large);

#endif
