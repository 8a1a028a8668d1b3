/* Fits a fighting style's motion to the walls round the ship. */
#ifndef VH_NAVIGATE_WALL_FIGHT_H
#define VH_NAVIGATE_WALL_FIGHT_H

#include "core/world/intent.h"
#include "core/world/ship.h"

/* While a box hides the foe, the motion becomes a way to the foe. Returns true if the foe is in
 * reach and in the clear but a box blocks the motion, which then needs no route. */
bool vh_fight_among_walls(const vh_ship *ship, vh_intent *intent);

/* In a fight or a formation a ship's wanted velocity changes between two checks of the traffic,
 * and it may put up with another for the sake of its aim. So in every tick, both are kept to what
 * it can shed before a wall. */
void vh_keep_off_walls(const vh_ship *ship, const vh_intent *intent, vh_course *course);

#endif
