/* How much a ship wants a target. A score is a distance, and the lowest wins: it is the range,
 * stretched by whatever makes the target less worth having. No score is below its range, so a
 * search can stop at the distance of the best score so far. Priorities therefore enter it as shares
 * of the greatest: see vh_priority_share(). */
#ifndef VH_COMBAT_TARGET_SCORE_H
#define VH_COMBAT_TARGET_SCORE_H

#include "core/sense/sight.h"
#include "core/world/priorities.h"

/* VH_ENDLESS for a target that the ship does not want at all. */
double vh_target_score(const vh_ship *ship, vh_sighting enemy);

/* If weights are why the ship is about to lock `why.subject`, and not its old lock or the nearest
 * enemy, this returns a decision that says so. Otherwise it returns `why`. */
vh_decision_record vh_credit_priority(const vh_ship *ship, vh_decision_record why);

/* To whom a lock of its own on this ship would give up its place. */
vh_yielding vh_yielding_on(const vh_ship *ship, const vh_entity *target);

/* Whether it leaves small craft alone unless they come close. */
static inline bool vh_hunts_large_hulls(const vh_ship *ship)
{
    uint32_t pursuit = ship->spec->pursuit_class;
    return (pursuit == VH_PURSUIT_CAPITAL || pursuit == VH_PURSUIT_BOMBER) && !ship->spec->drone &&
           !ship->mind->hunts_by_order && ship->settings->pursuit_classes;
}

#endif
