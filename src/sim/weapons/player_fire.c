/* Holds a player's triggers to the same arcs, reloads, ammunition, energy, heat and locks as any
 * other ship's. */
#include "sim/weapons/player_fire.h"

#include "sim/physics/geometry.h"
#include "sim/state/errors.h"

/* Rounding must not delay or lose a shot whose reload ends exactly on a tick. */
static const double reload_tolerance = 1e-9;

bool vhs_is_host_controlled(vh_sim *sim, vh_id ship, uint32_t flag, vh_ship_def *def)
{
    return vh_world_has(sim->world, ship) && !vh_ship_get(sim->world, ship, def, sizeof *def) &&
           (def->host_control & flag);
}

static void aim_within_arc(vh_sim *sim, vh_aim *trigger)
{
    vh_player_aim wanted = {
        .ship = trigger->ship, .hardpoint = trigger->hardpoint, .direction = trigger->direction};
    vh_shot_check shot = {0};
    vh_ship_check_shot(sim->world, &wanted, sizeof wanted, &shot, sizeof shot);
    trigger->muzzle = shot.muzzle;
    trigger->direction = shot.direction;
}

/* The world holds such a weapon to its limits, and counts the shots at once, so that the ship's
 * next gun finds the energy gone. */
static bool fire_through_world(vh_sim *sim, vh_aim *trigger)
{
    vh_player_aim wanted = {.ship = trigger->ship,
                            .hardpoint = trigger->hardpoint,
                            .target = trigger->target == trigger->ship ? 0 : trigger->target,
                            .direction = trigger->direction};
    vh_aim fired = {0};
    vhs_expect(sim, vh_ship_fire(sim->world, &wanted, sizeof wanted, &fired, sizeof fired));
    trigger->shots = fired.shots;
    return fired.shots > 0;
}

static bool fire_if_ready(vh_sim *sim, vh_aim *trigger, double reload)
{
    vh_hardpoint_state state = {0};
    vh_gauges gauges = {0};
    vh_world_get_hardpoint(sim->world, trigger->ship, trigger->hardpoint, &state, sizeof state);
    vh_world_get_gauges(sim->world, trigger->ship, &gauges, sizeof gauges);
    double shots = vh_max(1, sim->dt / reload + reload_tolerance);
    trigger->shots = (uint32_t)(state.ammo > 0 ? vh_min(shots, state.ammo) : shots);
    return state.ammo != 0 && state.ready_in <= reload_tolerance && !gauges.is_overheated;
}

/* Fills in the rest of the aim, and says whether it can fire. The ship may have changed since
 * vh_sim_fire() was called. */
static bool complete_trigger(vh_sim *sim, vh_aim *trigger)
{
    vh_ship_def ship = {0};
    if (!vhs_is_host_controlled(sim, trigger->ship, VH_HOST_TRIGGERS, &ship) || !ship.in_play ||
        sim_is_disabled(sim, vh_id_index(trigger->ship)) ||
        trigger->hardpoint >= sim_class_of(sim, vh_id_index(trigger->ship))->hardpoint_count)
        return false;
    vh_hardpoint_def mount = {0};
    vh_weapon_def weapon = {0};
    vh_class_get_hardpoint(sim->world, ship.ship_class, trigger->hardpoint, &mount, sizeof mount);
    vh_weapon_get(sim->world, mount.weapon, &weapon, sizeof weapon);
    if (sim->weapons.at[vh_id_index(mount.weapon)].is_limited
            ? !fire_through_world(sim, trigger)
            : !fire_if_ready(sim, trigger, weapon.reload))
        return false;
    trigger->weapon = mount.weapon;
    if (!weapon.point_defence)
        trigger->guided_shot = 0;
    aim_within_arc(sim, trigger);
    return true;
}

void vhs_check_player_triggers(vh_sim *sim)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < sim->player_triggers.count; i++) {
        if (complete_trigger(sim, &sim->player_triggers.at[i]))
            sim->player_triggers.at[kept++] = sim->player_triggers.at[i];
    }
    sim->player_triggers.count = kept;
}
