/* Giving up a chase that makes no progress, and knowing when it is worth taking up again. */
#ifndef VH_COMBAT_CHASE_H
#define VH_COMBAT_CHASE_H

#include "core/sense/sight.h"

/* Gives the ship's chase the patience of a new one. */
void vh_begin_chase(const vh_ship *ship);

/* Notes the progress of the chase, on a scan. Returns why the ship gives it up, if it does. */
uint32_t vh_reason_to_give_up(const vh_ship *ship, vh_sighting lock);

/* Notes, on a scan, whether the lock is in a pilot's view. Returns whether it has been out of view
 * for `shake_off_time`; the pilot then takes as long again to find a target. */
bool vh_is_shaken_off(const vh_ship *ship, vh_sighting lock);

/* Whether the enemy is flying away from the ship at speed. */
bool vh_is_running(const vh_ship *ship, const vh_entity *enemy);

/* Whether a ship that has given up a chase leaves this enemy alone. */
bool vh_is_given_up(const vh_ship *ship, vh_sighting enemy);

#endif
