/* When a run ends, and who won. */
#include "phases.h"

/* Marks the factions that face an enemy's ships with their own, and says whether any does. */
static bool mark_rivals(vh_sim *sim)
{
    sim_faction *factions = sim->factions.items;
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
    sim->verdict.recount = true;
}

static bool has_beaten_an_enemy(const vh_sim *sim, uint32_t faction)
{
    for (uint32_t other = 0; other < sim->factions.count; other++) {
        const sim_faction *enemy = &sim->factions.items[other];
        if (enemy->has_met && !enemy->ships && sim_relation(sim, faction, other) == VH_ENEMY)
            return true;
    }
    return false;
}

static void conclude(vh_sim *sim, vh_id winner)
{
    sim->verdict.winner = winner;
    sim->verdict.outcome = winner ? VH_SIM_VICTORY : VH_SIM_DRAW;
}

/* Among allies, the one with the most ships left is named. */
static void count_sides(vh_sim *sim)
{
    if (mark_rivals(sim))
        return;
    bool was_contested = false;
    sim_faction best = {0};
    for (uint32_t i = 0; i < sim->factions.count; i++) {
        const sim_faction *faction = &sim->factions.items[i];
        was_contested |= faction->has_met != 0;
        if (faction->ships > best.ships && has_beaten_an_enemy(sim, i))
            best = *faction;
    }
    if (was_contested)
        conclude(sim, best.id);
}

/* The target's killer, unless that is its friend; else the strongest of its enemies. */
static vh_id victor_over_target(const vh_sim *sim)
{
    const sim_verdict *verdict = &sim->verdict;
    uint32_t loser = verdict->target_faction ? vh_id_index(verdict->target_faction) : SIM_NONE;
    if (verdict->killer_faction &&
        sim_relation(sim, loser, vh_id_index(verdict->killer_faction)) != VH_FRIEND)
        return verdict->killer_faction;
    sim_faction best = {0};
    for (uint32_t i = 0; i < sim->factions.count; i++) {
        if (sim->factions.items[i].ships > best.ships && sim_relation(sim, loser, i) == VH_ENEMY)
            best = sim->factions.items[i];
    }
    return best.id;
}

/* A time such as 0.1 is not exact, and must not cost a tick more. */
bool vhs_has_reached(const vh_sim *sim, double time)
{
    return (double)sim->tick >= time * sim->def.tick_rate - 1e-6;
}

static bool is_stalemate(vh_sim *sim)
{
    double quiet_since = vh_max(sim->verdict.last_damage, sim->script.last_arrival);
    return sim->def.stalemate > 0 && sim->verdict.last_damage >= 0 &&
           vhs_has_reached(sim, quiet_since + sim->def.stalemate) && mark_rivals(sim);
}

bool vhs_awaits_target(const vh_sim_def *def)
{
    return def->until == VH_UNTIL_DESTROYED || def->until == VH_UNTIL_GATED;
}

void vhs_judge(vh_sim *sim)
{
    sim_verdict *verdict = &sim->verdict;
    if (sim->def.until == VH_UNTIL_VICTORY) {
        if (verdict->recount)
            count_sides(sim);
        verdict->recount = false;
        if (!verdict->outcome && is_stalemate(sim))
            conclude(sim, 0);
    } else if (vhs_awaits_target(&sim->def) &&
               (verdict->target_has_fallen || !vh_world_has(sim->world, sim->def.until_target))) {
        conclude(sim, verdict->target_gate ? verdict->target_faction : victor_over_target(sim));
    }
    if (!verdict->outcome && sim->def.duration >= 0 && vhs_has_reached(sim, sim->def.duration))
        verdict->outcome = VH_SIM_TIMEOUT;
}

uint32_t vh_sim_outcome(const vh_sim *sim)
{
    return sim ? sim->verdict.outcome : VH_SIM_RUNNING;
}

vh_id vh_sim_winner(const vh_sim *sim)
{
    return sim ? sim->verdict.winner : 0;
}

const char *vh_sim_outcome_name(uint32_t outcome)
{
    static const char *const names[] = {"running", "victory", "draw", "timeout"};
    return outcome <= VH_SIM_TIMEOUT ? names[outcome] : "";
}
