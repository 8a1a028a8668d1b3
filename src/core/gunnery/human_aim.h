/* How a pilot's aim differs from a perfect one: it comes late, it wanders, and at its best it
 * allows for a target's acceleration. */
#ifndef VH_GUNNERY_HUMAN_AIM_H
#define VH_GUNNERY_HUMAN_AIM_H

#include "core/combat/bearing.h"
#include "core/gunnery/solution.h"

/* Guns that the host fires are a player's, and point defence is automatic. */
static inline bool vh_is_aimed_by_pilot(const vh_gun *gun, const vh_solution *solution)
{
    return gun->ship->pilot && solution->target && !(gun->ship->self->flags & VH_HOST_FIRES);
}

/* Moves a perfect lead on the solution's quarry to where the pilot aims, and sets `may_miss`. */
void vh_aim_as_pilot(const vh_gun *gun, vh_solution *solution, vh_lead *lead);

/* From when the pilot can fire this gun at a target. Ask before the mount takes that target. */
double vh_aim_ready_time(const vh_gun *gun, const vh_entity *target);

#endif
