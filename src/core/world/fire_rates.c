/* Shares a class's energy and cooling among the guns that fire together, the best first, as its
 * ships will in a fight. */
#include "core/world/fire_rates.h"

#include "core/world/stores.h"

/* The worst gun still fires whenever the better ones have no target. */
static const double LEAST_SHARE = 0.05;

/* The weights of energy against heat that are tried. Neither store is ever quite free. */
static const double ENERGY_SHARES[] = {0.5, 0.2, 0.8, 0.001, 0.999};

/* A port and a starboard battery seldom draw on the store at the same time. */
static bool fire_together(const vh_hardpoint *one, const vh_hardpoint *other)
{
    return one == other || one->def.arc >= 360 || other->def.arc >= 360 ||
           vh_dot(one->axis, other->axis) >= vh_min(one->arc_cosine, other->arc_cosine);
}

static double merit_of(const vh_world *world, const vh_hardpoint *gun)
{
    return vh_ratio(vh_weapon_of(world, gun)->def.damage, gun->price);
}

/* A price is the seconds of supply that a shot uses, with that share of the weight on energy. */
static void set_prices(vh_world *world, const vh_class *ship_class, double energy_share)
{
    const vh_class_def *spec = &ship_class->def;
    vh_hardpoint *guns = vh_pool_at(&world->pool, ship_class->hardpoints);
    for (uint32_t i = 0; i < ship_class->hardpoints.count; i++) {
        guns[i].price = 0;
        for (uint32_t kind = 0; kind < VH_STORE_KINDS; kind++) {
            double cost = vh_cost_of_shot(spec, &vh_weapon_of(world, &guns[i])->def, kind);
            double weight = kind == VH_STORE_ENERGY ? energy_share : 1 - energy_share;
            if (cost > 0)
                guns[i].price += weight * vh_ratio(cost, vh_supply_of(vh_store_of(spec, kind)));
        }
    }
}

/* The damage a second if the guns are served in the order of their merit. */
static double damage_at_these_prices(const vh_world *world, const vh_class *ship_class)
{
    const vh_class_def *spec = &ship_class->def;
    const vh_hardpoint *guns = vh_pool_at(&world->pool, ship_class->hardpoints);
    uint32_t order[VH_MAX_HARDPOINTS], count = ship_class->hardpoints.count;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t place = i;
        for (; place > 0 && merit_of(world, &guns[order[place - 1]]) < merit_of(world, &guns[i]);
             place--)
            order[place] = order[place - 1];
        order[place] = i;
    }
    double left[VH_STORE_KINDS], damage = 0;
    for (uint32_t kind = 0; kind < VH_STORE_KINDS; kind++)
        left[kind] = vh_supply_of(vh_store_of(spec, kind));
    for (uint32_t i = 0; i < count; i++) {
        const vh_weapon_def *weapon = &vh_weapon_of(world, &guns[order[i]])->def;
        double rate = 1 / vh_time_per_shot(weapon);
        for (uint32_t kind = 0; kind < VH_STORE_KINDS; kind++)
            if (vh_cost_of_shot(spec, weapon, kind) > 0)
                rate = vh_min(rate, vh_ratio(left[kind], vh_cost_of_shot(spec, weapon, kind)));
        for (uint32_t kind = 0; kind < VH_STORE_KINDS; kind++)
            left[kind] = vh_max(0, left[kind] - rate * vh_cost_of_shot(spec, weapon, kind));
        damage += rate * weapon->damage;
    }
    return damage;
}

/* Which gun is best depends on which store the ship is short of. */
static void choose_prices(vh_world *world, const vh_class *ship_class)
{
    bool has_both = ship_class->def.energy > 0 && ship_class->def.heat_limit > 0;
    double best = ENERGY_SHARES[0], most = 0;
    for (size_t i = 0; has_both && i < sizeof ENERGY_SHARES / sizeof *ENERGY_SHARES; i++) {
        set_prices(world, ship_class, ENERGY_SHARES[i]);
        double damage = damage_at_these_prices(world, ship_class);
        best = damage > most ? ENERGY_SHARES[i] : best;
        most = vh_max(most, damage);
    }
    set_prices(world, ship_class, best);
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
    double merit = merit_of(world, gun), left = vh_supply_of(vh_store_of(spec, kind)), wanted = 0;
    for (uint32_t i = 0; i < ship_class->hardpoints.count; i++) {
        if (!fire_together(gun, &hardpoints[i]))
            continue;
        const vh_weapon_def *weapon = &vh_weapon_of(world, &hardpoints[i])->def;
        double demand = vh_cost_of_shot(spec, weapon, kind) / vh_time_per_shot(weapon);
        double other = merit_of(world, &hardpoints[i]);
        left -= other > merit ? demand : 0;
        wanted += other == merit ? demand : 0;
    }
    return vh_clamp(vh_ratio(vh_max(0, left), wanted), LEAST_SHARE, 1);
}

bool vh_rate_hardpoints(vh_world *world, const vh_class *ship_class)
{
    vh_hardpoint *hardpoints = vh_pool_at(&world->pool, ship_class->hardpoints);
    bool has_changed = false;
    choose_prices(world, ship_class);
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
