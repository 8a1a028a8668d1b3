/* Works out how many ships a kill needs, and whether a target has them. */
#include "core/combat/attacker_cap.h"

#include "core/combat/chase.h"
#include "core/combat/target_score.h"
#include "core/flight/handling.h"
#include "core/world/locks.h"
#include "core/world/pilot.h"
#include "core/world/salvos.h"

/* An attacker needs this many of its own radii of room beside the next. */
static const double ROOM_EACH = 6;

/* The usual turn to a new target takes this share of a reversal. */
static const double USUAL_TURN = 0.25;

double vh_quickest_kill(const vh_ship *ship)
{
    const vh_hardpoint *gun = &ship->hardpoints[ship->mind->arms.aiming_gun - 1];
    double turn = gun->def.arc < 360 ? USUAL_TURN * vh_reversal_time(ship) : 0;
    return turn + vh_weapon_of(ship->world, gun)->def.reload;
}

bool vh_is_cap_given(const vh_ship *ship, const vh_entity *target)
{
    const vh_world *world = ship->world;
    uint32_t profile = world->minds.at[vh_index_of(target->id)].profile;
    return (profile != VH_NO_INDEX && world->profiles.at[profile].has_own_cap) ||
           vh_layer_has(&world->pool, world->overrides, VH_KEY_max_attackers) ||
           vh_layer_has(&world->pool, world->factions.at[ship->self->faction].overrides,
                        VH_KEY_max_attackers);
}

/* A pilot sees all the enemies that are left once they do not fill its list. */
bool vh_is_capped_by_need(const vh_ship *ship, const vh_entity *target)
{
    if (!ship->pilot || !ship->mind->arms.has_mains)
        return false;
    bool is_ending = ship->settings->finishing && ship->mind->standby == VH_STANDBY_RESERVE &&
                     ship->pilot->surroundings.enemy_count < VH_MOST_ENEMIES_TRACKED;
    return (ship->settings->concentration || is_ending) && !vh_is_cap_given(ship, target);
}

/* As many ships like this one as make the quickest kill, or as fit on one side of the target. */
static double attackers_needed(const vh_ship *ship, const vh_entity *target)
{
    const vh_world *world = ship->world;
    double needed = vh_ratio(vh_hit_points_of(world, target), vh_quickest_kill(ship)) +
                    world->classes.at[target->ship_class].def.shield_regen;
    double front = VH_PI * (ship->mind->arms.ideal_range / 2 + vh_extent(target));
    return vh_min(vh_ratio(needed, vh_full_firepower(ship, ship->self)),
                  vh_ratio(front, ROOM_EACH * vh_extent(ship->self)));
}

bool vh_has_enough_attackers(const vh_ship *ship, const vh_entity *target)
{
    uint32_t faction = ship->self->faction;
    if (!vh_is_capped_by_need(ship, target))
        return vh_is_full(ship->world, target, faction, vh_yielding_on(ship, target));
    uint32_t locks = vh_locks_on(ship->world, target->id, faction);
    return locks > 0 && locks >= attackers_needed(ship, target);
}

bool vh_may_take(const vh_ship *ship, vh_sighting enemy)
{
    return vh_is_enemy(ship, enemy.entity) && !vh_is_given_up(ship, enemy) &&
           !vh_has_enough_attackers(ship, enemy.entity) && vh_sees(ship, enemy.entity, enemy.range);
}
