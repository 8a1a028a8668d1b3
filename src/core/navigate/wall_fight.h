/* Fits a fighting style's motion to the walls round the ship. */
#ifndef VH_NAVIGATE_WALL_FIGHT_H
#define VH_NAVIGATE_WALL_FIGHT_H

#include "core/world/intent.h"
#include "core/world/ship.h"

/* While a box hides the foe, the motion becomes a way to the foe. Returns true if the foe is in
 * reach and in the clear but a box blocks the motion, which then needs no route. */
bool vh_fight_among_walls(const vh_ship *ship, vh_intent *intent);

#endif
