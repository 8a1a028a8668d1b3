/* Tallies by faction and class, and by faction and weapon. A faction's own row is the sum of its
 * classes' and of one with no class, which holds its unarmed objects. */
#include "phases.h"

#include <string.h>

static int compare_ids(vh_id one, vh_id other)
{
    if (one == other)
        return 0;
    uint32_t first = one ? vh_id_index(one) : 0, second = other ? vh_id_index(other) : 0;
    return first < second || (first == second && one < other) ? -1 : 1;
}

static int compare_tally(const vh_sim_stats *tally, vh_id faction, vh_id ship_class, vh_id weapon)
{
    int order = compare_ids(tally->faction, faction);
    if (!order)
        order = compare_ids(tally->ship_class, ship_class);
    return order ? order : compare_ids(tally->weapon, weapon);
}

uint32_t vhs_tally(vh_sim *sim, vh_id faction, vh_id ship_class, vh_id weapon)
{
    uint32_t count = sim->tallies.count, low = 0, high = count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2, tally = sim->tally_order.items[middle];
        int order = compare_tally(&sim->tallies.items[tally], faction, ship_class, weapon);
        if (!order)
            return tally;
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    if (!SIM_RESERVE(sim, sim->tallies, count + 1) ||
        !SIM_RESERVE(sim, sim->tally_order, count + 1))
        return SIM_NONE;
    uint32_t *place = sim->tally_order.items + low;
    memmove(place + 1, place, (count - low) * sizeof *place);
    *place = count;
    sim->tallies.items[count] =
        (vh_sim_stats){.faction = faction, .ship_class = ship_class, .weapon = weapon};
    sim->tallies.count = sim->tally_order.count = count + 1;
    return count;
}

static const vh_sim_stats *tally_at(const vh_sim *sim, uint32_t place)
{
    return &sim->tallies.items[sim->tally_order.items[place]];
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
    vh_status status = sim ? vhs_follow_world(sim, __func__) : VH_ERROR_ARGUMENT;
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
        vhs_copy_out(rows, written++, size, &row, sizeof row);
    }
    return status;
}
