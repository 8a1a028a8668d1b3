/* Adds a replacement for a ship that was destroyed or has left, and schedules its arrival. */
#include "sim/services/respawn.h"

#include "sim/state/cues.h"
#include "sim/state/errors.h"

vh_id vhs_replacement_of(const vh_sim *sim, vh_id id)
{
    uint32_t index = id ? vh_id_index(id) : SIM_NONE;
    uint32_t respawn =
        index < sim->respawn_by_original.count ? sim->respawn_by_original.at[index] : 0;
    return respawn && sim->respawns.at[respawn - 1].start.id == id
               ? sim->respawns.at[respawn - 1].latest
               : id;
}

/* The API does not say which settings were set on the ship itself, so copy all that differ. */
static void copy_settings(vh_sim *sim, vh_id from, vh_id to)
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

static void copy_repeat_and_blacklists(vh_sim *sim, vh_id from, vh_id to)
{
    vh_ship_status status = {0};
    vh_ship_get_status(sim->world, from, &status, sizeof status);
    vhs_expect(sim, vh_ship_set_repeat(sim->world, to, status.repeats));
    for (uint32_t i = 0; i < sim->factions.count; i++) {
        vh_id faction = sim->factions.at[i].id;
        uint32_t is_listed = 0;
        if (faction && !vh_ship_get_blacklisted(sim->world, from, faction, &is_listed) && is_listed)
            vhs_expect(sim, vh_ship_set_blacklisted(sim->world, to, faction, 1));
    }
}

void vhs_add_replacement(vh_sim *sim, uint32_t ship)
{
    uint32_t number = sim->records.at[ship].respawn;
    sim_respawn *respawn = &sim->respawns.at[number - 1];
    vh_id old = respawn->latest, replacement = 0;
    vh_ship_def def = {0};
    vh_ship_get(sim->world, old, &def, sizeof def);
    vh_class_get_origin(sim->world, def.ship_class, &def.ship_class);
    def.position = respawn->start.position;
    def.velocity = respawn->start.velocity;
    def.forward = respawn->start.forward;
    def.up = respawn->start.up;
    def.in_play = 0;
    vh_status status = vh_ship_add(sim->world, &def, sizeof def, &replacement);
    if (status == VH_ERROR_LIMIT || !vhs_expect(sim, status))
        return;
    respawn->latest = replacement;
    const sim_class *ship_class = &sim->classes.at[vh_id_index(def.ship_class)];
    vh_condition fresh = {replacement, ship_class->hull, ship_class->shield, respawn->cargo};
    vhs_expect(sim, vh_world_set_conditions(sim->world, &fresh, 1, sizeof fresh));
    copy_settings(sim, old, replacement);
    copy_repeat_and_blacklists(sim, old, replacement);
    vhs_add_cue(sim, (sim_cue){.time = sim->now + respawn->delay,
                               .subject = replacement,
                               .action = SIM_DO_RESPAWN,
                               .first_order = respawn->first_order,
                               .order_count = respawn->order_count,
                               .how = VH_QUEUE_REPLACE,
                               .respawn = number});
}
