/* Meeting another ship where walls leave no room to swerve. */
#ifndef VH_NAVIGATE_NARROWS_H
#define VH_NAVIGATE_NARROWS_H

#include "core/navigate/obstacles.h"
#include "core/world/ship.h"

/* The nearest ship that comes head-on along a wall or through a door; or null. */
const vh_entity *vh_oncoming_in_narrows(const vh_ship *ship);

/* The run that the ship may use to stop, if the other has to stop too. It is never zero: the two
 * creep on until avoidance holds them, and one backs off if they cannot pass. */
double vh_room_before_meeting(const vh_ship *ship, const vh_entity *other);

#endif
