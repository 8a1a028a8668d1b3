/* How much a target weighs to a ship or to a weapon, by priorities and attraction. A world that has
 * neither pays one test for each question. */
#ifndef VH_WORLD_PRIORITIES_H
#define VH_WORLD_PRIORITIES_H

#include "core/world/fire_control.h"
#include "core/world/ship.h"
#include "core/world/tags.h"

/* Works out `world->priorities`, once every ship has its profile. False if memory ran out. */
bool vh_summarise_priorities(vh_world *world);

/* By the ship's priorities and `versus`, and the target's attraction. It is 0 too if the ship's
 * weapons all spare the target. */
vh_weighing vh_weigh_for_ship(const vh_ship *ship, const vh_entity *target);

/* How many times as fast the ship's weapons destroy the target for their `versus`. It is 0 if they
 * can do it no damage as it is now. */
vh_weighing vh_weigh_by_versus(const vh_ship *ship, const vh_entity *target);

/* By the weapon's own priorities, and its factors for the target's tags. */
vh_weighing vh_weigh_for_weapon(const vh_world *world, vh_id weapon, const vh_entity *target);

/* The target counts as this many times as near. */
static inline double vh_priority_of(const vh_ship *ship, const vh_entity *target)
{
    return ship->world->priorities.is_in_use ? vh_weigh_for_ship(ship, target).weight : 1;
}

/* Whether the ship leaves the target alone, unless an order names it. */
static inline bool vh_spares(const vh_ship *ship, const vh_entity *target)
{
    return vh_priority_of(ship, target) == 0;
}

static inline double vh_share_of(vh_weighing weighing)
{
    return weighing.weight / weighing.greatest;
}

/* The weight as a share of the greatest in force. A range that is divided by it orders targets as
 * the weight does, but is never less than the range, which lets a search narrow. */
static inline double vh_priority_share(const vh_ship *ship, const vh_entity *target)
{
    return ship->world->priorities.is_in_use ? vh_share_of(vh_weigh_for_ship(ship, target)) : 1;
}

/* VH_ENDLESS for a weight of 0. */
static inline double vh_weighted_range(double range, double weight)
{
    return weight > 0 ? vh_min(range / weight, VH_ENDLESS / 2) : VH_ENDLESS;
}

static inline bool vh_weapon_has_priorities(const vh_world *world, vh_id weapon)
{
    return world->weapons.at[vh_index_of(weapon)].has_versus_tags ||
           (world->priorities.has_weapon_lists &&
            vh_tags_of(world, weapon, VH_LIST_PRIORITIES).count > 0);
}

/* Whether enemies may differ in weight to this ship. */
static inline bool vh_has_priorities(const vh_ship *ship)
{
    const vh_world *world = ship->world;
    return world->priorities.is_in_use &&
           (world->priorities.has_attractions || world->spares_ships ||
            (world->priorities.has_versus && vh_fire_control_of(world, ship->self)) ||
            vh_tag_weights_at(world, ship->self->id, VH_LIST_PRIORITIES).count > 0);
}

#endif
