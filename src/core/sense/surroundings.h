/* A pilot's picture of the ships round it, which all its tactics share. */
#ifndef VH_SENSE_SURROUNDINGS_H
#define VH_SENSE_SURROUNDINGS_H

#include "core/world/pilot.h"
#include "core/world/ship.h"

/* Lists the nearest visible enemies and the nearest ships of its own faction. For a ship that has a
 * pilot, as it begins to decide. Between scans this only starts to load what the pilot remembers.
 */
void vh_look_around(const vh_ship *ship);

static inline bool vh_is_among_many_enemies(const vh_ship *ship)
{
    return ship->pilot->surroundings.enemy_count == VH_MOST_ENEMIES_TRACKED;
}

/* These are null if the ship has left play since the scan. */
static inline const vh_entity *vh_tracked_enemy(const vh_ship *ship, uint32_t index)
{
    return vh_entity_in_play(ship->world, ship->pilot->surroundings.enemies[index]);
}

static inline const vh_entity *vh_tracked_friend(const vh_ship *ship, uint32_t index)
{
    return vh_entity_in_play(ship->world, ship->pilot->surroundings.friends[index]);
}

#endif
