/* Hands out ids, and frees their slots for reuse. */
#include "core/base/ids.h"

vh_id vh_slots_take(vh_slots *table, uint32_t kind)
{
    uint32_t index = table->slots.count;
    uint64_t generation = 0;
    if (table->free_count > 0) {
        index = table->first_free;
        table->first_free = table->slots.at[index].next_free;
        table->free_count--;
        generation = (table->slots.at[index].id >> VH_INDEX_BITS) + 1;
        generation &= (1U << VH_GENERATION_BITS) - 1;
    } else {
        table->slots.count++;
    }
    vh_id id = ((vh_id)kind << VH_GENERATION_BITS | generation) << VH_INDEX_BITS | index;
    table->slots.at[index] = (vh_slot){id, VH_NO_INDEX, true};
    return id;
}

void vh_slots_free(vh_slots *table, vh_id id)
{
    uint32_t index = vh_index_of(id);
    table->slots.at[index].taken = false;
    if (table->free_count++ > 0)
        table->slots.at[table->last_free].next_free = index;
    else
        table->first_free = index;
    table->last_free = index;
}
