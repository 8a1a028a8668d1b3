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
                    vh_shot_weight(ship, enemy.entity) * vh_priority_share(ship, enemy.entity);
    return vh_weighted_range(enemy.range, weight);
}

/* What the ship would have as its lock if all weighed the same; or null. */
static const vh_entity *choice_by_range(const vh_ship *ship, vh_sighting chosen)
{
    const vh_entity *lock = vh_entity_in_play(ship->world, ship->mind->lock);
    if (lock && chosen.range >= vh_range_to_beat(ship, vh_range_to(ship, lock)))
        return lock;
    bool is_large = vh_hunts_large_hulls(ship) && (chosen.entity->flags & VH_IS_LARGE_HULL);
    uint32_t category = is_large ? VH_CATEGORY_LARGE_MEMBER : VH_CATEGORY_MEMBER;
    vh_enemy_query query = {vh_enemy_categories(ship, category), chosen.range, NULL, NULL, true};
    return vh_find_enemy(ship, query).entity;
}

vh_decision_record vh_credit_priority(const vh_ship *ship, vh_decision_record why)
{
    const vh_entity *target = vh_entity_in_play(ship->world, why.subject);
    if (!ship->world->priorities.is_in_use || !target)
        return why;
    double range = vh_max(0, vh_range_to(ship, target));
    const vh_entity *passed = choice_by_range(ship, (vh_sighting){target, range});
    double weight = vh_priority_of(ship, target);
    if (!passed || vh_priority_of(ship, passed) >= weight)
        return why;
    why = vh_because_of(VH_REASON_PRIORITY, target->id, range, weight);
    why.other = passed->id;
    why.values[2] = (float)vh_priority_of(ship, passed);
    return why;
}

vh_yielding vh_yielding_on(const vh_ship *ship, const vh_entity *target)
{
    if (!ship->settings->yield_place || vh_can_hurt(ship, target, 1) || vh_would_ram(ship, target))
        return VH_YIELDS_TO_NONE;
    uint32_t places = vh_cap_on(ship->world, target->id, ship->self->faction);
    return vh_can_hurt(ship, target, places) ? VH_YIELDS_TO_STRONGER : VH_YIELDS_TO_ANY;
}
