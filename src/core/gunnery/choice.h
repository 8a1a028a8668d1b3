/* What each hardpoint fires at. */
#ifndef VH_GUNNERY_CHOICE_H
#define VH_GUNNERY_CHOICE_H

#include "core/gunnery/solution.h"
#include "core/world/intent.h"

/* Keeps `mind->nearest` up to date, if any weapon may fire at targets of opportunity. */
void vh_watch_for_opportunities(const vh_ship *ship, const vh_intent *intent);

/* Solves for the first target at which the hardpoint has a clear shot that is worth firing. With
 * none, the solution's reason says why not, or is VH_REASON_NONE if there is nothing to fire at. */
void vh_choose_gun_target(const vh_gun *gun, const vh_intent *intent, vh_solution *solution);

#endif
