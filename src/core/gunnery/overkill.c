/* Weighs the guided damage in flight at a target against its hit points. */
#include "core/gunnery/overkill.h"

#include "core/gunnery/point_defence.h"
#include "core/gunnery/salvo.h"
#include "core/sense/lethality.h"
#include "core/world/salvos.h"
#include "core/world/versus.h"

/* The damage in flight that a pilot expects to lose to point defence, going by its own launchers.
 */
static double damage_stopped_by(const vh_ship *ship, const vh_entity *target)
{
    double most = 0;
    for (uint32_t i = 0; i < ship->mount_count; i++) {
        const vh_weapon_def *weapon = &vh_weapon_of(ship->world, &ship->hardpoints[i])->def;
        if (weapon->kind == VH_WEAPON_GUIDED && !weapon->point_defence)
            most = vh_max(most,
                          vh_shot_damage(ship->world, ship->hardpoints[i].def.weapon, target, 0) *
                              vh_shots_stopped_by(ship, target, weapon));
    }
    return most;
}

bool vh_is_overkill(const vh_ship *ship, const vh_entity *target)
{
    const vh_world *world = ship->world;
    if (!ship->settings->avoid_overkill || !vh_is_doomed(world, target, ship->self->faction))
        return false;
    return !ship->settings->attack_runs ||
           vh_damage_in_flight(world, target->id, ship->self->faction) >=
               vh_hit_points_of(world, target) + damage_stopped_by(ship, target);
}

vh_decision_record vh_because_overkill(const vh_ship *ship, const vh_entity *target)
{
    return vh_because_of(VH_REASON_OVERKILL, target->id,
                         vh_damage_in_flight(ship->world, target->id, ship->self->faction),
                         vh_hit_points_of(ship->world, target));
}

/* Counts as many of the gun's shots as are still needed, and returns whether any are. */
static bool settle_launch(vh_world *world, const vh_gun *gun, const vh_entity *target)
{
    uint32_t granted = 0;
    for (; granted < gun->mount->shots && !vh_is_overkill(gun->ship, target); granted++)
        vh_add_salvo(world, target->id, gun->ship->self->faction, gun->weapon->def.damage,
                     gun->hardpoint->def.weapon);
    gun->mount->shots = granted;
    return granted > 0;
}

static void cancel(const vh_ship *ship, uint32_t index, vh_decision_record why)
{
    vh_release_trigger(ship, index);
    if (!*ship->triggers)
        vh_decide(ship, VH_TOPIC_FIRE, why);
}

void vh_settle_launches(vh_world *world, const vh_ship *ship)
{
    for (uint32_t i = 0; i < ship->mount_count; i++) {
        if (!((*ship->triggers >> i) & 1))
            continue;
        vh_gun gun = vh_gun_at(ship, i);
        const vh_entity *target = vh_entity_of(world, gun.mount->target);
        vh_solution solution;
        if (!target && !vh_settle_interception(world, &gun, &solution))
            cancel(ship, i, vh_because_of(VH_REASON_INTERCEPTOR_IN_FLIGHT, 0, solution.range, 0));
        else if (target && vh_must_not_destroy(ship, target) &&
                 !vh_settle_shots_at_prize(world, ship, i))
            cancel(ship, i, vh_because(VH_REASON_WOULD_DESTROY, target->id));
        else if (target && gun.weapon->def.kind == VH_WEAPON_GUIDED &&
                 !settle_launch(world, &gun, target))
            cancel(ship, i, vh_because_overkill(ship, target));
    }
}
