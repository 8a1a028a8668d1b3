/* What priorities mean to one gun: those of its ship, times those of its weapon. */
#ifndef VH_GUNNERY_GUN_PRIORITIES_H
#define VH_GUNNERY_GUN_PRIORITIES_H

#include "core/gunnery/solution.h"
#include "core/world/intent.h"
#include "core/world/priorities.h"

/* Whether enemies may differ in weight to this gun. */
static inline bool vh_gun_has_priorities(const vh_gun *gun)
{
    return vh_has_priorities(gun->ship) ||
           vh_weapon_has_priorities(gun->ship->world, gun->hardpoint->def.weapon);
}

/* The range as the gun counts it, which is never less; VH_ENDLESS for a target that it spares. */
double vh_range_to_gun(const vh_gun *gun, const vh_entity *target, double range);

/* Whether the gun leaves the target alone, given what the order names. */
bool vh_gun_spares(const vh_gun *gun, const vh_intent *intent, const vh_entity *target);

/* Whether the weapon's own priorities may take the gun off the ship's foe. */
bool vh_may_leave_foe(const vh_gun *gun, const vh_intent *intent);

/* Whether the weapon gives the enemy more weight than the foe, and it then counts as the nearer. */
bool vh_gun_prefers(const vh_gun *gun, const vh_entity *enemy, const vh_entity *foe);

/* Whether it compares all its targets now, instead of keeping to its last. */
bool vh_is_time_to_weigh(const vh_gun *gun);

#endif
