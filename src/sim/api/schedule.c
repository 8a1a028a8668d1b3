/* The calls that add to the script. */
#include "sim/api/origin.h"
#include "sim/script/orders.h"
#include "sim/services/sync.h"
#include "sim/state/cues.h"
#include "sim/state/errors.h"

/* This does not sync with the world: a scenario adds ships and their cues alternately, and a sync
 * for each would take quadratic time. */
static vh_status prepare_cue(vh_sim *sim, const char *call, const sim_cue *cue)
{
    if (!sim)
        return VH_ERROR_ARGUMENT;
    if (!vhs_is_number(cue->time, 0, VH_MAX_MAGNITUDE))
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, call, "time must be from 0 to 1e12");
    bool needs_ship = cue->action == SIM_DO_ARRIVE || cue->action == SIM_DO_ORDERS;
    if (!sim_names_body(sim, cue->subject) ||
        (needs_ship && vh_id_kind(cue->subject) != VH_ID_SHIP))
        return vhs_refuse(sim, VH_ERROR_ID, call,
                          needs_ship ? "the id names no ship" : "the id names no ship or object");
    if (!VH_RESERVE(&sim->allocator, sim->script.cues, (uint64_t)sim->script.cues.count + 1))
        return vhs_refuse_memory(sim, call);
    return VH_OK;
}

static vh_status schedule_arrival(vh_sim *sim, const char *call, vh_id ship, double time,
                                  vh_id host)
{
    sim_cue cue = {.time = time, .subject = ship, .other = host, .action = SIM_DO_ARRIVE};
    vh_status status = prepare_cue(sim, call, &cue);
    if (status)
        return status;
    if (host && (host == ship || !sim_names_body(sim, host)))
        return vhs_refuse(sim, VH_ERROR_ID, call, "host names no other ship or object");
    vh_ship_def def = {0};
    vh_ship_get(sim->world, ship, &def, sizeof def);
    if (def.in_play)
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, call, "the ship is already in play");
    sim->script.last_arrival = vh_max(sim->script.last_arrival, time);
    vhs_push_cue(&sim->script, cue);
    return VH_OK;
}

vh_status vh_sim_schedule_arrival(vh_sim *sim, vh_id ship, double time)
{
    return schedule_arrival(sim, __func__, ship, time, 0);
}

vh_status vh_sim_schedule_docked_arrival(vh_sim *sim, vh_id ship, double time, vh_id host)
{
    return schedule_arrival(sim, __func__, ship, time, host);
}

vh_status vh_sim_schedule_orders(vh_sim *sim, double time, vh_id ship, uint32_t how,
                                 const vh_order *orders, uint32_t count, uint32_t size)
{
    sim_cue cue = {
        .time = time, .subject = ship, .action = SIM_DO_ORDERS, .order_count = count, .how = how};
    vhs_follow_origin(sim);
    vh_status status = prepare_cue(sim, __func__, &cue);
    if (!status && how != VH_QUEUE_REPLACE && how != VH_QUEUE_APPEND && how != VH_QUEUE_INTERRUPT)
        status = vhs_refuse(sim, VH_ERROR_ARGUMENT, __func__, "how is not one of VH_QUEUE_*");
    if (!status)
        status = vhs_keep_orders(sim, __func__, &cue, orders, size);
    if (!status)
        vhs_push_cue(&sim->script, cue);
    return status;
}

vh_status vh_sim_schedule_hit(vh_sim *sim, double time, vh_id victim, vh_id attacker, double damage)
{
    sim_cue cue = {
        .time = time, .subject = victim, .other = attacker, .damage = damage, .action = SIM_DO_HIT};
    vh_status status = prepare_cue(sim, __func__, &cue);
    if (status)
        return status;
    if (attacker && !sim_names_body(sim, attacker))
        return vhs_refuse(sim, VH_ERROR_ID, __func__, "attacker names no ship or object");
    if (!vhs_is_number(damage, 0, VH_MAX_MAGNITUDE))
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, __func__, "damage must be from 0 to 1e12");
    vhs_push_cue(&sim->script, cue);
    return VH_OK;
}

vh_status vh_sim_schedule_destroy(vh_sim *sim, double time, vh_id target)
{
    sim_cue cue = {.time = time, .subject = target, .action = SIM_DO_DESTROY};
    vh_status status = prepare_cue(sim, __func__, &cue);
    if (!status)
        vhs_push_cue(&sim->script, cue);
    return status;
}

vh_status vh_sim_schedule_return(vh_sim *sim, vh_id ship, double delay, vh_id host,
                                 const vh_order *orders, uint32_t count, uint32_t size)
{
    vhs_follow_origin(sim);
    vh_status status = sim ? vhs_sync_world(sim, __func__) : VH_ERROR_ARGUMENT;
    if (status)
        return status;
    uint32_t body = sim_find(sim, ship);
    if (body == SIM_NONE || !sim_is(sim, body, SIM_SHIP) || (host && !sim_names_body(sim, host)))
        return vhs_refuse(sim, VH_ERROR_ID, __func__, "the ship or the host does not exist");
    if (!vhs_is_number(delay, 0, VH_MAX_MAGNITUDE))
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, __func__, "delay must be from 0 to 1e12");
    if (sim->records.at[body].respawn)
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, __func__, "the ship already returns");
    if (!VH_RESERVE(&sim->allocator, sim->respawns, (uint64_t)sim->respawns.count + 1) ||
        !VH_EXTEND(&sim->allocator, sim->respawn_by_original, body + 1))
        return vhs_refuse_memory(sim, __func__);
    sim_cue cue = {.order_count = count};
    status = vhs_keep_orders(sim, __func__, &cue, orders, size);
    if (status)
        return status;
    sim->script.lasting_orders = sim->script.orders.count;
    sim->script.lasting_waypoints = sim->script.waypoints.count;
    vh_ship_status mind = {0};
    vh_ship_get_status(sim->world, ship, &mind, sizeof mind);
    sim->respawns.at[sim->respawns.count++] = (sim_respawn){.start = sim->bodies.at[body],
                                                            .latest = ship,
                                                            .host = host,
                                                            .carrier = mind.carrier,
                                                            .delay = delay,
                                                            .cargo = sim->records.at[body].cargo,
                                                            .first_order = cue.first_order,
                                                            .order_count = count};
    sim->records.at[body].respawn = sim->respawn_by_original.at[body] = sim->respawns.count;
    return VH_OK;
}

vh_status vh_sim_schedule_regrowth(vh_sim *sim, vh_id object, double rate, double most)
{
    if (!sim)
        return VH_ERROR_ARGUMENT;
    if (vh_id_kind(object) != VH_ID_OBJECT || !vh_world_has(sim->world, object))
        return vhs_refuse(sim, VH_ERROR_ID, __func__, "the id names no object");
    if (!vhs_is_number(rate, 0, VH_MAX_MAGNITUDE) || !vhs_is_number(most, 0, VH_MAX_MAGNITUDE))
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, __func__, "rate and most must be from 0 to 1e12");
    if (!VH_RESERVE(&sim->allocator, sim->regrowths, (uint64_t)sim->regrowths.count + 1))
        return vhs_refuse_memory(sim, __func__);
    sim->regrowths.at[sim->regrowths.count++] =
        (sim_regrowth){.id = object, .rate = rate, .most = most};
    return VH_OK;
}
