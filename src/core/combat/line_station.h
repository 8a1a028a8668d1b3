/* How a capital keeps its place among its friends. */
#ifndef VH_COMBAT_LINE_STATION_H
#define VH_COMBAT_LINE_STATION_H

#include "core/sense/contact.h"
#include "core/world/pilot.h"

/* Whether this is a large hull in the same fight. It may be null. */
bool vh_is_large_and_near(const vh_ship *ship, const vh_entity *other);

/* From -1 to 1: how surely the line is turning to the right of the enemy. */
double vh_lean_of_line(const vh_ship *ship, const vh_contact *enemy);

/* Sets `line.ahead`, and returns the factor on the ship's pace that takes it to its interval astern
 * of that friend. `along` is its way round the enemy. */
double vh_keep_station(const vh_ship *ship, vh_vec3 along);

/* A ship whose guns all face forward fights in line abreast, not in line ahead. */
static inline bool vh_fights_abreast(const vh_ship *ship)
{
    return ship->pilot->line.fore <= 0 && ship->pilot->line.aft < VH_PI / 4;
}

/* The middle of the ship and the capitals of its side that it keeps track of. */
vh_vec3 vh_middle_of_line(const vh_ship *ship);

/* The nearest velocity that keeps the interval to each friend. */
vh_vec3 vh_give_room(const vh_ship *ship, const vh_contact *enemy, vh_vec3 velocity);

#endif
