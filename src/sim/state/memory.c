/* Growable arrays on the host's allocator. */
#include "sim/state/memory.h"

#include <stdlib.h>
#include <string.h>

enum { SIM_LEAST_CAPACITY = 16 };

void vhs_release(vh_sim *sim, void *block, uint64_t size)
{
    if (!sim->host.allocate)
        free(block);
    else if (block)
        sim->host.allocate(sim->host.context, block, size, 0);
}

void *vhs_resize(vh_sim *sim, void *items, uint32_t *capacity, uint64_t wanted, size_t item_size)
{
    if (wanted >= SIM_NONE || wanted > SIZE_MAX / item_size)
        return items;
    uint64_t old_size = (uint64_t)*capacity * item_size, new_size = wanted * item_size;
    void *grown = sim->host.allocate
                      ? sim->host.allocate(sim->host.context, items, old_size, new_size)
                      : realloc(items, (size_t)new_size);
    if (!grown)
        return items;
    *capacity = (uint32_t)wanted;
    return grown;
}

void *vhs_grow(vh_sim *sim, void *items, uint32_t *capacity, uint64_t needed, size_t item_size)
{
    if (needed <= *capacity)
        return items;
    uint64_t wanted = (uint64_t)*capacity + *capacity / 2 + SIM_LEAST_CAPACITY;
    return vhs_resize(sim, items, capacity, wanted < needed ? needed : wanted, item_size);
}

void *vhs_extend(vh_sim *sim, void *items, uint32_t *count, uint32_t *capacity, uint32_t needed,
                 size_t item_size)
{
    if (needed <= *count)
        return items;
    char *grown = vhs_grow(sim, items, capacity, needed, item_size);
    if (needed <= *capacity) {
        memset(grown + *count * item_size, 0, (needed - *count) * item_size);
        *count = needed;
    }
    return grown;
}
