/* Turning a strong side of the shield to the enemy. A ship does so only when the side under fire is
 * nearly down, and a turn gains more shield than it costs in hits taken with its guns off. */
#ifndef VH_COMBAT_STRONG_SIDE_H
#define VH_COMBAT_STRONG_SIDE_H

#include "core/sense/contact.h"
#include "core/world/shield_sides.h"

static inline uint32_t vh_other_flank(uint32_t flank)
{
    return VH_SIDE_PORT + VH_SIDE_STARBOARD - flank;
}

/* A ship that cannot roll over has to come about to change its flank. */
static inline bool vh_can_roll_over(const vh_ship *ship)
{
    return ship->world->def.dimensions == 3 && ship->handling->roll_rate > 0;
}

/* For a style that presents `plan.flank`: whether the ship is to present the other from now on. If
 * so, it has announced the roll. */
bool vh_rolls_for_shield(const vh_ship *ship);

/* Whether the side that the ship last turned away has yet to recover. */
bool vh_is_resting_side(const vh_ship *ship);

/* For every other way to fly: turns or rolls the hull as far as its guns and its course allow. */
void vh_show_strong_side(const vh_ship *ship, vh_intent *intent);

#endif
