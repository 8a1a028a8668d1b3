/* Explains a run: why it ended, and what a designer would not have expected of it. */
#include "sim/report/ending.h"

#include "sim/report/ships.h"
#include "sim/report/sides.h"
#include "sim/report/unfired.h"
#include "sim/state/disabled.h"
#include "sim/state/enemies.h"
#include "sim/state/objectives.h"
#include "sim/state/outcome.h"

/* Fewer shots than this may all miss by chance. */
enum { SIM_TELLING_SHOTS = 20 };

/* Factions that a reason names. */
enum { SIM_MOST_NAMED = 3 };

/* The causes of a SIM_NOTE_SHIP, beside the kinds of order. */
enum { CAUSE_SPENT = 1000, CAUSE_ALL_MISSED, CAUSE_HARMLESS };

/* The cause of a SIM_NOTE_SCRIPT, beside those that the script gives as it plays. */
enum { CAUSE_UNPLAYED = 1000 };

static void note_accident(vh_sim *sim, const sim_death *death)
{
    const sim_record *record = &sim->records.at[death->body];
    uint32_t relation = sim_relation(sim, record->faction, death->faction);
    if (!death->by || sim_is(sim, death->body, SIM_JUMPING) || relation == VH_ENEMY)
        return;
    bool is_ship = vh_id_kind(death->by) == VH_ID_SHIP;
    bool is_friend = is_ship && relation == VH_FRIEND;
    sim_note *note =
        vhs_count_case(sim, &sim->notes, SIM_NOTE_ACCIDENT, record->tally, is_ship + is_friend);
    if (note)
        vhs_write_note(note, "At %s s, %s was destroyed by %s, %s.", vhs_figure(sim->now).text,
                       vhs_introduce(sim, death->body).text, vhs_name(sim, death->by).text,
                       is_friend ? "a friend" : "which is not of an enemy faction");
}

void vhs_note_departures(vh_sim *sim)
{
    for (uint32_t i = 0; i < sim->dying.count; i++) {
        const sim_death *death = &sim->dying.at[i];
        if (!sim_is_ship_in_play(sim, death->body))
            continue;
        note_accident(sim, death);
        vhs_note_unfired(sim, &sim->notes, death->body);
    }
}

static bool is_errand(uint32_t order)
{
    return order == VH_ORDER_GOTO || order == VH_ORDER_GOTO_POS || order == VH_ORDER_NAV_PATH ||
           order == VH_ORDER_APPROACH || order == VH_ORDER_DOCK || order == VH_ORDER_GATE ||
           order == VH_ORDER_LOOT;
}

/* These matter only if the battle was left undecided. */
static void note_hindrances(vh_sim *sim, sim_notes *notes, uint32_t ship)
{
    const sim_record *record = &sim->records.at[ship];
    vh_ship_status status = vhs_status_of(sim, ship);
    /* One that repeats its orders, or returns, always has an errand in hand. */
    if (is_errand(status.order) && !status.repeats && !record->respawn) {
        sim_note *note = vhs_count_case(sim, notes, SIM_NOTE_SHIP, record->tally, status.order);
        if (note)
            vhs_write_note(note, "%s had not finished the order %s.", vhs_introduce(sim, ship).text,
                           vh_order_name(status.order));
    }
    if (record->has_fired && status.ideal_range == 0 &&
        vhs_handicap_of(sim, ship) == SIM_NO_AMMUNITION) {
        sim_note *note = vhs_count_case(sim, notes, SIM_NOTE_SHIP, record->tally, CAUSE_SPENT);
        if (note)
            vhs_write_note(note, "%s had run out of ammunition.", vhs_introduce(sim, ship).text);
    }
}

