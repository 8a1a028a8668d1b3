/* The call that reads statistics. A faction's row is the sum of its classes' tallies and of one
 * with no class, which holds its unarmed objects. */
#include "shared/sized.h"
#include "sim/services/sync.h"
#include "sim/state/errors.h"

static const vh_sim_stats *tally_at(const vh_sim *sim, uint32_t place)
{
    return &sim->tallies.at[sim->tally_order.at[place]];
}

static uint32_t grouping_of(const vh_sim_stats *tally)
{
    if (tally->weapon)
        return VH_STATS_BY_WEAPON;
    return tally->ship_class ? VH_STATS_BY_CLASS : VH_STATS_BY_FACTION;
}

/* A faction's own tally sorts first among those that it has. */
static void add_classes(const vh_sim *sim, uint32_t place, vh_sim_stats *sum)
{
    while (++place < sim->tallies.count && tally_at(sim, place)->faction == sum->faction) {
        const vh_sim_stats *part = tally_at(sim, place);
        if (part->weapon)
            continue;
        sum->ships += part->ships;
        sum->survivors += part->survivors;
        sum->escaped += part->escaped;
        sum->losses += part->losses;
        sum->kills += part->kills;
        sum->shots += part->shots;
        sum->hits += part->hits;
        sum->friendly_hits += part->friendly_hits;
        sum->damage_dealt += part->damage_dealt;
        sum->damage_taken += part->damage_taken;
    }
}

vh_status vh_sim_read_stats(vh_sim *sim, uint32_t by, vh_sim_stats *rows, uint32_t capacity,
                            uint32_t size, uint32_t *count)
{
    vh_status status = sim ? vhs_sync_world(sim, __func__) : VH_ERROR_ARGUMENT;
    if (status)
        return status;
    if (by > VH_STATS_BY_WEAPON)
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, __func__, "by is not one of VH_STATS_*");
    uint32_t needed = 0, written = 0;
    for (uint32_t place = 0; place < sim->tallies.count; place++)
        needed += grouping_of(tally_at(sim, place)) == by;
    status = vhs_check_list(sim, __func__, rows, capacity, size, needed, count);
    for (uint32_t place = 0; !status && rows && place < sim->tallies.count; place++) {
        vh_sim_stats row = *tally_at(sim, place);
        if (grouping_of(&row) != by)
            continue;
        if (by == VH_STATS_BY_FACTION)
            add_classes(sim, place, &row);
        VH_WRITE_ENTRY(rows, written++, size, row);
    }
    return status;
}
