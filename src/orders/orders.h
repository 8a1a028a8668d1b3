/* The stage that turns a ship's first order, or its stance, into an intent. */
#ifndef VH_ORDERS_ORDERS_H
#define VH_ORDERS_ORDERS_H

#include "world/intent.h"
#include "world/ship.h"

void vh_follow_orders(const vh_ship *ship, vh_intent *intent);

/* A drone with nothing left to fire is a weapon itself. */
static inline bool vh_is_a_ram(const vh_ship *ship)
{
    return ship->spec->drone && !ship->mind->arms.chief && ship->settings->drones_ram &&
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
