/* Running statistics, with a tally for each faction and class, and for each faction and weapon. */
#include "sim/state/tallies.h"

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
        uint32_t middle = low + (high - low) / 2, tally = sim->tally_order.at[middle];
        int order = compare_tally(&sim->tallies.at[tally], faction, ship_class, weapon);
        if (!order)
            return tally;
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    if (!VH_RESERVE(&sim->allocator, sim->tallies, count + 1) ||
        !VH_RESERVE(&sim->allocator, sim->tally_order, count + 1))
        return SIM_NONE;
    uint32_t *place = sim->tally_order.at + low;
    memmove(place + 1, place, (count - low) * sizeof *place);
    *place = count;
    sim->tallies.at[count] =
        (vh_sim_stats){.faction = faction, .ship_class = ship_class, .weapon = weapon};
    sim->tallies.count = sim->tally_order.count = count + 1;
    return count;
}
