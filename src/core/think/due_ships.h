/* Finds the ships that have work in this tick, in a world in which ships may skip ticks. */
#ifndef VH_THINK_DUE_SHIPS_H
#define VH_THINK_DUE_SHIPS_H

#include "core/world/world.h"

typedef struct vh_slot_list {
    uint32_t
        slots[VH_CHUNK + 1]; /* one spare, so that a slot can be written before it is counted */
    uint32_t count;
} vh_slot_list;

typedef struct vh_due_ships {
    vh_slot_list deciding, keeping_up;
} vh_due_ships;

static inline bool vh_can_think(const vh_world *world, uint32_t slot)
{
    uint32_t flags = world->entities.at[slot].flags;
    return (flags & (VH_THINKS | VH_IN_PLAY | VH_IS_DISABLED)) == (VH_THINKS | VH_IN_PLAY);
}

/* Also starts to fetch them. They do not lie in a row, so the hardware cannot foresee them. */
void vh_list_due_ships(const vh_world *world, uint32_t chunk, vh_due_ships *due);

#endif
