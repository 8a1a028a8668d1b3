/* Estimates what a ship's guns do to a given target: which of them bear together, how many of their
 * shots hit, and what a hit is worth. */
#include "core/command/matchups.h"

#include "core/sense/firepower.h"
#include "core/world/versus.h"

/* Ships fight at about this share of a gun's range. */
static const double USUAL_RANGE = 0.7;

/* This share of a target's thrust takes it across the line of fire in a way that no lead foresees.
 */
static const double UNFORESEEN_THRUST = 0.5;

/* A guided shot that is no faster than its target hits this often. */
static const double OUTRUN_HIT_CHANCE = 0.2;

/* A naval hull must fly where it points, so a fixed gun is on its target for this share of a fight.
 * A large hull's main guns seldom get a shot at a small craft at all. */
static const double NAVAL_TIME_ON_TARGET = 0.5, MAIN_GUN_TIME_ON_SMALL = 0.2;

/* A gun with a narrower arc than this cosine of its half counts as fixed. */
static const double FIXED_ARC = 0.85;

/* A ship is artillery if it would take this many seconds to fly as far as it fires. */
static const double ARTILLERY_FLIGHT = 25;

vh_combatant vh_enemy_combatant(const vh_world *world, const vh_entity *body)
{
    vh_slice guns = world->classes.at[body->ship_class].hardpoints;
    return (vh_combatant){world, body, vh_pool_at(&world->pool, guns), NULL, guns.count};
}

vh_combatant vh_own_combatant(const vh_world *world, const vh_entity *body)
{
    vh_combatant ship = vh_enemy_combatant(world, body);
    ship.mounts = vh_pool_at(&world->pool, world->minds.at[vh_index_of(body->id)].mounts);
    return ship;
}

static double rate_of(const vh_combatant *ship, uint32_t gun)
{
    vh_battery guns = {ship->world, ship->hardpoints, ship->mounts, ship->gun_count};
    return vh_firepower_of_gun(&guns, gun);
}

static const vh_weapon_def *weapon_of(const vh_combatant *ship, uint32_t gun)
{
    return &vh_weapon_of(ship->world, &ship->hardpoints[gun])->def;
}

static uint32_t pursuit_class_of(const vh_combatant *ship)
{
    return ship->world->classes.at[ship->body->ship_class].def.pursuit_class;
}

double vh_fighting_reach(const vh_combatant *ship)
{
    double total = 0, weighted = 0;
    for (uint32_t i = 0; i < ship->gun_count; i++) {
        total += rate_of(ship, i);
        weighted += rate_of(ship, i) * weapon_of(ship, i)->range;
    }
    return total > 0 ? weighted / total : 0;
}

uint32_t vh_role_of(const vh_combatant *ship)
{
    double mains = 0, guided = 0;
    for (uint32_t i = 0; i < ship->gun_count; i++) {
        double rate = ship->hardpoints[i].def.secondary ? 0 : rate_of(ship, i);
        mains += rate;
        guided += weapon_of(ship, i)->kind == VH_WEAPON_GUIDED ? rate : 0;
    }
    if (!(ship->body->flags & VH_IS_SHIP))
        return ship->gun_count > 0 ? VH_SQUAD_ROLE_CAPITAL : VH_SQUAD_ROLE_UNARMED;
    if (mains == 0 || pursuit_class_of(ship) == VH_PURSUIT_UTILITY)
        return VH_SQUAD_ROLE_UNARMED;
    if (vh_fighting_reach(ship) > ARTILLERY_FLIGHT * vh_top_speed_of(ship->world, ship->body))
        return VH_SQUAD_ROLE_ARTILLERY;
    if (vh_hull_size_of(ship->body) == VH_LARGE_HULLS)
        return VH_SQUAD_ROLE_CAPITAL;
    bool is_bomber = pursuit_class_of(ship) == VH_PURSUIT_BOMBER && (guided > 0 || !ship->mounts);
    return is_bomber ? VH_SQUAD_ROLE_BOMBER : VH_SQUAD_ROLE_FIGHTER;
}

/* A shot misses by its scatter, and by what the target can dodge while it flies. */
static double hit_chance(const vh_combatant *ship, uint32_t gun, const vh_entity *target)
{
    const vh_world *world = ship->world;
    const vh_weapon *weapon = vh_weapon_of(world, &ship->hardpoints[gun]);
    if (weapon->def.kind == VH_WEAPON_BEAM)
        return 1;
    if (weapon->def.kind == VH_WEAPON_GUIDED) {
        if (pursuit_class_of(ship) == VH_PURSUIT_BOMBER &&
            vh_hull_size_of(target) == VH_SMALL_CRAFT)
            return 0;
        return weapon->def.speed > vh_top_speed_of(world, target) ? 1 : OUTRUN_HIT_CHANCE;
    }
    double range = USUAL_RANGE * weapon->def.range, flight = range / weapon->def.speed;
    double thrust =
        target->flags & VH_IS_SHIP ? vh_forward_thrust(vh_handling_of(world, target)) : 0;
    double miss =
        vh_ratio(UNFORESEEN_THRUST * thrust * flight * flight / 2 + weapon->scatter * range / 2,
                 vh_half_width(target));
    return 1 / (1 + miss * miss);
}

static double time_on_target(const vh_combatant *ship, uint32_t gun, const vh_entity *target)
{
    const vh_hardpoint *hardpoint = &ship->hardpoints[gun];
    if (hardpoint->def.secondary || weapon_of(ship, gun)->kind == VH_WEAPON_GUIDED)
        return 1;
    if (vh_hull_size_of(ship->body) == VH_LARGE_HULLS)
        return vh_hull_size_of(target) == VH_SMALL_CRAFT ? MAIN_GUN_TIME_ON_SMALL : 1;
    bool is_fixed = hardpoint->arc_cosine > FIXED_ARC;
    return is_fixed && vh_handling_of(ship->world, ship->body)->is_naval ? NAVAL_TIME_ON_TARGET : 1;
}

/* The seconds that a gun needs for the shield and for the hull add up. */
static double worth_of_hit(const vh_combatant *ship, uint32_t gun, const vh_entity *target)
{
    const vh_world *world = ship->world;
    if (!vh_weapon_of(world, &ship->hardpoints[gun])->has_versus)
        return 1;
    vh_versus factors = vh_versus_of(world, ship->hardpoints[gun].def.weapon, target);
    const vh_record *record = vh_record_of(world, target);
    double effort = vh_ratio(record->hull, factors.hull) +
                    (record->shield > 0 ? vh_ratio(record->shield, factors.shield) : 0);
    return effort > 0 ? (record->hull + record->shield) / effort : 0;
}

/* The hull turns the best of its four sides to the target. A gun counts for the side that it faces
 * most, and for any other that its arc covers. */
double vh_expected_firepower(const vh_combatant *ship, const vh_entity *target)
{
    double by_side[4] = {0};
    for (uint32_t i = 0; i < ship->gun_count; i++) {
        double rate = rate_of(ship, i) * hit_chance(ship, i, target) *
                      time_on_target(ship, i, target) * worth_of_hit(ship, i, target);
        vh_vec3 axis = ship->hardpoints[i].axis;
        double cosines[4] = {axis.x, -axis.x, axis.y, -axis.y};
        double least = vh_min(ship->hardpoints[i].arc_cosine, vh_max(fabs(axis.x), fabs(axis.y)));
        for (uint32_t side = 0; side < 4; side++)
            by_side[side] += cosines[side] >= least ? rate : 0;
    }
    return vh_max(vh_max(by_side[0], by_side[1]), vh_max(by_side[2], by_side[3]));
}