static void note_useless_weapons(vh_sim *sim, sim_notes *notes)
{
    for (uint32_t i = 0; i < sim->tallies.count; i++) {
        const vh_sim_stats *tally = &sim->tallies.at[i];
        if (tally->weapon && tally->shots >= SIM_TELLING_SHOTS && !tally->hits &&
            tally->damage_dealt <= 0 && sim->factions.at[vh_id_index(tally->faction)].has_met)
            vhs_write_note(vhs_count_case(sim, notes, SIM_NOTE_SHIP, i, CAUSE_ALL_MISSED),
                           "The faction %s fired %s %.0f times, and never hit an enemy.",
                           vhs_name(sim, tally->faction).text, vhs_name(sim, tally->weapon).text,
                           (double)tally->shots);
        if (tally->hits && vh_world_has(sim->world, tally->weapon) && !sim->outcome.winner &&
            sim->weapons.at[vh_id_index(tally->weapon)].damage <= 0)
            vhs_write_note(vhs_count_case(sim, notes, SIM_NOTE_SHIP, i, CAUSE_HARMLESS),
                           "The faction %s hit with %s, but its damage is 0.",
                           vhs_name(sim, tally->faction).text, vhs_name(sim, tally->weapon).text);
    }
}

/* Orders that were still to come might have decided the battle. */
static void note_unplayed_orders(vh_sim *sim, sim_notes *notes)
{
    for (uint32_t i = 0; sim->outcome.kind && i < sim->script.cues.count; i++) {
        const sim_cue *cue = &sim->script.cues.at[i];
        uint32_t ship = sim_find(sim, cue->subject);
        if (ship == SIM_NONE || cue->action != SIM_DO_ORDERS)
            continue;
        sim_note *note = vhs_count_case(sim, notes, SIM_NOTE_SCRIPT, sim->records.at[ship].tally,
                                        CAUSE_UNPLAYED);
        if (note)
            vhs_write_note(note, "The run ended before the script's orders for %s, due at %.10g s.",
                           vhs_introduce(sim, ship).text, cue->time);
    }
}

static void note_unplayed_steps(vh_sim *sim, sim_notes *notes)
{
    vh_mission_info mission = vhs_mission(sim);
    if (sim->outcome.kind && mission.steps_left)
        vhs_write_note(
            vhs_count_case(sim, notes, SIM_NOTE_SCRIPT, SIM_NONE, CAUSE_UNPLAYED),
            "The run ended with %.0f of the mission's %.0f arrivals and steps still to come.",
            (double)mission.steps_left, (double)mission.steps);
}

void vhs_note_survivors(vh_sim *sim, sim_notes *notes)
{
    if (!sim->tick)
        return;
    bool is_undecided = !sim->outcome.winner;
    vhs_note_no_enemies(sim, notes);
    if (is_undecided) {
        vhs_note_out_of_sight(sim, notes);
        vhs_note_no_aggressor(sim, notes);
        vhs_note_unbreakable_shields(sim, notes);
        note_unplayed_orders(sim, notes);
        note_unplayed_steps(sim, notes);
    }
    note_useless_weapons(sim, notes);
    for (uint32_t body = 0; body < sim->bodies.count; body++) {
        if (sim_is(sim, body, SIM_SHIP))
            vhs_note_unfired(sim, notes, body);
        if (is_undecided && sim_is_ship_in_play(sim, body))
            note_hindrances(sim, notes, body);
    }
}

static void write_fate(const vh_sim *sim, sim_note *reason, uint32_t faction, uint32_t disabled)
{
    sim_fate fate = vhs_fate_of(sim, faction);
    sim_phrase name = vhs_name(sim, sim->factions.at[faction].id);
    if (disabled || sim->factions.at[faction].captured > 0)
        vhs_write_note(reason,
                       "%s has %.0f destroyed, %.0f disabled, %.0f boarded and %.0f escaped",
                       name.text, fate.lost, (double)disabled, sim->factions.at[faction].captured,
                       fate.escaped);
    else if (sim->factions.at[faction].hull_removed > 0)
        vhs_write_note(reason, "%s lost %.0f, and %.0f left or were removed", name.text, fate.lost,
                       fate.escaped);
    else if (fate.lost > 0 && fate.escaped > 0)
        vhs_write_note(reason, "%s lost %.0f, and %.0f escaped", name.text, fate.lost,
                       fate.escaped);
    else if (fate.lost > 0 || fate.escaped > 0)
        vhs_write_note(reason, "every ship of %s %s", name.text,
                       fate.lost > 0 ? "was destroyed" : "escaped");
    else
        vhs_write_note(reason, "%s has no ships", name.text);
}

