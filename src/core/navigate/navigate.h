/* The stage that turns a motion into a course that hits nothing. */
#ifndef VH_NAVIGATE_NAVIGATE_H
#define VH_NAVIGATE_NAVIGATE_H

#include "core/world/intent.h"
#include "core/world/ship.h"

void vh_navigate(const vh_ship *ship, vh_intent *intent, vh_course *course);

#endif
