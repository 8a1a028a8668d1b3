/* The call that gives the margin of victory: how much of each side's worth is left. */
#include "sim/services/sync.h"
#include "sim/state/errors.h"

/* Ships weighed in both ways, since which applies is known only once all have been seen. */
typedef struct sim_worth {
    double cost, hit_points;
} sim_worth;

typedef struct sim_side_worth {
    sim_worth fielded, left;
    double hull, hull_captured; /* when whole: of the ships fielded, and of those taken from it */
    bool has_unpriced;
} sim_side_worth;

/* A class that has since been removed is unpriced, and counts for next to nothing. */
static vh_class_def tallied_class(const vh_sim *sim, const vh_sim_stats *tally)
{
    vh_class_def def = {.hull = 1};
    if (vh_world_has(sim->world, tally->ship_class))
        vh_class_get(sim->world, tally->ship_class, &def, sizeof def);
    return def;
}

static void add_worth(sim_worth *sum, const vh_class_def *def, double ships)
{
    sum->cost += ships * def->cost;
    sum->hit_points += ships * (def->hull + def->shield);
}

static void weigh_fielded(const vh_sim *sim, uint32_t faction, sim_side_worth *side)
{
    side->hull_captured += sim->factions.at[faction].hull_captured;
    for (uint32_t i = 0; i < sim->tallies.count; i++) {
        const vh_sim_stats *tally = &sim->tallies.at[i];
        if (tally->faction != sim->factions.at[faction].id || !tally->ships)
            continue;
        vh_class_def def = tallied_class(sim, tally);
        add_worth(&side->fielded, &def, (double)tally->ships);
        add_worth(&side->left, &def, (double)tally->escaped);
        side->hull += (double)tally->ships * def.hull;
        side->has_unpriced |= def.cost == 0;
    }
}

/* A built ship is tallied under its design, so the parts that it has lost count as lost hull. */
static void weigh_survivors(const vh_sim *sim, uint32_t faction, sim_side_worth *side)
{
    for (uint32_t body = 0; body < sim->bodies.count; body++) {
        const sim_record *record = &sim->records.at[body];
        if (!sim_is(sim, body, SIM_SHIP) || record->faction != faction ||
            sim_is_disabled(sim, body))
            continue;
        vh_class_def def = tallied_class(sim, &sim->tallies.at[record->tally]);
        add_worth(&side->left, &def, vh_clamp(record->hull / def.hull, 0, 1));
    }
}

static sim_side_worth worth_of_side(const vh_sim *sim, uint32_t faction, uint32_t relation)
{
    sim_side_worth side = {0};
    for (uint32_t other = 0; other < sim->factions.count; other++) {
        if ((other == faction ? VH_FRIEND : sim_relation(sim, faction, other)) != relation)
            continue;
        weigh_fielded(sim, other, &side);
        weigh_survivors(sim, other, &side);
    }
    return side;
}

/* A captured ship is tallied under its captor, so its old side knows only its hull. */
static double share_left(const sim_side_worth *side, bool by_cost)
{
    if (side->hull == 0)
        return 0;
    double share = by_cost ? side->left.cost / side->fielded.cost
                           : side->left.hit_points / side->fielded.hit_points;
    return vh_min(share, 1) * (side->hull / (side->hull + side->hull_captured));
}

vh_status vh_sim_margin(vh_sim *sim, vh_id faction, double *margin)
{
    vh_status status = sim ? vhs_sync_world(sim, __func__) : VH_ERROR_ARGUMENT;
    if (status)
        return status;
    if (!margin)
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, __func__, "margin is null");
    if (vh_id_kind(faction) != VH_ID_FACTION || !vh_world_has(sim->world, faction))
        return vhs_refuse(sim, VH_ERROR_ID, __func__, "faction is not one of this world's");
    sim_side_worth own = worth_of_side(sim, vh_id_index(faction), VH_FRIEND);
    sim_side_worth enemy = worth_of_side(sim, vh_id_index(faction), VH_ENEMY);
    bool by_cost = !own.has_unpriced && !enemy.has_unpriced;
    bool is_contested = own.hull + own.hull_captured > 0 && enemy.hull + enemy.hull_captured > 0;
    *margin = is_contested ? share_left(&own, by_cost) - share_left(&enemy, by_cost) : 0;
    return VH_OK;
}
