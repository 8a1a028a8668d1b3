/* Which guided shot a point-defence weapon fires at. */
#ifndef VH_GUNNERY_POINT_DEFENCE_H
#define VH_GUNNERY_POINT_DEFENCE_H

#include "core/gunnery/solution.h"

/* Returns whether there is one to fire at. If not, the solution's reason says why one in reach is
 * left alone, or is VH_REASON_NONE. */
bool vh_choose_missile(const vh_gun *gun, vh_solution *solution);

/* Called in the serial step for a gun that has fired at a guided shot: chooses again, in case
 * another ship has just taken that one. Returns false if the shot is no longer needed. */
bool vh_settle_interception(vh_world *world, const vh_gun *gun, vh_solution *solution);

/* Whether a point-defence weapon has too little ammunition to spend any on this ship or station. */
bool vh_is_kept_for_missiles(const vh_gun *gun, const vh_entity *target);

#endif
