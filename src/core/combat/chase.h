/* Giving up a chase that makes no progress, and knowing when it is worth taking up again. */
#ifndef VH_COMBAT_CHASE_H
#define VH_COMBAT_CHASE_H

#include "core/sense/sight.h"

/* Gives the ship's chase the patience of a new one. */
void vh_begin_chase(const vh_ship *ship);

/* Notes the progress of the chase, on a scan. Returns whether the ship gives it up. */
bool vh_gives_up_chase(const vh_ship *ship, vh_sighting lock);

/* Whether a ship that has given up a chase leaves this enemy alone. */
bool vh_is_given_up(const vh_ship *ship, vh_sighting enemy);

#endif
