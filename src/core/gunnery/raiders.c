/* Finds a small craft that has come too near a capital to dodge its main guns. One shot at such a
 * craft often silences more fire than many at a large hull. */
#include "core/gunnery/raiders.h"

#include "core/combat/target_score.h"
#include "core/gunnery/rough_arc.h"
#include "core/orders/fight.h"
#include "core/sense/firepower.h"
#include "core/sense/surroundings.h"
#include "core/world/salvos.h"

static bool is_free_to_choose(const vh_gun *gun, const vh_intent *intent)
{
    const vh_ship *ship = gun->ship;
    return ship->pilot && (ship->self->flags & VH_IS_CAPITAL) && !gun->hardpoint->def.secondary &&
           gun->mount->ammo == VH_UNLIMITED_AMMO && gun->weapon->def.kind != VH_WEAPON_GUIDED &&
           (intent->fires & VH_FIRES_AT_CLOSE_CRAFT) && !(intent->withholds & VH_FIRES_MAINS) &&
           !(intent->foe && intent->foe == intent->target) && !ship->mind->hunts_by_order;
}

static bool can_dodge(const vh_gun *gun, const vh_entity *craft, double range)
{
    if (gun->weapon->def.kind == VH_WEAPON_BEAM)
        return false;
    double seconds = range / gun->weapon->def.speed;
    double thrust = vh_handling_of(gun->ship->world, craft)->acceleration;
    return thrust * seconds * seconds / 2 > vh_half_width(craft);
}

/* The enemy's firepower for each shot that it takes to destroy it, with the ship's priorities. */
static double worth_of(const vh_gun *gun, const vh_entity *enemy)
{
    const vh_ship *ship = gun->ship;
    double shots = ceil(vh_ratio(vh_hit_points_of(ship->world, enemy), gun->weapon->def.damage));
    double cost = vh_target_score(ship, (vh_sighting){enemy, vh_max(1, shots)});
    return cost < VH_ENDLESS ? vh_ratio(vh_best_firepower(ship, enemy, vh_half_width(enemy)), cost)
                             : 0;
}

const vh_entity *vh_raider_for(const vh_gun *gun, const vh_intent *intent)
{
    const vh_ship *ship = gun->ship;
    const vh_entity *best = NULL;
    double most = 0;
    if (!is_free_to_choose(gun, intent))
        return NULL;
    for (uint32_t i = 0; i < ship->pilot->surroundings.enemy_count; i++) {
        const vh_entity *craft = vh_tracked_enemy(ship, i);
        if (!craft || (craft->flags & (VH_IS_SHIP | VH_IS_LARGE_HULL)) != VH_IS_SHIP ||
            can_dodge(gun, craft, vh_range_to(ship, craft)) || !vh_is_enemy(ship, craft) ||
            vh_is_hidden(ship, craft) || vh_is_far_off_arc(gun, craft))
            continue;
        vh_solution solution;
        vh_solve_for(gun, craft, &solution);
        double worth = vh_can_fire(&solution) ? worth_of(gun, craft) : 0;
        if (worth > most) {
            most = worth;
            best = craft;
        }
    }
    if (!best || !intent->foe || best == intent->foe)
        return best;
    vh_solution at_foe;
    vh_solve_for(gun, intent->foe, &at_foe);
    return vh_can_fire(&at_foe) && worth_of(gun, intent->foe) >= most ? NULL : best;
}
