/* Ships whose helm or triggers the host has taken. They obey the same limits as any other. */
#include "geometry.h"
#include "phases.h"

static bool is_host_controlled(vh_sim *sim, vh_id ship, uint32_t flag, vh_ship_def *def)
{
    return vh_world_has(sim->world, ship) && !vh_ship_get(sim->world, ship, def, sizeof *def) &&
           (def->host_control & flag);
}

static vh_status check_player(vh_sim *sim, const char *call, vh_id ship, uint32_t flag,
                              vh_ship_def *def)
{
    if (vh_id_kind(ship) != VH_ID_SHIP || !vh_world_has(sim->world, ship))
        return vhs_refuse(sim, VH_ERROR_ID, call, "the id names no ship");
    if (!is_host_controlled(sim, ship, flag, def))
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, call,
                          flag == VH_HOST_HELM ? "the ship does not have VH_HOST_HELM"
                                               : "the ship does not have VH_HOST_TRIGGERS");
    return VH_OK;
}

vh_status vh_sim_steer(vh_sim *sim, const vh_command *command, uint32_t size)
{
    if (!sim)
        return VH_ERROR_ARGUMENT;
    if (!command || !vhs_is_size(size))
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, __func__, "command is null, or size is not its");
    sim_controls controls = {0};
    vhs_copy_in(&controls, sizeof controls, command, size);
    controls.tag = 0;
    vh_ship_def def = {0};
    vh_status status = check_player(sim, __func__, controls.ship, VH_HOST_HELM, &def);
    if (status)
        return status;
    if (!vhs_is_vector(vh_vec(controls.yaw, controls.pitch, controls.roll)) ||
        !vhs_is_vector(controls.strafe) || !vhs_is_vector(vh_vec(controls.throttle, 0, 0)))
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, __func__, "a control is not a finite number");
    uint32_t index = vh_id_index(controls.ship);
    if (!SIM_EXTEND(sim, sim->helms, index + 1))
        return vhs_refuse_memory(sim, __func__);
    sim->helms.items[index] = controls;
    return VH_OK;
}

vh_status vh_sim_fire(vh_sim *sim, const vh_aim *aim, uint32_t size)
{
    if (!sim)
        return VH_ERROR_ARGUMENT;
    if (!aim || !vhs_is_size(size))
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, __func__, "aim is null, or size is not its");
    vh_aim given = {0};
    vhs_copy_in(&given, sizeof given, aim, size);
    vh_ship_def ship = {0};
    vh_status status = check_player(sim, __func__, given.ship, VH_HOST_TRIGGERS, &ship);
    if (status)
        return status;
    vh_class_def hull = {0};
    vh_class_get(sim->world, ship.ship_class, &hull, sizeof hull);
    if (given.hardpoint >= hull.hardpoint_count)
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, __func__, "the ship has no such hardpoint");
    if (!vhs_is_vector(given.direction))
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, __func__, "direction is not finite");

    /* A second pull of one trigger replaces the first. */
    uint32_t place = 0;
    while (place < sim->pulls.count && (sim->pulls.items[place].ship != given.ship ||
                                        sim->pulls.items[place].hardpoint != given.hardpoint))
        place++;
    if (!SIM_EXTEND(sim, sim->pulls, place + 1))
        return vhs_refuse_memory(sim, __func__);
    sim->pulls.items[place] = (vh_aim){.ship = given.ship,
                                       .hardpoint = given.hardpoint,
                                       .target = given.target,
                                       .guided_shot = given.guided_shot,
                                       .direction = given.direction};
    return VH_OK;
}

static vh_vec3 flatten(const vh_sim *sim, vh_vec3 v)
{
    return sim->host.dimensions == 2 ? vh_across(v, sim->up) : v;
}

static vh_vec3 from_ship_frame(const vh_sim *sim, const vh_body *body, vh_vec3 v)
{
    vh_vec3 port = vh_scale(vh_cross(body->up, body->forward), sim->hand);
    return flatten(
        sim, vh_add_scaled(vh_add_scaled(vh_scale(body->forward, v.x), port, v.y), body->up, v.z));
}

static void aim_within_arc(const vh_sim *sim, const vh_hardpoint_def *mount, vh_aim *pull)
{
    const vh_body *body = &sim->bodies.items[vh_id_index(pull->ship)];
    vh_vec3 facing = {0, 0, 0};
    double level = 1;
    vh_sin_cos(vh_radians(mount->facing), &facing.y, &facing.x);
    if (sim->host.dimensions == 3)
        vh_sin_cos(vh_radians(mount->elevation), &facing.z, &level);
    vh_vec3 middle =
        from_ship_frame(sim, body, vh_vec(facing.x * level, facing.y * level, facing.z));
    pull->direction = vhs_turn_toward(middle, vh_unit_or(flatten(sim, pull->direction), middle),
                                      vh_radians(mount->arc / 2), vhs_beside(middle, sim->up));
    pull->muzzle = vh_add(body->position, from_ship_frame(sim, body, mount->position));
}

/* Fills in the rest of the aim, and says whether it fires. The ship may have changed since. */
static bool complete_pull(vh_sim *sim, vh_aim *pull)
{
    vh_ship_def ship = {0};
    if (!is_host_controlled(sim, pull->ship, VH_HOST_TRIGGERS, &ship) || !ship.in_play ||
        pull->hardpoint >= sim_class_of(sim, vh_id_index(pull->ship))->hardpoint_count)
        return false;
    vh_hardpoint_state state = {0};
    vh_world_get_hardpoint(sim->world, pull->ship, pull->hardpoint, &state, sizeof state);
    if (state.ammo == 0 || state.ready_in > 1e-9)
        return false;
    vh_hardpoint_def mount = {0};
    vh_weapon_def weapon = {0};
    vh_class_get_hardpoint(sim->world, ship.ship_class, pull->hardpoint, &mount, sizeof mount);
    vh_weapon_get(sim->world, mount.weapon, &weapon, sizeof weapon);
    double shots = vh_max(1, sim->dt / weapon.reload + 1e-9);
    pull->shots = (uint32_t)(state.ammo > 0 ? vh_min(shots, state.ammo) : shots);
    pull->weapon = mount.weapon;
    if (!weapon.point_defence)
        pull->guided_shot = 0;
    aim_within_arc(sim, &mount, pull);
    return true;
}

void vhs_check_pulls(vh_sim *sim)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < sim->pulls.count; i++) {
        if (complete_pull(sim, &sim->pulls.items[i]))
            sim->pulls.items[kept++] = sim->pulls.items[i];
    }
    sim->pulls.count = kept;
}
