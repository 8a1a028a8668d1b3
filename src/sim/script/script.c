/* Plays the cues that are due: arrivals, orders, hits, destructions and respawns. */
#include "sim/script/script.h"

#include "sim/physics/shape.h"
#include "sim/report/ending.h"
#include "sim/script/orders.h"
#include "sim/services/removal.h"
#include "sim/services/requests.h"
#include "sim/services/respawn.h"
#include "sim/services/sync.h"
#include "sim/state/condition.h"
#include "sim/state/cues.h"
#include "sim/state/errors.h"
#include "sim/state/objectives.h"
#include "sim/weapons/hits.h"

/* The causes of a SIM_NOTE_SCRIPT. */
enum { SIM_STEP_REFUSED, SIM_STEP_CUT, SIM_STEP_TOO_LATE };

static void note_orders(vh_sim *sim, uint32_t ship, uint32_t cause, const char *fate,
                        const char *why)
{
    sim_note *note =
        vhs_count_case(sim, &sim->notes, SIM_NOTE_SCRIPT, sim->records.at[ship].tally, cause);
    if (note)
        vhs_write_note(note, "At %s s, the script's orders for %s %s: %s.",
                       vhs_figure(sim->now).text, vhs_introduce(sim, ship).text, fate, why);
}

/* A ship that is about to get new orders drops its old ones now. */
static void clear_orders_due_for_replacement(vh_sim *sim, uint32_t place)
{
    const sim_script *script = &sim->script;
    if (place >= script->cues.count || !sim_has_reached(sim, script->cues.at[place].time))
        return;
    const sim_cue *cue = &script->cues.at[place];
    if (cue->action == SIM_DO_ORDERS && cue->how == VH_QUEUE_REPLACE &&
        sim_find(sim, cue->subject) != SIM_NONE)
        vh_ship_give_orders(sim->world, cue->subject, VH_QUEUE_REPLACE, NULL, 0, sizeof(vh_order));
    /* These are its children in the heap. */
    clear_orders_due_for_replacement(sim, 2 * place + 1);
    clear_orders_due_for_replacement(sim, 2 * place + 2);
}

/* Two escorts that swap roles make a ring between their two steps, which the world refuses. So the
 * first refusal of a tick clears the orders that its other steps would replace, and tries again. */
static void play_orders(vh_sim *sim, const sim_cue *cue, uint32_t ship, bool *has_cleared)
{
    uint32_t given = 0;
    vh_status status = vhs_give_orders(sim, cue, &given);
    if (status && status != VH_ERROR_MEMORY && !*has_cleared) {
        *has_cleared = true;
        clear_orders_due_for_replacement(sim, 0);
        status = vhs_give_orders(sim, cue, &given);
    }
    if (status == VH_ERROR_MEMORY) {
        vhs_run_out_of_memory(sim);
    } else if (status) {
        /* The message starts with the name of the call, which means nothing to a designer. */
        const char *message = vh_world_error(sim->world), *colon = strstr(message, ": ");
        note_orders(sim, ship, SIM_STEP_REFUSED, "were refused", colon ? colon + 2 : message);
    } else if (given < cue->order_count) {
        note_orders(sim, ship, SIM_STEP_CUT, "were not all given", "a target was gone");
    }
}

static void respawn_ship(vh_sim *sim, const sim_cue *cue, uint32_t ship)
{
    const sim_respawn *respawn = &sim->respawns.at[cue->respawn - 1];
    sim->records.at[ship].respawn = cue->respawn;
    vhs_arrive(sim, ship, vhs_replacement_of(sim, respawn->host));
    vh_id carrier = vhs_replacement_of(sim, respawn->carrier);
    /* The carrier may no longer be valid. The ship then starts without it. */
    if (sim_names_body(sim, carrier))
        vh_ship_set_carrier(sim->world, cue->subject, carrier);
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

static void note_gone_subject(vh_sim *sim, const sim_cue *cue)
{
    if (cue->action == SIM_DO_ARRIVE || cue->action == SIM_DO_RESPAWN)
        return;
    sim_note *note = vhs_count_case(sim, &sim->notes, SIM_NOTE_SCRIPT, SIM_NONE, SIM_STEP_TOO_LATE);
    if (!note)
        return;
    bool has_name = *vh_world_name(sim->world, cue->subject);
    vhs_write_note(note, "At %s s, a step of the script did nothing: %s was gone.",
                   vhs_figure(sim->now).text,
                   has_name ? vhs_name(sim, cue->subject).text : "its subject");
}

static void play_cue(vh_sim *sim, const sim_cue *cue, bool *has_cleared)
{
    uint32_t body = sim_find(sim, cue->subject);
    if (body == SIM_NONE || sim_is(sim, body, SIM_DYING)) {
        note_gone_subject(sim, cue);
        return;
    }
    if (cue->action == SIM_DO_RESPAWN && vhs_put_off_return(sim, cue, body))
        return;
    if (cue->action == SIM_DO_ARRIVE)
        vhs_arrive(sim, body, cue->other);
    else if (cue->action == SIM_DO_RESPAWN)
        respawn_ship(sim, cue, body);
    else if (cue->action == SIM_DO_HIT)
        deal_hit(sim, cue, body);
    else if (cue->action == SIM_DO_DESTROY)
        vhs_mark_dying(sim, body, 0, SIM_NONE);
    if (cue->action == SIM_DO_ORDERS || cue->action == SIM_DO_RESPAWN)
        play_orders(sim, cue, body, has_cleared);
}

void vhs_update_mission(vh_sim *sim)
{
    vh_mission_info mission = vhs_mission(sim);
    if (!(mission.conditions || mission.steps_left) ||
        !vhs_expect(sim, vh_mission_update(sim->world)))
        return;
    vhs_read_world_events(sim);
    sim->script.last_arrival = vh_max(sim->script.last_arrival, vhs_mission(sim).last_arrival);
}

void vhs_play_script(vh_sim *sim)
{
    sim_script *script = &sim->script;
    uint32_t before = script->cues.count;
    bool has_cleared = false;
    while (!sim->failure && script->cues.count && sim_has_reached(sim, script->cues.at[0].time)) {
        sim_cue cue = vhs_pop_cue(script);
        play_cue(sim, &cue, &has_cleared);
    }
    if (script->cues.count == before)
        return;
    if (!script->cues.count) {
        script->orders.count = script->lasting_orders;
        script->waypoints.count = script->lasting_waypoints;
    }
    vhs_note_departures(sim);
    vhs_settle_damage(sim);
}
