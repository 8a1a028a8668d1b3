/* Picks one hardpoint's target, in this order: an incoming missile, an attacker that the ship is
 * deterring, the ship's foe, and a target of opportunity. */
#include "core/gunnery/choice.h"

#include "core/combat/target_score.h"
#include "core/sense/sight.h"

static bool may_fire_at_close_craft(const vh_ship *ship, const vh_intent *intent)
{
    return (intent->fires & VH_FIRES_AT_CLOSE_CRAFT) && vh_hunts_large_hulls(ship);
}

/* The enemy that was nearest last time is usually still near, so its range bounds a cheaper first
 * search. */
static const vh_entity *find_nearest(const vh_ship *ship, double reach)
{
    const vh_entity *last = vh_entity_in_play(ship->world, ship->mind->nearest), *found = NULL;
    double range = last ? vh_max(0, vh_range_to(ship, last)) : reach;
    if (range < reach)
        found = vh_nearest_enemy(ship, range).entity;
    return found ? found : vh_nearest_enemy(ship, reach).entity;
}

void vh_watch_for_opportunities(const vh_ship *ship, const vh_intent *intent)
{
    const vh_arms *arms = &ship->mind->arms;
    double reach = 0;
    if (arms->has_mains && may_fire_at_close_craft(ship, intent))
        reach = vh_min(ship->settings->close_range, arms->reach);
    if (arms->has_secondaries && (intent->fires & VH_FIRES_SECONDARIES))
        reach = vh_max(reach, arms->secondary_reach);
    if (arms->has_mains && (intent->fires & VH_FIRES_MAINS))
        reach = arms->reach;
    /* It may come within reach before the next scan. */
    double margin = 2 * ship->world->fastest * ship->settings->scan_interval;
    const vh_entity *nearest = reach > 0 ? find_nearest(ship, reach + margin) : NULL;
    ship->mind->nearest = nearest ? nearest->id : 0;
}

static bool is_taken_by_earlier_gun(const vh_gun *gun, uint64_t key)
{
    const vh_ship *ship = gun->ship;
    for (uint32_t i = 0; &ship->mounts[i] != gun->mount; i++)
        if (((*ship->triggers >> i) & 1) && ship->mounts[i].guided_shot == key)
            return true;
    return false;
}

static bool choose_missile(const vh_gun *gun, vh_solution *best)
{
    const vh_ship *ship = gun->ship;
    const vh_world *world = ship->world;
    bool found = false;
    vh_search search;
    vh_search_begin(&search, &world->missile_grid, ship->self->position, VH_ZERO,
                    gun->weapon->def.range, vh_enemy_categories(ship, VH_CATEGORY_MEMBER), 0);
    for (uint32_t index; vh_search_next(&search, &index);) {
        const vh_missile *missile = &world->missiles.at[index];
        if (vh_relation(world, ship->self->faction, (uint32_t)missile->faction) != VH_ENEMY ||
            is_taken_by_earlier_gun(gun, missile->key))
            continue;
        vh_solution solution;
        vh_solve_for_missile(gun, missile, &solution);
        if (vh_can_fire(&solution) && (!found || solution.range < best->range)) {
            *best = solution;
            search.reach = solution.range;
            found = true;
        }
    }
    return found;
}

typedef struct opportunity_search {
    const vh_gun *gun;
    const vh_intent *intent;
} opportunity_search;

static bool is_fair_game(const opportunity_search *search, const vh_entity *enemy)
{
    const vh_ship *ship = search->gun->ship;
    if (!search->gun->hardpoint->def.secondary)
        return !(enemy->flags & VH_IS_LARGE_HULL) &&
               vh_range_to(ship, enemy) <= ship->settings->close_range;
    return (search->intent->fires & VH_FIRES_FIRST) ||
           vh_is_blacklisted(ship->world, enemy, ship->self->faction) ||
           vh_record_of(ship->world, enemy)->fired_at + ship->settings->hostile_memory >= ship->now;
}

static bool can_take(const opportunity_search *search, const vh_entity *enemy,
                     vh_solution *solution)
{
    if (!enemy || !is_fair_game(search, enemy))
        return false;
    vh_solve_for(search->gun, enemy, solution);
    return vh_can_fire(solution);
}

static double cost_of_opportunity(const vh_ship *ship, vh_sighting enemy, const void *context)
{
    (void)ship;
    vh_solution solution;
    return can_take(context, enemy.entity, &solution) ? enemy.range : VH_ENDLESS;
}

/* Tries the gun's present target, then the ship's nearest enemy, and only then searches. */
static bool choose_opportunity(const opportunity_search *search, const vh_entity *nearest,
                               vh_solution *solution)
{
    const vh_gun *gun = search->gun;
    const vh_ship *ship = gun->ship;
    double reach = gun->hardpoint->def.secondary
                       ? gun->weapon->def.range
                       : vh_min(gun->weapon->def.range, ship->settings->close_range);
    if (vh_range_to(ship, nearest) > reach)
        return false;
    const vh_entity *kept = vh_entity_in_play(ship->world, gun->mount->target);
    if (kept && kept != nearest && (kept->flags & VH_IS_SHIP) && vh_is_enemy(ship, kept) &&
        can_take(search, kept, solution) && vh_sees(ship, kept, solution->range))
        return true;
    if (can_take(search, nearest, solution))
        return true;
    if (!ship->scans)
        return false;
    vh_enemy_query query = {vh_enemy_categories(ship, VH_CATEGORY_MEMBER), reach,
                            cost_of_opportunity, search, true};
    return can_take(search, vh_find_enemy(ship, query).entity, solution);
}

static bool choose_in_passing(const vh_gun *gun, const vh_intent *intent, vh_solution *solution)
{
    const vh_ship *ship = gun->ship;
    const vh_entity *nearest = vh_entity_in_play(ship->world, ship->mind->nearest);
    opportunity_search search = {gun, intent};
    if (!nearest)
        return false;
    if (gun->hardpoint->def.secondary)
        return (intent->fires & VH_FIRES_SECONDARIES) &&
               choose_opportunity(&search, nearest, solution);
    if (intent->fires & VH_FIRES_MAINS) {
        vh_solve_for(gun, nearest, solution);
        return vh_can_fire(solution);
    }
    return may_fire_at_close_craft(ship, intent) && choose_opportunity(&search, nearest, solution);
}

void vh_choose_gun_target(const vh_gun *gun, const vh_intent *intent, vh_solution *solution)
{
    const vh_ship *ship = gun->ship;
    if (gun->weapon->def.point_defence && (intent->fires & VH_FIRES_AT_MISSILES) &&
        ship->world->missiles.count > 0 && ship->settings->point_defence &&
        choose_missile(gun, solution))
        return;
    if (intent->side_target && (intent->faces_side_target || gun->hardpoint->def.secondary)) {
        vh_solve_for(gun, intent->side_target, solution);
        if (vh_can_fire(solution))
            return;
    }
    solution->reason = VH_REASON_NONE;
    solution->target = NULL;
    uint32_t battery = gun->hardpoint->def.secondary ? VH_FIRES_SECONDARIES : VH_FIRES_MAINS;
    if (intent->foe && !(intent->withholds & battery))
        vh_solve_for(gun, intent->foe, solution);
    vh_solution other;
    if (!vh_can_fire(solution) && ship->mind->nearest && choose_in_passing(gun, intent, &other))
        *solution = other;
}
