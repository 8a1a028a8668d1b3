/* Seeing who is on whose tail, and taking a friend's chaser. */
#ifndef VH_COMBAT_CHASERS_H
#define VH_COMBAT_CHASERS_H

#include "core/sense/sight.h"

/* Whether one small craft is behind another, with its guns on it or nearly so. */
bool vh_is_chasing(const vh_ship *ship, const vh_entity *chaser, const vh_entity *chased);

/* The nearest of the pilot's tracked friends that this enemy is chasing; or null. */
const vh_entity *vh_friend_chased_by(const vh_ship *ship, const vh_entity *enemy);

/* Names a friend's chaser that is worth leaving `lock` for, which may be null or the chaser itself.
 * With none, the decision has no reason. */
vh_decision_record vh_cover_friend(const vh_ship *ship, const vh_entity *lock);

#endif
