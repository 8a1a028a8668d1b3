/* Breadcrumb trails: a hunted ship leaves samples of its path, which a chaser follows round
 * obstacles. */
#ifndef VH_NAVIGATE_TRAIL_H
#define VH_NAVIGATE_TRAIL_H

#include "core/navigate/follow.h"

/* The ship's trail, or null if it has none. */
static inline const vh_trail *vh_trail_of(const vh_world *world, vh_id ship)
{
    if (!vh_entity_in_play(world, ship))
        return NULL;
    return vh_pool_at(&world->pool, world->minds.at[vh_index_of(ship)].routing.trail);
}

/* In the serial step: adds a sample if the ship's motion has changed enough. */
void vh_sample_trail(const vh_ship *ship);

/* Sets the way to the newest sample that the ship can reach. False if there is none. */
bool vh_take_trail(const vh_ship *ship, vh_obstacles *obstacles, const vh_entity *quarry);

#endif
