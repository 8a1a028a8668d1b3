/* The special roles that change how a ship fights: utility craft, and ships that ram. */
#ifndef VH_ORDERS_ROLES_H
#define VH_ORDERS_ROLES_H

#include "core/world/prizes.h"

/* A utility craft neither hunts nor answers threats, and in passing fires only at missiles. */
static inline bool vh_is_utility(const vh_ship *ship)
{
    return ship->spec->pursuit_class == VH_PURSUIT_UTILITY && ship->settings->pursuit_classes;
}

/* A drone with no main weapon left to fire is a weapon itself. */
static inline bool vh_is_ramming_drone(const vh_ship *ship)
{
    const vh_arms *arms = &ship->mind->arms;
    return ship->spec->drone && (arms->is_spent || !arms->aiming_gun) &&
           ship->settings->drones_ram && !ship->settings->non_combatant && ship->handling->can_move;
}

static inline bool vh_is_suicidal(const vh_ship *ship)
{
    return ship->settings->personality == VH_SUICIDAL && ship->handling->can_move;
}

static inline bool vh_would_ram(const vh_ship *ship, const vh_entity *target)
{
    return (vh_is_suicidal(ship) ||
            (vh_is_ramming_drone(ship) && (target->flags & VH_IS_CAPITAL))) &&
           !vh_must_not_destroy(ship, target);
}

#endif
