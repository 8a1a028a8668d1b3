/* Copies a simulator, for rollback. */
#include "sim/snapshot/schema.h"
#include "sim/state/errors.h"
#include "sim/state/memory.h"
#include "sim/state/rules.h"
#include "voidhelm/state.h"

#include <string.h>

/* Steps count on spare room, so that is copied too. It grows to no more than the other has, or two
 * simulators that are copied to and fro would outbid each other for ever. */
static bool match_capacities(vh_sim *to, const vh_sim *from)
{
    for (uint32_t i = 0; vhs_table(i); i++) {
        const sim_table *table = vhs_table(i);
        sim_any_array array = sim_array_of(to, table);
        uint32_t wanted = sim_array_of(from, table).capacity;
        if (array.capacity >= wanted)
            continue;
        array.items = vhs_resize(to, array.items, &array.capacity, wanted, table->item_size);
        sim_put_array(to, table, array);
        if (array.capacity < wanted)
            return false;
    }
    return true;
}

static void copy_array(vh_sim *to, const vh_sim *from, const sim_table *table, sim_any_array room)
{
    sim_any_array source = sim_array_of(from, table);
    uint32_t spent = sim_spent_items(from, table);
    room.count = table->is_scratch ? 0 : source.count - spent;
    if (room.count)
        memcpy(room.items, source.items + (size_t)spent * table->item_size,
               (size_t)room.count * table->item_size);
    sim_put_array(to, table, room);
}

vh_status vh_sim_copy(vh_sim *to, const vh_sim *from)
{
    if (!to)
        return VH_ERROR_ARGUMENT;
    if (!from)
        return vhs_refuse(to, VH_ERROR_ARGUMENT, __func__, "from is null");
    if (from->failure)
        return vhs_refuse(to, from->failure, __func__, "from has failed; see its error");
    if (to == from)
        return VH_OK;
    if (!match_capacities(to, from) || vh_world_copy(to->world, from->world))
        return vhs_refuse_memory(to, __func__);
    const vh_sim old = *to;
    *to = *from;
    to->world = old.world;
    to->events_read = 0;
    memcpy(to->error, old.error, sizeof to->error);
    vhs_read_host(to);
    for (uint32_t i = 0; vhs_table(i); i++)
        copy_array(to, from, vhs_table(i), sim_array_of(&old, vhs_table(i)));
    return VH_OK;
}
