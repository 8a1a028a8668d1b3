/* The sides of a ship's shield. They always add up to the shield of its condition. */
#ifndef VH_WORLD_SHIELD_SIDES_H
#define VH_WORLD_SHIELD_SIDES_H

#include "core/world/world.h"

/* 1, 2 or 4. */
static inline uint32_t vh_shield_side_count(const vh_world *world, const vh_entity *entity)
{
    return entity->flags & VH_IS_SHIP ? world->classes.at[entity->ship_class].def.shield_sides : 1;
}

/* Whether the ship's shield has sides, and the host has reported them. */
static inline bool vh_knows_shield_sides(const vh_world *world, const vh_entity *ship)
{
    uint32_t slot = vh_index_of(ship->id);
    return slot < world->shield_sides.count && world->shield_sides.at[slot].ship == ship->id &&
           vh_shield_side_count(world, ship) > 1;
}

/* Sides that are not known are equal. If the whole shield has changed since they were reported,
 * they share a loss by their strength, and a gain by their room. */
vh_shield_sides vh_shield_sides_of(const vh_world *world, const vh_entity *ship);

/* The whole shield, unless it has sides. */
double vh_weakest_shield(const vh_world *world, const vh_entity *entity);

/* Makes sure that storing any ship's sides needs no memory. */
bool vh_reserve_shield_sides(vh_world *world);

/* Also sets the whole shield. It ignores a side that the class lacks. */
void vh_store_shield_sides(vh_world *world, vh_shield_sides sides);

/* The VH_SIDE_* that a shot from this direction in the ship frame strikes. */
static inline uint32_t vh_shield_side_toward(uint32_t count, vh_vec3 own)
{
    if (count == 4 && fabs(own.x) > fabs(own.y))
        return own.x > 0 ? VH_SIDE_FORE : VH_SIDE_AFT;
    return own.y >= 0 ? VH_SIDE_PORT : VH_SIDE_STARBOARD;
}

#endif
