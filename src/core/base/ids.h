/* Ids, and the slots that they name. An id is 3 bits of kind, 28 of generation and 22 of index. */
#ifndef VH_BASE_IDS_H
#define VH_BASE_IDS_H

#include "shared/array.h"

enum { VH_INDEX_BITS = 22, VH_GENERATION_BITS = 28 };

typedef struct vh_slot {
    vh_id id; /* of its owner, or of the last one */
    uint32_t next_free;
    uint32_t taken;
} vh_slot;

/* Freed slots are reused oldest first, so that the dead keep their names for as long as can be. */
typedef struct vh_slots {
    VH_ARRAY(vh_slot) slots;
    uint32_t first_free, last_free, free_count;
    uint32_t reserved;
} vh_slots;

static inline uint32_t vh_index_of(vh_id id)
{
    return (uint32_t)id & ((1U << VH_INDEX_BITS) - 1);
}

static inline uint32_t vh_kind_of(vh_id id)
{
    return id >> 53 ? VH_ID_NONE : (uint32_t)(id >> (VH_INDEX_BITS + VH_GENERATION_BITS));
}

/* Whether the slot belongs to this id, or did last. */
static inline bool vh_slots_remember(const vh_slots *table, vh_id id)
{
    return vh_index_of(id) < table->slots.count && table->slots.at[vh_index_of(id)].id == id;
}

static inline bool vh_slots_have(const vh_slots *table, vh_id id)
{
    return vh_slots_remember(table, id) && table->slots.at[vh_index_of(id)].taken;
}

/* The id of the slot's owner, or 0 if it is free. */
static inline vh_id vh_slots_owner(const vh_slots *table, uint32_t index)
{
    return table->slots.at[index].taken ? table->slots.at[index].id : 0;
}

/* How many slots there will be after the next take, which must have room for them. */
static inline uint32_t vh_slots_needed(const vh_slots *table)
{
    return table->slots.count + (table->free_count == 0);
}

vh_id vh_slots_take(vh_slots *table, uint32_t kind);
void vh_slots_free(vh_slots *table, vh_id id);

#endif
