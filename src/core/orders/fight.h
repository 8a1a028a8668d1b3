/* The orders that say whom to fight. They only name the foe; the combat stage flies the fight. */
#ifndef VH_ORDERS_FIGHT_H
#define VH_ORDERS_FIGHT_H

#include "core/world/ship.h"

/* The radius of the area that an attack_area order clears. */
double vh_area_radius(const vh_ship *ship, const vh_queued_order *queued);

/* Whether the ship's order has it hunt this enemy: any enemy; or one of the group that it attacks,
 * one that is in its way, or one in its area that has fired lately. The ship must have an order. */
bool vh_is_prey(const vh_ship *ship, const vh_entity *enemy);

/* Whether it joins a fight that has its fill of attackers, or else waits in reserve. A ship that
 * was sent to fight joins, as one under the order attack does. */
bool vh_joins_full_fights(const vh_ship *ship);

/* Notes the side that the order's target is on now, which may be null. */
void vh_note_side(const vh_world *world, const vh_entity *ship, const vh_entity *target,
                  vh_queued_order *queued);

/* Whether the target has become less hostile than it has been since the order named it. */
bool vh_has_changed_sides(const vh_ship *ship, const vh_entity *target, vh_queued_order *queued);

/* Whether the host hides it from the ship's faction. */
bool vh_is_hidden(const vh_ship *ship, const vh_entity *other);

#endif
