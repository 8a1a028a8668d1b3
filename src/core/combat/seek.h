/* Searching for a target, for a ship that picks its own. */
#ifndef VH_COMBAT_SEEK_H
#define VH_COMBAT_SEEK_H

#include "core/sense/sight.h"

/* Proposes a better lock than `lock`, which may be null. If every target is full, it may put the
 * ship on standby. */
void vh_seek(const vh_ship *ship, const vh_entity *lock);

/* Sends the ship to look at `memory->last_seen`. */
void vh_begin_search(const vh_ship *ship, vh_id quarry);

#endif
