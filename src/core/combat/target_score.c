/* The terms of the target score. */
#include "core/combat/target_score.h"

#include "core/orders/orders.h"
#include "core/sense/arms.h"
#include "core/sense/shot_weight.h"
#include "core/world/locks.h"

/* Each term is a weight from 0 to 1. A weight of a quarter makes a target count as four times as
 * far away, and 0 rules it out. */

/* An order such as attack_area says which enemies are to be hunted. */
static double weight_by_order(const vh_ship *ship, const vh_entity *enemy)
{
    return !ship->mind->hunts_by_order || vh_is_prey(ship, enemy);
}

/* A spent drone can ram only once, so it keeps itself for a capital. */
static double weight_for_ramming(const vh_ship *ship, const vh_entity *enemy)
{
    return !vh_is_ramming_drone(ship) || vh_would_ram(ship, enemy);
}

double vh_target_score(const vh_ship *ship, vh_sighting enemy)
{
    double weight = weight_by_order(ship, enemy.entity) * weight_for_ramming(ship, enemy.entity) *
                    vh_shot_weight(ship, enemy.entity);
    return weight > 0 ? enemy.range / weight : VH_ENDLESS;
}

vh_yielding vh_yielding_on(const vh_ship *ship, const vh_entity *target)
{
    if (!ship->settings->yield_place || vh_can_hurt(ship, target, 1) || vh_would_ram(ship, target))
        return VH_YIELDS_TO_NONE;
    uint32_t places = vh_cap_on(ship->world, target->id, ship->self->faction);
    return vh_can_hurt(ship, target, places) ? VH_YIELDS_TO_STRONGER : VH_YIELDS_TO_ANY;
}
