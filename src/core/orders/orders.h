/* The stage that turns a ship's first order, or its stance, into an intent. */
#ifndef VH_ORDERS_ORDERS_H
#define VH_ORDERS_ORDERS_H

#include "core/world/intent.h"
#include "core/world/ship.h"

void vh_follow_orders(const vh_ship *ship, vh_intent *intent);

/* dock.c: once the ship knows what it wants, it claims or gives up a port, and stays or undocks. */
void vh_manage_port_claim(const vh_ship *ship, vh_intent *intent);

/* fight.c: whether an enemy is among those that the ship's order has it hunt. */
bool vh_is_prey(const vh_ship *ship, const vh_entity *enemy);

/* salvage.c, in the serial step: has the shipwright choose among the parts that are near the ship.
 */
void vh_choose_salvage(vh_world *world, uint32_t slot);

/* keep_away.c */
void vh_keep_from_stations(const vh_ship *ship, const vh_intent *intent, vh_course *course);

/* wings.c: the serial step in which escorts get their slots. */
void vh_settle_wings(vh_world *world);

static inline bool vh_is_utility(const vh_ship *ship)
{
    return ship->spec->pursuit_class == VH_PURSUIT_UTILITY && ship->settings->pursuit_classes;
}

/* A drone with nothing left to fire is a weapon itself. */
static inline bool vh_is_a_ram(const vh_ship *ship)
{
    return ship->spec->drone && !ship->mind->arms.aiming_gun && ship->settings->drones_ram &&
           !ship->settings->non_combatant && ship->handling->can_move;
}

static inline bool vh_is_suicidal(const vh_ship *ship)
{
    return ship->settings->personality == VH_SUICIDAL && ship->handling->can_move;
}

static inline bool vh_would_ram(const vh_ship *ship, const vh_entity *target)
{
    return vh_is_suicidal(ship) || (vh_is_a_ram(ship) && (target->flags & VH_IS_CAPITAL));
}

#endif
