/* What a ship does in a tick in which it does not decide. */
#ifndef VH_THINK_KEEP_UP_H
#define VH_THINK_KEEP_UP_H

#include "core/world/intent.h"
#include "core/world/ship.h"

/* Keeps what the helm and the guns need of a decision. `course` is null for a station. */
void vh_keep_decision(const vh_ship *ship, const vh_intent *intent, const vh_course *course);

/* Wakes the ship if it is new, or if what it went by has left play. */
void vh_wake_if_stale(const vh_world *world, uint32_t slot);

/* Works the helms and the guns that are due, of up to VH_BATCH ships. */
void vh_keep_up(vh_ship *ships, uint32_t count);

#endif
