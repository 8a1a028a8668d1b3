/* Keeps scarce shots back while they would do a fraction of their damage, but only as long as other
 * weapons are making headway. */
#include "core/gunnery/right_moment.h"

#include "core/combat/bearing.h"
#include "core/world/fire_control.h"
#include "core/world/locks.h"
#include "core/world/salvos.h"
#include "core/world/versus.h"

/* A shot is poorly spent if it does less than the first share of what it would to the target's
 * other layer, or less than the second of what it would to a target with better tags. */
static const double LAYER_SHARE = 0.75, TAG_SHARE = 0.5;

/* Ammunition is not scarce if it would destroy the target so many times over, even as things are.
 */
static const double PLENTY = 3;

/* A shield that holds no more than so many seconds of its regeneration is being kept down. */
static const double KEPT_DOWN = 1;

/* The seconds without headway after which the ship stops waiting, beside its time to close in. */
static const double PATIENCE = 10;

static double standing_shield(const vh_world *world, const vh_entity *target)
{
    return vh_max(0, vh_record_of(world, target)->shield -
                         KEPT_DOWN * vh_shield_regen_of(world, target));
}

static double damage_of(const vh_gun *gun, const vh_entity *target)
{
    const vh_world *world = gun->ship->world;
    return vh_shot_damage(world, gun->hardpoint->def.weapon, target,
                          standing_shield(world, target));
}

static bool is_poorly_spent(const vh_gun *gun, const vh_entity *target)
{
    const vh_world *world = gun->ship->world;
    if (gun->mount->ammo == VH_UNLIMITED_AMMO || !gun->weapon->has_versus)
        return false;
    double damage = damage_of(gun, target);
    if (damage * vh_max(PLENTY, gun->mount->ammo) >= PLENTY * vh_hit_points_of(world, target))
        return false;
    vh_weighing tags = vh_versus_tags(world, gun->hardpoint->def.weapon, target);
    double best = gun->weapon->def.damage * tags.weight *
                  vh_max(gun->weapon->versus_shield, gun->weapon->versus_hull);
    return damage < LAYER_SHARE * best ||
           (tags.weight < TAG_SHARE * tags.greatest && !vh_is_named_by_order(gun->ship, target));
}

static bool has_better_gun(const vh_ship *ship, const vh_entity *target, bool can_close)
{
    double range = can_close ? 0 : vh_range_to(ship, target);
    for (uint32_t i = 0; i < ship->mount_count; i++) {
        vh_gun other = vh_gun_at(ship, i);
        if (other.mount->ammo != 0 && other.weapon->def.range >= range &&
            damage_of(&other, target) > 0 && !is_poorly_spent(&other, target))
            return true;
    }
    return false;
}

static bool have_friends_locked(const vh_ship *ship, const vh_entity *target)
{
    uint32_t own = vh_record_of(ship->world, ship->self)->counted_lock == target->id;
    return vh_locks_on(ship->world, target->id, ship->self->faction) > own;
}

/* Of a target that is not its foe the ship keeps no record, and goes by its own guns in range. */
static bool is_worth_waiting(const vh_ship *ship, const vh_entity *target)
{
    const vh_fire_control *control = vh_fire_control_of(ship->world, ship->self);
    bool can_move = vh_has_helm(ship) && ship->handling->can_move;
    if (!control || control->foe != target->id)
        return has_better_gun(ship, target, false);
    double closing_in = can_move ? vh_ratio(ship->mind->arms.reach, ship->handling->max_speed) : 0;
    return !vh_is_due(ship, control->progressed_at + PATIENCE + closing_in) &&
           (has_better_gun(ship, target, can_move) || have_friends_locked(ship, target));
}

static bool is_kept_back(const vh_gun *gun, const vh_entity *target)
{
    return is_poorly_spent(gun, target) && is_worth_waiting(gun->ship, target);
}

uint32_t vh_reason_to_wait(const vh_gun *gun, const vh_entity *target)
{
    const vh_world *world = gun->ship->world;
    double shield = vh_record_of(world, target)->shield;
    if (vh_shot_damage(world, gun->hardpoint->def.weapon, target, shield) == 0)
        return VH_REASON_NO_EFFECT;
    return is_kept_back(gun, target) ? VH_REASON_SAVING_AMMUNITION : VH_REASON_NONE;
}

/* With no main gun left to fight by, the ship may as well stay where all its guns are best. */
static uint64_t find_idle_guns(const vh_ship *ship, const vh_entity *foe)
{
    uint64_t idle = 0;
    bool has_work = false;
    for (uint32_t i = 0; i < ship->mount_count; i++) {
        vh_gun gun = vh_gun_at(ship, i);
        if (gun.mount->ammo == 0)
            continue;
        if (gun.weapon->has_versus && (damage_of(&gun, foe) == 0 || is_kept_back(&gun, foe)))
            idle |= (uint64_t)1 << i;
        else
            has_work |= !gun.hardpoint->def.secondary || !gun.weapon->def.point_defence;
    }
    return has_work ? idle : 0;
}

void vh_review_guns(const vh_ship *ship, const vh_entity *foe)
{
    vh_fire_control *control = vh_fire_control_of(ship->world, ship->self);
    if (foe) {
        double left = vh_hit_points_of(ship->world, foe);
        if (foe->id != control->foe || left < control->least_left ||
            vh_range_to(ship, foe) > ship->mind->arms.reach) {
            control->least_left = left;
            control->progressed_at = ship->now;
        }
    }
    control->foe = foe ? foe->id : 0;
    uint64_t idle = foe ? find_idle_guns(ship, foe) : 0;
    if (idle != control->idle_guns || vh_can_run_dry(ship->spec))
        ship->mind->arms.is_current = false;
    control->idle_guns = idle;
}
