/* The script: arrivals, orders, hits and destructions at set times. */
#include "phases.h"

static bool is_sooner(const sim_cue *one, const sim_cue *other)
{
    return one->time < other->time || (one->time == other->time && one->serial < other->serial);
}

static void push_cue(sim_script *script, sim_cue cue)
{
    sim_cue *cues = script->cues.items;
    uint32_t place = script->cues.count++;
    cue.serial = script->serial++;
    for (; place && is_sooner(&cue, &cues[(place - 1) / 2]); place = (place - 1) / 2)
        cues[place] = cues[(place - 1) / 2];
    cues[place] = cue;
}

void vhs_add_cue(vh_sim *sim, sim_cue cue)
{
    if (SIM_RESERVE(sim, sim->script.cues, (uint64_t)sim->script.cues.count + 1))
        push_cue(&sim->script, cue);
    else
        vhs_run_out_of_memory(sim);
}

static sim_cue pop_cue(sim_script *script)
{
    sim_cue *cues = script->cues.items;
    uint32_t count = --script->cues.count, place = 0;
    sim_cue first = cues[0], last = cues[count];
    for (uint32_t child = 1; child < count; child = 2 * place + 1) {
        if (child + 1 < count && is_sooner(&cues[child + 1], &cues[child]))
            child++;
        if (!is_sooner(&cues[child], &last))
            break;
        cues[place] = cues[child];
        place = child;
    }
    cues[place] = last;
    return first;
}

/* Asks the world, not the roster: a scenario may add a ship and its cue by turns, and taking up the
 * whole fleet each time would cost its square. */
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
    if (!SIM_RESERVE(sim, sim->script.cues, (uint64_t)sim->script.cues.count + 1))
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
    push_cue(&sim->script, cue);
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
    vh_status status = prepare_cue(sim, __func__, &cue);
    if (!status && how != VH_QUEUE_REPLACE && how != VH_QUEUE_APPEND && how != VH_QUEUE_INTERRUPT)
        status = vhs_refuse(sim, VH_ERROR_ARGUMENT, __func__, "how is not one of VH_QUEUE_*");
    if (!status)
        status = vhs_keep_orders(sim, __func__, &cue, orders, size);
    if (!status)
        push_cue(&sim->script, cue);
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
    push_cue(&sim->script, cue);
    return VH_OK;
}

vh_status vh_sim_schedule_destroy(vh_sim *sim, double time, vh_id target)
{
    sim_cue cue = {.time = time, .subject = target, .action = SIM_DO_DESTROY};
    vh_status status = prepare_cue(sim, __func__, &cue);
    if (!status)
        push_cue(&sim->script, cue);
    return status;
}

static void deal_hit(vh_sim *sim, const sim_cue *cue, uint32_t victim)
{
    uint32_t attacker = sim_find(sim, cue->other);
    if (!sim_is(sim, victim, SIM_IN_PLAY) || (cue->other && attacker == SIM_NONE))
        return;
    sim_blow blow = {.source = vhs_source_of(sim, attacker),
                     .damage = cue->damage,
                     .position = sim->bodies.items[victim].position};
    if (attacker != SIM_NONE)
        blow.direction =
            vh_unit_or(vh_sub(blow.position, sim->bodies.items[attacker].position), blow.direction);
    /* With nobody to come from, it strikes a built ship on the bow. */
    vh_vec3 side = vh_unit_or(vh_scale(blow.direction, -1), sim->bodies.items[victim].forward);
    blow.offset = vh_scale(side, sim->sweeps.items[victim].radius);
    vhs_hit(sim, victim, &blow);
    vhs_report_hits(sim);
}

static vh_status play_cue(vh_sim *sim, const sim_cue *cue)
{
    uint32_t body = sim_find(sim, cue->subject);
    if (body == SIM_NONE || sim_is(sim, body, SIM_DOOMED))
        return VH_OK;
    if (cue->action == SIM_DO_ORDERS)
        return vhs_give_orders(sim, cue);
    if (cue->action == SIM_DO_ARRIVE)
        vhs_arrive(sim, body, cue->other);
    else if (cue->action == SIM_DO_RETURN)
        vhs_return(sim, cue, body);
    else if (cue->action == SIM_DO_HIT)
        deal_hit(sim, cue, body);
    else
        vhs_doom_body(sim, body, 0, SIM_NONE);
    return VH_OK;
}

vh_status vhs_play_script(vh_sim *sim)
{
    sim_script *script = &sim->script;
    vh_status status = VH_OK;
    uint32_t before = script->cues.count;
    while (!status && script->cues.count && vhs_has_reached(sim, script->cues.items[0].time)) {
        sim_cue cue = pop_cue(script);
        status = play_cue(sim, &cue);
    }
    if (script->cues.count == before)
        return VH_OK;
    if (!script->cues.count) {
        script->orders.count = script->lasting_orders;
        script->waypoints.count = script->lasting_waypoints;
    }
    vhs_settle_damage(sim);
    return status;
}
