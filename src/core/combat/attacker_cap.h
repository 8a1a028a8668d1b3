/* How many attackers a target takes from pilots, whose cap follows what a kill needs unless
 * `max_attackers` was given. */
#ifndef VH_COMBAT_ATTACKER_CAP_H
#define VH_COMBAT_ATTACKER_CAP_H

#include "core/sense/firepower.h"
#include "core/sense/sight.h"

/* Whether `max_attackers` was given for the ship's side or for the target. */
bool vh_is_cap_given(const vh_ship *ship, const vh_entity *target);

/* Whether the cap that this ship goes by, on this target, is what a kill needs. So it is for a
 * pilot that concentrates, and for one that is finishing off the last few enemies. */
bool vh_is_capped_by_need(const vh_ship *ship, const vh_entity *target);

/* Whether the target has no place for this ship, by whichever cap applies. */
bool vh_has_enough_attackers(const vh_ship *ship, const vh_entity *target);

/* Whether a pilot may lock a ship from its list of enemies, which can be some ticks old. */
bool vh_may_take(const vh_ship *ship, vh_sighting enemy);

/* The seconds in which an armed ship can turn to a new target and fire once. */
double vh_quickest_kill(const vh_ship *ship);

/* A ship's firepower with its hull turned at its best, and every gun in range. */
static inline double vh_full_firepower(const vh_ship *ship, const vh_entity *shooter)
{
    return vh_best_firepower(ship, shooter, vh_half_width(shooter));
}

#endif
