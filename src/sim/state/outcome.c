/* Decides when a battle has ended, and who has won. */
#include "sim/state/outcome.h"

#include "sim/state/disabled.h"
#include "sim/state/objectives.h"
#include "sim/state/stalemate.h"

/* Sets `has_met` on each pair of enemies that both have ships, and says whether there is one. */
static bool mark_rivals(vh_sim *sim)
{
    sim_faction *factions = sim->factions.at;
    bool is_contested = false;
    for (uint32_t one = 0; one < sim->factions.count; one++) {
        for (uint32_t other = 0; factions[one].ships && other < one; other++) {
            if (factions[other].ships && sim_relation(sim, one, other) == VH_ENEMY) {
                factions[one].has_met = factions[other].has_met = true;
                is_contested = true;
            }
        }
    }
    return is_contested;
}

/* Called before the script can destroy anything, so that a side lost at once still took part. */
void vhs_note_sides(vh_sim *sim)
{
    mark_rivals(sim);
    sim->outcome.recount = true;
}

/* The ships of a class that has since been removed count for next to nothing. */
static double hull_of(const vh_sim *sim, const vh_sim_stats *tally)
{
    vh_class_def def = {.hull = 1};
    if (vh_world_has(sim->world, tally->ship_class))
        vh_class_get(sim->world, tally->ship_class, &def, sizeof def);
    return def.hull;
}

void vhs_count_removal(vh_sim *sim, uint32_t ship)
{
    const sim_record *record = &sim->records.at[ship];
    sim->factions.at[record->faction].hull_removed += hull_of(sim, &sim->tallies.at[record->tally]);
}

sim_fate vhs_fate_of(const vh_sim *sim, uint32_t faction)
{
    sim_fate fate = {0};
    for (uint32_t i = 0; i < sim->tallies.count; i++) {
        const vh_sim_stats *tally = &sim->tallies.at[i];
        if (tally->faction != sim->factions.at[faction].id || !tally->ships)
            continue;
        double hull = hull_of(sim, tally);
        fate.lost += (double)tally->losses;
        fate.escaped += (double)tally->escaped;
        fate.hull_lost += (double)tally->losses * hull;
        fate.hull_escaped += (double)tally->escaped * hull;
    }
    return fate;
}

/* Enemies of whom half or more got away have escaped, and are not beaten. Ships count by their
 * hulls, so that a convoy may lose its escort, while one survivor does not save a routed fleet.
 * The statistics count what the game removed as escaped, but here it is lost. */
static bool has_beaten_its_enemies(const vh_sim *sim, uint32_t faction,
                                   const sim_disabled *disabled)
{
    bool had_enemy = false;
    double lost = 0, escaped = 0;
    for (uint32_t other = 0; other < sim->factions.count; other++) {
        if (!sim->factions.at[other].has_met || sim_relation(sim, faction, other) != VH_ENEMY)
            continue;
        sim_fate fate = vhs_fate_of(sim, other);
        had_enemy = true;
        lost += fate.hull_lost + sim->factions.at[other].hull_removed +
                sim->factions.at[other].hull_captured + disabled[other].hull;
        escaped += fate.hull_escaped - sim->factions.at[other].hull_removed;
    }
    return had_enemy && (escaped <= 0 || lost > escaped);
}

static void conclude(vh_sim *sim, vh_id winner)
{
    sim->outcome.winner = winner;
    sim->outcome.kind = winner ? VH_SIM_VICTORY : VH_SIM_DRAW;
}

static uint32_t active_ships(const vh_sim *sim, uint32_t faction, const sim_disabled *disabled)
{
    return sim->factions.at[faction].ships - disabled[faction].ships;
}

static bool has_active_rivals(const vh_sim *sim, const sim_disabled *disabled)
{
    for (uint32_t one = 0; one < sim->factions.count; one++) {
        for (uint32_t other = 0; active_ships(sim, one, disabled) && other < one; other++) {
            if (active_ships(sim, other, disabled) && sim_relation(sim, one, other) == VH_ENEMY)
                return true;
        }
    }
    return false;
}

/* A side whose ships are all disabled is beaten, but the battle `waits` for orders that name them.
 * Among allies, the one with the most ships left is named. */
static void count_sides(vh_sim *sim, bool waits)
{
    sim_disabled disabled[VH_MAX_FACTIONS];
    bool is_contested = mark_rivals(sim);
    vhs_count_disabled(sim, disabled);
    if (is_contested &&
        (has_active_rivals(sim, disabled) || (waits && vhs_is_disabled_ship_wanted(sim))))
        return;
    bool was_contested = false;
    uint32_t most = 0;
    vh_id winner = 0;
    for (uint32_t i = 0; i < sim->factions.count; i++) {
        was_contested |= sim->factions.at[i].has_met != 0;
        if (active_ships(sim, i, disabled) > most && has_beaten_its_enemies(sim, i, disabled)) {
            most = active_ships(sim, i, disabled);
            winner = sim->factions.at[i].id;
        }
    }
    if (was_contested)
        conclude(sim, winner);
}

bool vhs_is_undecided(const vh_sim *sim)
{
    sim_disabled disabled[VH_MAX_FACTIONS];
    vhs_count_disabled(sim, disabled);
    return has_active_rivals(sim, disabled);
}

static void end_in_stalemate(vh_sim *sim)
{
    if (vhs_is_undecided(sim))
        conclude(sim, 0);
    else
        count_sides(sim, false);
}

/* The target's killer, unless that is its friend; else the strongest of its enemies. */
static vh_id victor_over_target(const vh_sim *sim)
{
    const sim_outcome *outcome = &sim->outcome;
    uint32_t loser = outcome->target_faction ? vh_id_index(outcome->target_faction) : SIM_NONE;
    if (outcome->killer_faction &&
        sim_relation(sim, loser, vh_id_index(outcome->killer_faction)) != VH_FRIEND)
        return outcome->killer_faction;
    sim_faction best = {0};
    for (uint32_t i = 0; i < sim->factions.count; i++) {
        if (sim->factions.at[i].ships > best.ships && sim_relation(sim, loser, i) == VH_ENEMY)
            best = sim->factions.at[i];
    }
    return best.id;
}

bool vhs_awaits_target(const vh_sim_def *def)
{
    return def->until == VH_UNTIL_DESTROYED || def->until == VH_UNTIL_GATED;
}

void vhs_update_outcome(vh_sim *sim)
{
    sim_outcome *outcome = &sim->outcome;
    if (sim->def.until == VH_UNTIL_VICTORY) {
        if (outcome->recount)
            count_sides(sim, true);
        outcome->recount = false;
        if (!outcome->kind && vhs_check_stalemate(sim))
            end_in_stalemate(sim);
    } else if (sim->def.until == VH_UNTIL_OBJECTIVES) {
        sim_verdict verdict = vhs_judge_objectives(sim);
        if (verdict.met || verdict.failed)
            conclude(sim, verdict.winner);
    } else if (vhs_awaits_target(&sim->def) &&
               (outcome->target_is_gone || !vh_world_has(sim->world, sim->def.until_target))) {
        conclude(sim, outcome->target_gate ? outcome->target_faction : victor_over_target(sim));
    }
    if (!outcome->kind && sim->def.duration >= 0 && sim_has_reached(sim, sim->def.duration))
        outcome->kind = VH_SIM_TIMEOUT;
}
