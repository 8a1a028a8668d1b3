/* The orders that say whom to fight. They only name the foe; the combat stage flies the fight. */
#ifndef VH_ORDERS_FIGHT_H
#define VH_ORDERS_FIGHT_H

#include "core/world/ship.h"

/* The radius of the area that an attack_area order clears. */
double vh_area_radius(const vh_ship *ship, const vh_queued_order *queued);

/* Whether the ship's order has it hunt this enemy: any enemy, or under attack_area one in the area
 * that has fired lately. The ship must have an order. */
bool vh_is_prey(const vh_ship *ship, const vh_entity *enemy);

#endif
