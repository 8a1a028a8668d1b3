/* Runs after every gun has chosen its shot, since whether one may spend energy depends on what the
 * others are about to do. */
#include "core/gunnery/trigger_limits.h"

#include "core/gunnery/rationing.h"
#include "core/world/fire_control.h"
#include "core/world/missile_locks.h"

/* A wait between two shots that is shorter than this many seconds is not recorded, or the decision
 * would flicker. */
static const double SHORTEST_WAIT = 1;

/* What the launcher locks on to. It does so while it reloads too. A player's keeps to the target
 * that the player gave it. */
static uint64_t target_in_sights(const vh_gun *gun, const vh_intent *intent, vh_id held, bool fires)
{
    const vh_ship *ship = gun->ship;
    if (fires && gun->mount->guided_shot)
        return gun->mount->guided_shot;
    const vh_id choices[] = {ship->self->flags & VH_HOST_FIRES ? held : 0, gun->mount->target, held,
                             intent->foe ? intent->foe->id : 0};
    for (size_t i = 0; i < sizeof choices / sizeof *choices; i++) {
        const vh_entity *target = vh_entity_in_play(ship->world, choices[i]);
        if (target && vh_is_in_sights(ship->world, ship->self, gun->hardpoint, target))
            return target->id;
    }
    return 0;
}

static void limit_gun(const vh_ship *ship, const vh_intent *intent, uint32_t index,
                      vh_decision_record *why)
{
    vh_gun gun = vh_gun_at(ship, index);
    const vh_weapon_def *weapon = &gun.weapon->def;
    vh_gun_state *state = vh_gun_state_of(ship->world, ship->self, index);
    bool fires = vh_is_triggered(ship, index);
    if (fires && gun.mount->shots > vh_shots_loaded(state, weapon))
        gun.mount->shots = vh_shots_loaded(state, weapon);
    if (weapon->lock_time == 0)
        return;
    vh_hold(ship->world, state,
            gun.mount->ammo == 0 ? 0 : target_in_sights(&gun, intent, state->held, fires));
    uint64_t wanted = gun.mount->guided_shot ? gun.mount->guided_shot : gun.mount->target;
    double left = vh_time_to_lock(ship->world, state, weapon, wanted);
    if (fires && left > 0) {
        vh_release_trigger(ship, index);
        *why = vh_because_of(VH_REASON_LOCKING_ON, gun.mount->target, left, weapon->lock_time);
    }
}

bool vh_limit_triggers(const vh_ship *ship, const vh_intent *intent)
{
    const vh_world *world = ship->world;
    vh_decision_record why = vh_because(VH_REASON_NONE, 0);
    for (uint32_t i = 0; i < ship->mount_count; i++)
        limit_gun(ship, intent, i, &why);
    if (*ship->triggers && vh_is_overheated(world, ship->self)) {
        *ship->triggers = 0;
        why =
            vh_because_of(VH_REASON_OVERHEATED, 0, vh_store_used(world, ship->self, VH_STORE_HEAT),
                          ship->spec->heat_limit);
    }
    if (*ship->triggers && (ship->spec->energy > 0 || ship->spec->heat_limit > 0))
        vh_ration_shots(ship, intent, &why);
    if (*ship->triggers || why.reason == VH_REASON_NONE)
        return false;
    if (why.reason == VH_REASON_OVERHEATED ||
        vh_is_due(ship, vh_record_of(world, ship->self)->fired_at + SHORTEST_WAIT))
        vh_decide(ship, VH_TOPIC_FIRE, why);
    return true;
}
