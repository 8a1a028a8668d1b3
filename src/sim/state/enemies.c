/* Finds a body's nearest enemy, for the rare checks that look at a whole battle. */
#include "sim/state/enemies.h"

/* The pairs of bodies that one check may compare: all of them up to some 3,000 bodies. */
static const uint64_t most_pairs = 10000000;

static bool is_combatant(const vh_sim *sim, uint32_t body)
{
    return sim_is(sim, body, SIM_IN_PLAY) && !sim_is_disabled(sim, body) &&
           (sim_is(sim, body, SIM_SHIP) || sim->records.at[body].object_kind == VH_OBJECT_STATION);
}

double vhs_distance_to(const vh_sim *sim, vh_vec3 point, uint32_t body)
{
    const sim_sweep *hull = &sim->sweeps.at[body];
    return vh_max(
        vh_distance(point, sim->bodies.at[body].position) - hull->radius - hull->half_length, 0);
}

sim_nearest vhs_enemy_nearest_to(const vh_sim *sim, uint32_t faction, vh_vec3 point)
{
    sim_nearest nearest = {SIM_NONE, HUGE_VAL};
    for (uint32_t other = 0; other < sim->bodies.count; other++) {
        if (sim_relation(sim, faction, sim->records.at[other].faction) != VH_ENEMY ||
            !is_combatant(sim, other))
            continue;
        double distance = vhs_distance_to(sim, point, other);
        if (distance < nearest.distance)
            nearest = (sim_nearest){other, distance};
    }
    return nearest;
}

sim_nearest vhs_nearest_enemy(const vh_sim *sim, uint32_t body)
{
    return vhs_enemy_nearest_to(sim, sim->records.at[body].faction, sim->bodies.at[body].position);
}

uint32_t vhs_sample_step(const vh_sim *sim)
{
    uint64_t count = sim->bodies.count;
    return (uint32_t)(1 + count * count / most_pairs);
}

bool vhs_has_rival(const vh_sim *sim, uint32_t faction)
{
    const sim_faction *factions = sim->factions.at;
    for (uint32_t other = 0; factions[faction].ships && other < sim->factions.count; other++) {
        if (factions[other].ships && sim_relation(sim, faction, other) == VH_ENEMY)
            return true;
    }
    return false;
}

bool vhs_is_contested(const vh_sim *sim)
{
    for (uint32_t faction = 0; faction < sim->factions.count; faction++) {
        if (vhs_has_rival(sim, faction))
            return true;
    }
    return false;
}
