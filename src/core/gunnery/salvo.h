/* Holding guided shots until friends can launch theirs too, so that together they swamp the
 * target's point defence. */
#ifndef VH_GUNNERY_SALVO_H
#define VH_GUNNERY_SALVO_H

#include "core/gunnery/solution.h"

/* How many such guided shots the target's own point defence can stop, of those that come together.
 */
double vh_shots_stopped_by(const vh_ship *ship, const vh_entity *target, const vh_weapon_def *shot);

/* For a launcher that could fire along this solution now. */
bool vh_awaits_salvo(const vh_gun *gun, const vh_solution *solution);

#endif
