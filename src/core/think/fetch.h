/* Asking the processor for what a ship is about to read. None of it changes a result. */
#ifndef VH_THINK_FETCH_H
#define VH_THINK_FETCH_H

#include "core/world/ship.h"
#include "shared/simd.h"

/* A branch would be guessed wrong, so what is not needed gives way to what is at hand. */
static inline void vh_fetch_if(bool is_needed, const void *at_hand, const void *address)
{
    const void *choices[] = {at_hand, address};
    VH_PREFETCH(choices[is_needed]);
}

/* What a ship reads in every tick when it is bound somewhere, and not in a fight. */
static inline void vh_fetch_errand(const vh_world *world, const vh_mind *mind,
                                   const vh_memory *memory)
{
    const vh_queued_order *queued = vh_pool_at(&world->pool, mind->order);
    const vh_passage *passage = vh_pool_at(&world->pool, mind->voyage.passage);
    if (queued) {
        VH_PREFETCH(&queued->order.kind);
        VH_PREFETCH(&queued->order.radius);
    }
    if (passage)
        vh_fetch_ahead(&passage->goal, sizeof *passage - offsetof(vh_passage, goal), 0);
    vh_fetch_if(mind->pilot.is_giving_way, world, &memory->traffic.veer);
    vh_fetch_if(mind->quest != VH_QUEST_NONE, world, &memory->quarry);
}

/* A ship's own data lie in the order in which they are read, but these may be anywhere. This
 * reads its mind, so no other thread may be thinking for it. */
static inline void vh_fetch_concerns(const vh_world *world, uint32_t slot)
{
    const vh_mind *mind = &world->minds.at[slot];
    const vh_memory *memory = &world->memories.at[slot];
    double next_tick = world->time + world->last_dt;
    vh_fetch_entity(world, vh_index_of(mind->lock));
    vh_fetch_if(mind->pilot.is_dodging & (mind->pilot.next_look <= next_tick), world,
                &memory->traffic.dodges);
    vh_fetch_if(mind->next_scan <= next_tick, world, &memory->nearest_yet);
    if (mind->order.count | mind->quest | mind->pilot.is_giving_way | mind->voyage.way)
        vh_fetch_errand(world, mind, memory);
}

/* Few ships have work for their guns in any one tick. Listing those first spares a branch each. */
static inline void vh_fetch_guns(const vh_ship *ships, uint32_t count)
{
    uint32_t due = 0;
    for (uint32_t i = 0; i < count; i++)
        due |= (uint32_t)vh_is_due(&ships[i], ships[i].mind->arms.rest_until) << i;
    for (; due; due &= due - 1) {
        const vh_ship *ship = &ships[vh_lowest_bit(due)];
        /* A run of mounts need not begin where a cache line does. */
        vh_fetch_ahead(ship->mounts, (ship->mount_count + 1) * sizeof(vh_mount), 0);
        vh_fetch_entity(ship->world, vh_index_of(ship->mind->nearest));
    }
}

#endif
