/* Holds a player's triggers to the same arcs, reloads and ammunition as any other ship's. */
#include "sim/weapons/player_fire.h"

#include "sim/physics/geometry.h"

/* Rounding must not delay or lose a shot whose reload ends exactly on a tick. */
static const double reload_tolerance = 1e-9;

bool vhs_is_host_controlled(vh_sim *sim, vh_id ship, uint32_t flag, vh_ship_def *def)
{
    return vh_world_has(sim->world, ship) && !vh_ship_get(sim->world, ship, def, sizeof *def) &&
           (def->host_control & flag);
}

static vh_vec3 flatten(const vh_sim *sim, vh_vec3 v)
{
    return sim->host.dimensions == 2 ? vh_across(v, sim->up) : v;
}

static vh_vec3 from_ship_frame(const vh_sim *sim, const vh_body *body, vh_vec3 v)
{
    vh_vec3 port = vh_scale(vh_cross(body->up, body->forward), sim->handedness);
    return flatten(
        sim, vh_add_scaled(vh_add_scaled(vh_scale(body->forward, v.x), port, v.y), body->up, v.z));
}

static void aim_within_arc(const vh_sim *sim, const vh_hardpoint_def *mount, vh_aim *trigger)
{
    const vh_body *body = &sim->bodies.at[vh_id_index(trigger->ship)];
    vh_vec3 facing = {0, 0, 0};
    double level = 1;
    vh_sin_cos(vh_radians(mount->facing), &facing.y, &facing.x);
    if (sim->host.dimensions == 3)
        vh_sin_cos(vh_radians(mount->elevation), &facing.z, &level);
    vh_vec3 middle =
        from_ship_frame(sim, body, vh_vec(facing.x * level, facing.y * level, facing.z));
    trigger->direction =
        vhs_turn_toward(middle, vh_unit_or(flatten(sim, trigger->direction), middle),
                        vh_radians(mount->arc / 2), vhs_beside(middle, sim->up));
    trigger->muzzle = vh_add(body->position, from_ship_frame(sim, body, mount->position));
}

/* Fills in the rest of the aim, and says whether it can fire. The ship may have changed since
 * vh_sim_fire() was called. */
static bool complete_trigger(vh_sim *sim, vh_aim *trigger)
{
    vh_ship_def ship = {0};
    if (!vhs_is_host_controlled(sim, trigger->ship, VH_HOST_TRIGGERS, &ship) || !ship.in_play ||
        trigger->hardpoint >= sim_class_of(sim, vh_id_index(trigger->ship))->hardpoint_count)
        return false;
    vh_hardpoint_state state = {0};
    vh_world_get_hardpoint(sim->world, trigger->ship, trigger->hardpoint, &state, sizeof state);
    if (state.ammo == 0 || state.ready_in > reload_tolerance)
        return false;
    vh_hardpoint_def mount = {0};
    vh_weapon_def weapon = {0};
    vh_class_get_hardpoint(sim->world, ship.ship_class, trigger->hardpoint, &mount, sizeof mount);
    vh_weapon_get(sim->world, mount.weapon, &weapon, sizeof weapon);
    double shots = vh_max(1, sim->dt / weapon.reload + reload_tolerance);
    trigger->shots = (uint32_t)(state.ammo > 0 ? vh_min(shots, state.ammo) : shots);
    trigger->weapon = mount.weapon;
    if (!weapon.point_defence)
        trigger->guided_shot = 0;
    aim_within_arc(sim, &mount, trigger);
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
