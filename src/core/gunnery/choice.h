/* What each hardpoint fires at. */
#ifndef VH_GUNNERY_CHOICE_H
#define VH_GUNNERY_CHOICE_H

#include "core/gunnery/solution.h"
#include "core/world/intent.h"

/* Keeps `mind->nearest` up to date, if any weapon may fire in passing. */
void vh_watch_for_opportunities(const vh_ship *ship, const vh_intent *intent);

/* The first thing that the hardpoint can fire at; else why it cannot fire at the foe; else a
 * solution with no reason. */
void vh_choose_gun_target(const vh_gun *gun, const vh_intent *intent, vh_solution *solution);

#endif
