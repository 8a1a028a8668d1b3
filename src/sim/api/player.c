/* The calls by which the host steers a ship and pulls its triggers. */
#include "shared/sized.h"
#include "sim/state/errors.h"
#include "sim/weapons/player_fire.h"

static vh_status check_player(vh_sim *sim, const char *call, vh_id ship, uint32_t flag,
                              vh_ship_def *def)
{
    if (vh_id_kind(ship) != VH_ID_SHIP || !vh_world_has(sim->world, ship))
        return vhs_refuse(sim, VH_ERROR_ID, call, "the id names no ship");
    if (!vhs_is_host_controlled(sim, ship, flag, def))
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
    vh_copy_in(&controls, sizeof controls, command, size);
    controls.tag = 0;
    vh_ship_def def = {0};
    vh_status status = check_player(sim, __func__, controls.ship, VH_HOST_HELM, &def);
    if (status)
        return status;
    if (!vhs_is_vector(vh_vec(controls.yaw, controls.pitch, controls.roll)) ||
        !vhs_is_vector(controls.strafe) || !vhs_is_vector(vh_vec(controls.throttle, 0, 0)))
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, __func__, "a control is not a finite number");
    uint32_t index = vh_id_index(controls.ship);
    if (!VH_EXTEND(&sim->allocator, sim->player_controls, index + 1))
        return vhs_refuse_memory(sim, __func__);
    vh_command whole = {0};
    vh_copy_in(&whole, sizeof whole, command, size);
    if (vh_ship_hold_boost(sim->world, controls.ship, whole.boost))
        return vhs_refuse_memory(sim, __func__);
    sim->player_controls.at[index] = controls;
    return VH_OK;
}

vh_status vh_sim_fire(vh_sim *sim, const vh_aim *aim, uint32_t size)
{
    if (!sim)
        return VH_ERROR_ARGUMENT;
    if (!aim || !vhs_is_size(size))
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, __func__, "aim is null, or size is not its");
    vh_aim given = {0};
    vh_copy_in(&given, sizeof given, aim, size);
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
    while (place < sim->player_triggers.count &&
           (sim->player_triggers.at[place].ship != given.ship ||
            sim->player_triggers.at[place].hardpoint != given.hardpoint))
        place++;
    if (!VH_EXTEND(&sim->allocator, sim->player_triggers, place + 1))
        return vhs_refuse_memory(sim, __func__);
    sim->player_triggers.at[place] = (vh_aim){.ship = given.ship,
                                              .hardpoint = given.hardpoint,
                                              .target = given.target,
                                              .guided_shot = given.guided_shot,
                                              .direction = given.direction};
    return VH_OK;
}