static void write_last_side(const vh_sim *sim, sim_note *reason)
{
    uint32_t gone = 0;
    sim_disabled disabled[VH_MAX_FACTIONS];
    vhs_count_disabled(sim, disabled);
    vhs_write_note(reason, "No enemies are left to fight");
    for (uint32_t i = 0; i < sim->factions.count; i++) {
        if (!sim->factions.at[i].has_met || sim->factions.at[i].ships > disabled[i].ships ||
            ++gone > SIM_MOST_NAMED)
            continue;
        vhs_write_note(reason, gone == 1 ? ": " : "; ");
        write_fate(sim, reason, i, disabled[i].ships);
    }
    vhs_write_note(reason, gone > SIM_MOST_NAMED ? "; and others are gone too." : ".");
}

/* The target's name is lost if a later ship has taken its index. */
static void write_target_gone(const vh_sim *sim, sim_note *reason)
{
    bool has_name = *vh_world_name(sim->world, sim->def.until_target);
    vhs_write_note(reason, "The run lasts until %s is gone, and it %s.",
                   has_name ? vhs_name(sim, sim->def.until_target).text : "its target",
                   sim->outcome.target_gate      ? "escaped through a gate"
                   : sim->outcome.target_is_gone ? "was destroyed"
                                                 : "was removed");
}

static void write_objective(const vh_sim *sim, sim_note *reason, uint32_t objective)
{
    char text[SIM_NOTE_SIZE] = "";
    uint32_t length = 0;
    vh_mission_explain_objective(sim->world, objective, text, sizeof text, &length);
    for (char *at = text; (at = strchr(at, '\n'));)
        *at = ' ';
    vhs_write_note(reason, "%s", text);
}

static void write_verdict(const vh_sim *sim, sim_note *reason)
{
    sim_verdict verdict = vhs_judge_objectives(sim);
    if (verdict.met && !verdict.winner)
        vhs_write_note(reason, "Enemies met all their objectives at the same time.");
    else if (verdict.met || verdict.failed)
        write_objective(sim, reason, verdict.met ? verdict.met : verdict.failed);
    else
        vhs_write_note(reason, "The objectives that ended the run have been cleared.");
}

static void write_timeout(const vh_sim *sim, sim_note *reason)
{
    vhs_write_note(reason, "The duration of %.10g s was up", sim->def.duration);
    if (vhs_awaits_target(&sim->def))
        vhs_write_note(reason, ", and %s was still there",
                       vhs_name(sim, sim->def.until_target).text);
    else if (sim->def.until == VH_UNTIL_VICTORY && vhs_is_contested(sim))
        vhs_write_note(reason, sim->outcome.last_damage < 0 ? ", and nothing had been hit"
                                                            : ", with enemies left on both sides");
    uint32_t open = sim->def.until == VH_UNTIL_OBJECTIVES ? vhs_judge_objectives(sim).open : 0;
    vhs_write_note(reason, open ? ". " : ".");
    if (open)
        write_objective(sim, reason, open);
}

void vhs_write_reason(const vh_sim *sim, sim_note *reason)
{
    if (sim->outcome.kind == VH_SIM_RUNNING)
        return;
    if (sim->outcome.kind == VH_SIM_TIMEOUT)
        write_timeout(sim, reason);
    else if (sim->def.until == VH_UNTIL_OBJECTIVES)
        write_verdict(sim, reason);
    else if (vhs_awaits_target(&sim->def))
        write_target_gone(sim, reason);
    else if (vhs_is_undecided(sim))
        vhs_write_note(reason,
                       "It is a stalemate: nothing has been damaged for %s s, and no fleet is "
                       "closing.",
                       vhs_figure(sim_elapsed(sim) - sim->outcome.last_damage).text);
    else
        write_last_side(sim, reason);
}
