/* Shares a class's energy and cooling among the guns that fire together, the best first, as its
 * ships will in a fight. */
#include "core/world/fire_rates.h"

#include "core/world/stores.h"

/* The worst gun still fires whenever the better ones have no target. */
static const double LEAST_SHARE = 0.05;

/* A port and a starboard battery seldom draw on the store at the same time. */
static bool fire_together(const vh_hardpoint *one, const vh_hardpoint *other)
{
    return one == other || one->def.arc >= 360 || other->def.arc >= 360 ||
           vh_dot(one->axis, other->axis) >= vh_min(one->arc_cosine, other->arc_cosine);
}

static double merit_of(const vh_class_def *spec, const vh_weapon_def *weapon)
{
    return vh_ratio(weapon->damage, vh_price_of_shot(spec, weapon));
}

/* The share of the gun's demand that one store meets. */
static double share_supplied(const vh_world *world, const vh_class *ship_class,
                             const vh_hardpoint *gun, uint32_t kind)
{
    const vh_class_def *spec = &ship_class->def;
    const vh_weapon_def *own = &vh_weapon_of(world, gun)->def;
    if (vh_cost_of_shot(spec, own, kind) == 0)
        return 1;
    const vh_hardpoint *hardpoints = vh_pool_at(&world->pool, ship_class->hardpoints);
    double merit = merit_of(spec, own), left = vh_supply_of(vh_store_of(spec, kind)), wanted = 0;
    for (uint32_t i = 0; i < ship_class->hardpoints.count; i++) {
        if (!fire_together(gun, &hardpoints[i]))
            continue;
        const vh_weapon_def *weapon = &vh_weapon_of(world, &hardpoints[i])->def;
        double demand = vh_cost_of_shot(spec, weapon, kind) / vh_time_per_shot(weapon);
        double other = merit_of(spec, weapon);
        left -= other > merit ? demand : 0;
        wanted += other == merit ? demand : 0;
    }
    return vh_clamp(vh_ratio(vh_max(0, left), wanted), LEAST_SHARE, 1);
}

bool vh_rate_hardpoints(vh_world *world, const vh_class *ship_class)
{
    vh_hardpoint *hardpoints = vh_pool_at(&world->pool, ship_class->hardpoints);
    bool has_changed = false;
    for (uint32_t i = 0; i < ship_class->hardpoints.count; i++) {
        vh_hardpoint *gun = &hardpoints[i];
        const vh_weapon_def *weapon = &vh_weapon_of(world, gun)->def;
        double supplied = vh_min(share_supplied(world, ship_class, gun, VH_STORE_ENERGY),
                                 share_supplied(world, ship_class, gun, VH_STORE_HEAT));
        double idle_share = 1 - supplied * (weapon->reload / vh_time_per_shot(weapon));
        has_changed |= idle_share != gun->idle_share;
        gun->idle_share = idle_share;
    }
    return has_changed;
}
