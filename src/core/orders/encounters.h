/* Which enemies a ship meets and fights, under attack_move or in a squad that has no target. */
#ifndef VH_ORDERS_ENCOUNTERS_H
#define VH_ORDERS_ENCOUNTERS_H

#include "core/world/ship.h"

/* Whether the enemy is near the way that the ship or its squad was sent, or is hitting them. The
 * ship must have an order. */
bool vh_is_in_the_way(const vh_ship *ship, const vh_entity *enemy);

/* The enemy that the ship has met, or null. It searches only on scans, and keeps the answer in the
 * order's `subject`. */
const vh_entity *vh_meet_enemy(const vh_ship *ship, vh_queued_order *queued);

/* Whether it has the means and the will to pick a fight. */
bool vh_can_fight(const vh_ship *ship);

#endif
