/* What keeps a system alive: ships that are replaced once they are gone, and ore that grows back.
 */
#include "phases.h"

vh_status vh_sim_schedule_return(vh_sim *sim, vh_id ship, double delay, vh_id host,
                                 const vh_order *orders, uint32_t count, uint32_t size)
{
    vh_status status = sim ? vhs_follow_world(sim, __func__) : VH_ERROR_ARGUMENT;
    if (status)
        return status;
    uint32_t body = sim_find(sim, ship);
    if (body == SIM_NONE || !sim_is(sim, body, SIM_SHIP) || (host && !sim_names_body(sim, host)))
        return vhs_refuse(sim, VH_ERROR_ID, __func__, "the ship or the host does not exist");
    if (!vhs_is_number(delay, 0, VH_MAX_MAGNITUDE))
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, __func__, "delay must be from 0 to 1e12");
    if (sim->records.items[body].line)
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, __func__, "the ship already returns");
    if (!SIM_RESERVE(sim, sim->lines, (uint64_t)sim->lines.count + 1) ||
        !SIM_EXTEND(sim, sim->founded, body + 1))
        return vhs_refuse_memory(sim, __func__);
    sim_cue cue = {.order_count = count};
    status = vhs_keep_orders(sim, __func__, &cue, orders, size);
    if (status)
        return status;
    sim->script.lasting_orders = sim->script.orders.count;
    sim->script.lasting_waypoints = sim->script.waypoints.count;
    vh_ship_status mind = {0};
    vh_ship_get_status(sim->world, ship, &mind, sizeof mind);
    sim->lines.items[sim->lines.count++] = (sim_line){.start = sim->bodies.items[body],
                                                      .latest = ship,
                                                      .host = host,
                                                      .carrier = mind.carrier,
                                                      .delay = delay,
                                                      .cargo = sim->records.items[body].cargo,
                                                      .first_order = cue.first_order,
                                                      .order_count = count};
    sim->records.items[body].line = sim->founded.items[body] = sim->lines.count;
    return VH_OK;
}

vh_id vhs_heir_of(const vh_sim *sim, vh_id id)
{
    uint32_t index = id ? vh_id_index(id) : SIM_NONE;
    uint32_t line = index < sim->founded.count ? sim->founded.items[index] : 0;
    return line && sim->lines.items[line - 1].start.id == id ? sim->lines.items[line - 1].latest
                                                             : id;
}

/* The world does not say which settings are a ship's own, so those that differ are taken to be. */
static void pass_on_settings(vh_sim *sim, vh_id from, vh_id to)
{
    vh_setting_info info;
    for (uint32_t i = 0; i < vh_setting_count(); i++) {
        double own = 0, inherited = 0;
        vh_setting_describe(i, &info, sizeof info);
        vh_setting_get(sim->world, from, info.name, &own);
        vh_setting_get(sim->world, to, info.name, &inherited);
        if (own != inherited)
            vhs_expect(sim, vh_setting_set(sim->world, to, info.name, own));
    }
}

static void pass_on_standing(vh_sim *sim, vh_id from, vh_id to)
{
    vh_ship_status status = {0};
    vh_ship_get_status(sim->world, from, &status, sizeof status);
    vhs_expect(sim, vh_ship_set_repeat(sim->world, to, status.repeats));
    for (uint32_t i = 0; i < sim->factions.count; i++) {
        vh_id faction = sim->factions.items[i].id;
        uint32_t is_listed = 0;
        if (faction && !vh_ship_get_blacklisted(sim->world, from, faction, &is_listed) && is_listed)
            vhs_expect(sim, vh_ship_set_blacklisted(sim->world, to, faction, 1));
    }
}

void vhs_add_heir(vh_sim *sim, uint32_t ship)
{
    uint32_t number = sim->records.items[ship].line;
    sim_line *line = &sim->lines.items[number - 1];
    vh_id old = line->latest, heir = 0;
    vh_ship_def def = {0};
    vh_ship_get(sim->world, old, &def, sizeof def);
    vh_class_get_origin(sim->world, def.ship_class, &def.ship_class);
    def.position = line->start.position;
    def.velocity = line->start.velocity;
    def.forward = line->start.forward;
    def.up = line->start.up;
    def.in_play = 0;
    vh_status status = vh_ship_add(sim->world, &def, sizeof def, &heir);
    if (status == VH_ERROR_LIMIT || !vhs_expect(sim, status))
        return;
    line->latest = heir;
    const sim_class *hull = &sim->classes.items[vh_id_index(def.ship_class)];
    vh_condition fresh = {heir, hull->hull, hull->shield, line->cargo};
    vhs_expect(sim, vh_world_set_conditions(sim->world, &fresh, 1, sizeof fresh));
    pass_on_settings(sim, old, heir);
    pass_on_standing(sim, old, heir);
    vhs_add_cue(sim, (sim_cue){.time = sim->now + line->delay,
                               .subject = heir,
                               .action = SIM_DO_RETURN,
                               .first_order = line->first_order,
                               .order_count = line->order_count,
                               .how = VH_QUEUE_REPLACE,
                               .line = number});
}

void vhs_return(vh_sim *sim, const sim_cue *cue, uint32_t ship)
{
    const sim_line *line = &sim->lines.items[cue->line - 1];
    sim->records.items[ship].line = cue->line;
    vhs_arrive(sim, ship, vhs_heir_of(sim, line->host));
    vh_id carrier = vhs_heir_of(sim, line->carrier);
    /* The world has moved on since the start: what it now refuses, the ship does without. */
    if (sim_names_body(sim, carrier))
        vh_ship_set_carrier(sim->world, cue->subject, carrier);
    if (vhs_give_orders(sim, cue) == VH_ERROR_MEMORY)
        vhs_run_out_of_memory(sim);
}

vh_status vh_sim_schedule_regrowth(vh_sim *sim, vh_id object, double rate, double most)
{
    if (!sim)
        return VH_ERROR_ARGUMENT;
    if (vh_id_kind(object) != VH_ID_OBJECT || !vh_world_has(sim->world, object))
        return vhs_refuse(sim, VH_ERROR_ID, __func__, "the id names no object");
    if (!vhs_is_number(rate, 0, VH_MAX_MAGNITUDE) || !vhs_is_number(most, 0, VH_MAX_MAGNITUDE))
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, __func__, "rate and most must be from 0 to 1e12");
    if (!SIM_RESERVE(sim, sim->lodes, (uint64_t)sim->lodes.count + 1))
        return vhs_refuse_memory(sim, __func__);
    sim->lodes.items[sim->lodes.count++] = (sim_lode){.id = object, .rate = rate, .most = most};
    return VH_OK;
}

/* Cargo comes a whole unit at a time, or a miner would never find a rock empty. */
void vhs_regrow(vh_sim *sim)
{
    for (uint32_t i = 0; i < sim->lodes.count; i++) {
        sim_lode *lode = &sim->lodes.items[i];
        uint32_t body = sim_find(sim, lode->id);
        if (body == SIM_NONE || sim->records.items[body].cargo >= lode->most)
            continue;
        lode->grown += lode->rate * sim->dt;
        double units = floor(lode->grown + 1e-9), *cargo = &sim->records.items[body].cargo;
        if (units < 1)
            continue;
        lode->grown -= units;
        *cargo = vh_min(lode->most, *cargo + units);
        vhs_watch_condition(sim, body);
    }
}
