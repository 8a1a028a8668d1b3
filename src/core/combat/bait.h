/* Telling a target that only lures the pilot on from one that it is catching. */
#ifndef VH_COMBAT_BAIT_H
#define VH_COMBAT_BAIT_H

#include "core/sense/sight.h"
#include "core/world/pilot.h"

/* Notes, on a scan, whether the lock is keeping out of reach. */
void vh_watch_for_bait(const vh_ship *ship, vh_sighting lock);

/* If the lock is bait, the decision names an enemy that is shooting; else it has no reason. */
vh_decision_record vh_leave_bait(const vh_ship *ship, const vh_entity *lock);

/* Whether the pilot has seen through this enemy, which is still out of reach. */
static inline bool vh_is_bait(const vh_ship *ship, vh_sighting enemy)
{
    return ship->pilot && ship->pilot->teamwork.bait == enemy.entity->id &&
           ship->now < ship->pilot->teamwork.bait_until && enemy.range > ship->mind->arms.reach;
}

#endif
