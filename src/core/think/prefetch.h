/* Prefetches what a ship is about to read. None of it changes a result. */
#ifndef VH_THINK_PREFETCH_H
#define VH_THINK_PREFETCH_H

#include "core/world/pilot.h"
#include "core/world/ship.h"
#include "shared/simd.h"

/* A branch here would often be mispredicted, so an unneeded prefetch goes to `cached` instead. */
static inline void vh_prefetch_if(bool is_needed, const void *cached, const void *address)
{
    const void *choices[] = {cached, address};
    VH_PREFETCH(choices[is_needed]);
}

/* What a ship reads in every tick when it is bound somewhere, and not in a fight. */
static inline void vh_prefetch_travel(const vh_world *world, const vh_mind *mind,
                                      const vh_memory *memory)
{
    const vh_queued_order *queued = vh_pool_at(&world->pool, mind->order);
    const vh_itinerary *itinerary = vh_pool_at(&world->pool, mind->routing.itinerary);
    if (queued) {
        VH_PREFETCH(&queued->order.kind);
        VH_PREFETCH(&queued->order.radius);
    }
    if (itinerary)
        vh_fetch_ahead(&itinerary->goal, sizeof *itinerary - offsetof(vh_itinerary, goal), 0);
    vh_prefetch_if(mind->avoidance.is_giving_way, world, &memory->traffic.veer);
    vh_prefetch_if(mind->standby != VH_STANDBY_NONE, world, &memory->standby_target);
}

/* Prefetches what a ship refers to, which the hardware cannot predict as it does the ship's own
 * arrays. This reads the ship's mind, so no other thread may be thinking for it. */
static inline void vh_prefetch_references(const vh_world *world, uint32_t slot)
{
    const vh_mind *mind = &world->minds.at[slot];
    const vh_memory *memory = &world->memories.at[slot];
    double next_tick = world->time + world->last_dt;
    vh_prefetch_entity(world, vh_index_of(mind->lock));
    vh_prefetch_if(mind->lock != 0, world, &memory->attacker);
    vh_prefetch_if(mind->avoidance.is_avoiding & (mind->avoidance.next_check <= next_tick), world,
                   &memory->traffic.avoided);
    vh_prefetch_if(mind->next_scan <= next_tick, world, &memory->best_chase_range);
    vh_prefetch_if(mind->next_scan <= next_tick, world, &memory->given_up);
    vh_prefetch_if(mind->is_clearing_line, world, &memory->blocker);
    if (mind->pilot.count)
        vh_fetch_ahead(vh_pool_at(&world->pool, mind->pilot),
                       mind->next_scan <= next_tick ? sizeof(vh_pilot) : VH_PILOT_HOT_SIZE, 0);
    if (mind->order.count | mind->standby | mind->avoidance.is_giving_way | mind->routing.way)
        vh_prefetch_travel(world, mind, memory);
}

/* Few ships have work for their guns in any one tick. Listing those first spares a branch each. */
static inline void vh_prefetch_guns(const vh_ship *ships, uint32_t count)
{
    uint32_t due = 0;
    for (uint32_t i = 0; i < count; i++)
        due |= (uint32_t)vh_is_due(&ships[i], ships[i].mind->arms.rest_until) << i;
    for (; due; due &= due - 1) {
        const vh_ship *ship = &ships[vh_lowest_bit(due)];
        /* One more, since the mounts need not begin where a cache line does. */
        vh_fetch_ahead(ship->mounts, (ship->mount_count + 1) * sizeof(vh_mount), 0);
        vh_prefetch_entity(ship->world, vh_index_of(ship->mind->nearest));
    }
}

#endif
