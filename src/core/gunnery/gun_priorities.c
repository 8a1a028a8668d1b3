/* Weighs targets for one gun. */
#include "core/gunnery/gun_priorities.h"

#include "core/sense/sight.h"

static vh_weighing by_weapon(const vh_gun *gun, const vh_entity *target)
{
    return vh_weigh_for_weapon(gun->ship->world, gun->hardpoint->def.weapon, target);
}

/* Any but its last target counts as further off, or a turret would swing between two. */
double vh_range_to_gun(const vh_gun *gun, const vh_entity *target, double range)
{
    double share = vh_priority_share(gun->ship, target) * vh_share_of(by_weapon(gun, target));
    double margin = target->id == gun->mount->target ? 1 : vh_range_to_beat(gun->ship, 1);
    return share > 0 ? vh_min(vh_ratio(range, share * margin), VH_ENDLESS / 2) : VH_ENDLESS;
}

static bool is_ordered_target(const vh_intent *intent, const vh_entity *target)
{
    return target == intent->foe &&
           (target == intent->target || intent->lock_reason == VH_REASON_ORDERED);
}

bool vh_gun_spares(const vh_gun *gun, const vh_intent *intent, const vh_entity *target)
{
    return !is_ordered_target(intent, target) &&
           (vh_spares(gun->ship, target) || by_weapon(gun, target).weight == 0);
}

/* Main guns keep to a target that an order names. */
bool vh_may_leave_foe(const vh_gun *gun, const vh_intent *intent)
{
    return intent->foe && (intent->fires & VH_FIRES_SECONDARIES) &&
           vh_weapon_has_priorities(gun->ship->world, gun->hardpoint->def.weapon) &&
           (gun->hardpoint->def.secondary || !is_ordered_target(intent, intent->foe));
}

bool vh_gun_prefers(const vh_gun *gun, const vh_entity *enemy, const vh_entity *foe)
{
    const vh_ship *ship = gun->ship;
    double foe_range = vh_range_to(ship, foe);
    return by_weapon(gun, enemy).weight > by_weapon(gun, foe).weight &&
           (foe_range > gun->weapon->def.range ||
            vh_range_to_gun(gun, enemy, vh_range_to(ship, enemy)) <
                vh_range_to_gun(gun, foe, foe_range));
}

/* A gun that reloads through the ship's scan makes up for it as soon as it is ready. */
bool vh_is_time_to_weigh(const vh_gun *gun)
{
    const vh_ship *ship = gun->ship;
    double ready_at = vh_max(gun->mount->ready_at, gun->mount->next_check);
    double scanned_at = ship->mind->next_scan - ship->settings->scan_interval;
    return ship->scans || (vh_is_due(ship, ready_at) && ship->now - ready_at <= ship->dt &&
                           scanned_at > gun->mount->ready_at - gun->weapon->def.reload - ship->dt);
}
