/* Finds the winner of a mission. */
#include "sim/state/objectives.h"

vh_objective vhs_objective(const vh_sim *sim, uint32_t number)
{
    vh_objective objective = {.name = ""};
    vh_mission_get_objective(sim->world, number, &objective, sizeof objective);
    return objective;
}

vh_mission_info vhs_mission(const vh_sim *sim)
{
    vh_mission_info info = {0};
    vh_mission_get(sim->world, &info, sizeof info);
    return info;
}

static bool are_enemies(const vh_sim *sim, vh_id one, vh_id other)
{
    return sim_relation(sim, vh_id_index(one), vh_id_index(other)) == VH_ENEMY;
}

static bool has_objectives(const vh_sim *sim, vh_id faction)
{
    for (uint32_t number = vhs_mission(sim).objectives; number > 0; number--)
        if (vhs_objective(sim, number).faction == faction)
            return true;
    return false;
}

/* A side without objectives is there to stop its enemies, so the strongest such side wins. */
static vh_id victor_over(const vh_sim *sim, vh_id loser)
{
    sim_faction best = {0};
    for (uint32_t i = 0; i < sim->factions.count; i++) {
        const sim_faction *side = &sim->factions.at[i];
        if (side->ships > best.ships && are_enemies(sim, side->id, loser) &&
            !has_objectives(sim, side->id))
            best = *side;
    }
    return best.id;
}

/* Enemies who finish in the same tick have drawn. Among allies, the first listed is named. */
sim_verdict vhs_judge_objectives(const vh_sim *sim)
{
    sim_verdict verdict = {0};
    bool is_tie = false;
    const uint32_t count = vhs_mission(sim).objectives;
    for (uint32_t number = 1; number <= count; number++) {
        vh_objective objective = vhs_objective(sim, number);
        if (objective.state == VH_OBJECTIVE_FAILED && !verdict.failed)
            verdict.failed = number;
        if (objective.state == VH_OBJECTIVE_OPEN && !verdict.open)
            verdict.open = number;
        if (objective.state != VH_OBJECTIVE_MET ||
            vh_mission_faction_state(sim->world, objective.faction) != VH_OBJECTIVE_MET)
            continue;
        verdict.winner = verdict.winner ? verdict.winner : objective.faction;
        is_tie |= are_enemies(sim, verdict.winner, objective.faction);
        if (objective.faction == verdict.winner &&
            (!verdict.met || objective.time > vhs_objective(sim, verdict.met).time))
            verdict.met = number;
    }
    if (is_tie)
        verdict.winner = 0;
    else if (verdict.failed && !verdict.met)
        verdict.winner = victor_over(sim, vhs_objective(sim, verdict.failed).faction);
    return verdict;
}
