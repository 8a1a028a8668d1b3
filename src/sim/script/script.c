/* Plays the cues that are due: arrivals, orders, hits, destructions and respawns. */
#include "sim/script/script.h"

#include "sim/physics/shape.h"
#include "sim/script/orders.h"
#include "sim/services/removal.h"
#include "sim/services/respawn.h"
#include "sim/services/sync.h"
#include "sim/state/condition.h"
#include "sim/state/cues.h"
#include "sim/state/errors.h"
#include "sim/weapons/hits.h"

static void respawn_ship(vh_sim *sim, const sim_cue *cue, uint32_t ship)
{
    const sim_respawn *respawn = &sim->respawns.at[cue->respawn - 1];
    sim->records.at[ship].respawn = cue->respawn;
    vhs_arrive(sim, ship, vhs_replacement_of(sim, respawn->host));
    vh_id carrier = vhs_replacement_of(sim, respawn->carrier);
    /* A carrier or an order may no longer be valid. The ship then starts without it. */
    if (sim_names_body(sim, carrier))
        vh_ship_set_carrier(sim->world, cue->subject, carrier);
    if (vhs_give_orders(sim, cue) == VH_ERROR_MEMORY)
        vhs_run_out_of_memory(sim);
}

static void deal_hit(vh_sim *sim, const sim_cue *cue, uint32_t victim)
{
    uint32_t attacker = sim_find(sim, cue->other);
    if (!sim_is(sim, victim, SIM_IN_PLAY) || (cue->other && attacker == SIM_NONE))
        return;
    sim_hit hit = {.source = vhs_source_of(sim, attacker),
                   .damage = cue->damage,
                   .position = sim->bodies.at[victim].position};
    if (attacker != SIM_NONE)
        hit.direction =
            vh_unit_or(vh_sub(hit.position, sim->bodies.at[attacker].position), hit.direction);
    /* With no attacker, it strikes a built ship on the bow. */
    vh_vec3 side = vh_unit_or(vh_scale(hit.direction, -1), sim->bodies.at[victim].forward);
    hit.offset = sim_rim_offset(sim, victim, side);
    vhs_deal_hit(sim, victim, &hit);
    vhs_report_hits(sim);
}

static vh_status play_cue(vh_sim *sim, const sim_cue *cue)
{
    uint32_t body = sim_find(sim, cue->subject);
    if (body == SIM_NONE || sim_is(sim, body, SIM_DYING))
        return VH_OK;
    if (cue->action == SIM_DO_ORDERS)
        return vhs_give_orders(sim, cue);
    if (cue->action == SIM_DO_ARRIVE)
        vhs_arrive(sim, body, cue->other);
    else if (cue->action == SIM_DO_RESPAWN)
        respawn_ship(sim, cue, body);
    else if (cue->action == SIM_DO_HIT)
        deal_hit(sim, cue, body);
    else
        vhs_mark_dying(sim, body, 0, SIM_NONE);
    return VH_OK;
}

vh_status vhs_play_script(vh_sim *sim)
{
    sim_script *script = &sim->script;
    vh_status status = VH_OK;
    uint32_t before = script->cues.count;
    while (!status && script->cues.count && sim_has_reached(sim, script->cues.at[0].time)) {
        sim_cue cue = vhs_pop_cue(script);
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
