/* Flies a ship that cannot stop. */
#ifndef VH_NAVIGATE_JET_H
#define VH_NAVIGATE_JET_H

#include "core/flight/jet.h"
#include "core/world/intent.h"

/* Before routing: replaces a motion that needs a stop with a circle, a pass or a landing. */
void vh_plan_jet(const vh_ship *ship, vh_intent *intent);

/* In place of vh_set_course(). */
void vh_set_jet_course(const vh_ship *ship, const vh_motion *motion, vh_course *course);

/* Makes a course one that the jet can fly, and says what it will really do. */
void vh_keep_flying(const vh_ship *ship, vh_course *course);

#endif
