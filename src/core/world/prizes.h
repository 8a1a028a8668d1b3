/* Disabled ships, and prizes: the ships that a side has been ordered to disable or board. A prize
 * stays one for as long as such an order names it, and after that while it is disabled. */
#ifndef VH_WORLD_PRIZES_H
#define VH_WORLD_PRIZES_H

#include "core/world/ship.h"

/* The hit points of hull under which the ship is disabled; 0 if it cannot be. */
double vh_disabled_hull(const vh_world *world, const vh_entity *ship);

/* Sets or clears VH_IS_DISABLED by the entity's hull, and announces a ship that it disables. */
void vh_review_disabled(vh_world *world, uint32_t slot);

/* Whether the ship must leave the target alive. An order that names the target frees it from that,
 * if it began after the last order to disable or board it. */
bool vh_is_prize_of(const vh_ship *ship, const vh_entity *target);

static inline bool vh_must_not_destroy(const vh_ship *ship, const vh_entity *target)
{
    return ship->world->prizes.count > 0 && vh_is_prize_of(ship, target);
}

/* Whether the ship leaves the target alone because that is disabled. */
static inline bool vh_spares_as_disabled(const vh_ship *ship, const vh_entity *target)
{
    return (target->flags & VH_IS_DISABLED) &&
           (!ship->mind->finishes_disabled || vh_must_not_destroy(ship, target));
}

/* These return false if memory runs out. */
bool vh_want_prize(vh_world *world, vh_id ship, uint32_t faction);
bool vh_add_shot_at_prize(vh_world *world, vh_shot_at_prize shot);

/* The index of the first shot at the target, if there is any. The others follow it. */
uint32_t vh_first_shot_at(const vh_world *world, vh_id target);

/* The shot that made this hit is no longer in flight. */
void vh_land_shot_at_prize(vh_world *world, const vh_hit *hit);

/* Drops the prizes that have lapsed, and the shots that must have missed. */
void vh_prune_prizes(vh_world *world);

#endif
