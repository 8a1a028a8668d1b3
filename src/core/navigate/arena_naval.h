/* Turns a naval ship away from the edge of the arena in time. */
#ifndef VH_NAVIGATE_ARENA_NAVAL_H
#define VH_NAVIGATE_ARENA_NAVAL_H

#include "core/world/arena.h"
#include "core/world/intent.h"
#include "core/world/ship.h"

/* Returns whether it had to. */
bool vh_turn_from_edge(const vh_ship *ship, vh_region region, vh_course *course);

#endif
