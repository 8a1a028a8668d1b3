/* The choices that the style broadside makes at the start of each manoeuvre. */
#ifndef VH_COMBAT_BROADSIDE_STATION_H
#define VH_COMBAT_BROADSIDE_STATION_H

#include "core/sense/contact.h"

/* Whether the ship can travel round its target with its guns bearing. */
bool vh_can_circle(const vh_ship *ship);

/* An obstacle within the circle that the ship would fly round a slow foe, and that is larger than
 * the ship or has blocked its fire; or null. */
const vh_entity *vh_obstacle_to_circling(const vh_ship *ship, const vh_contact *foe);

/* The flank that it must present; VH_SIDE_NONE if it has a choice. */
uint32_t vh_forced_flank(const vh_ship *ship);

/* The range within which both the presented flank's aiming gun and most of the damage reach. */
double vh_broadside_reach(const vh_ship *ship);

void vh_choose_station(const vh_ship *ship, const vh_contact *foe);

/* Changes to the station toward which the foe is moving, so that the two will run side by side.
 * Returns whether it has changed. */
bool vh_take_foes_way(const vh_ship *ship, const vh_contact *foe);

void vh_plan_juke(const vh_ship *ship, const vh_entity *foe, double mastery);

#endif
