#include "think/think.h"

#include "combat/manoeuvre.h"
#include "combat/target.h"
#include "gunnery/gunnery.h"
#include "helm/helm.h"
#include "navigate/navigate.h"
#include "orders/orders.h"
#include "sense/arms.h"
#include "sense/sight.h"
#include "world/profiles.h"

/* The one decision that every ship runs. It writes only to the ship itself. */
static void decide(vh_ship *ship)
{
    vh_intent intent;
    vh_keep_arms_current(ship);
    vh_time_scan(ship);
    vh_follow_orders(ship, &intent);
    vh_choose_target(ship, &intent);
    if (ship->self->flags & VH_IS_SHIP) {
        vh_manoeuvre(ship, &intent);
        vh_course course = vh_navigate(ship, &intent);
        vh_steer(ship, &course);
        ship->steering->goal = intent.motion.goal;
    }
    vh_work_guns(ship, &intent);
}

/* A ship's own data lie in the order in which they are read, but its target may be anywhere. */
static void fetch_ahead(const vh_world *world, uint32_t slot)
{
    if (slot + 8 >= vh_slot_count(world))
        return;
    const char *coming = (const char *)&world->minds.at[slot + 8];
    for (size_t at = 0; at < sizeof(vh_mind); at += 64)
        VH_PREFETCH(coming + at);
    const vh_mind *mind = &world->minds.at[slot + 3];
    const vh_entity *target = &world->entities.at[vh_index_of(mind->lock)];
    VH_PREFETCH(target);
    VH_PREFETCH(&target->full_for);
    VH_PREFETCH(vh_pool_at(&world->pool, mind->mounts));
    VH_PREFETCH(&world->steerings.at[slot + 3]);
    VH_PREFETCH(&world->memories.at[slot + 3].attacker);
}

static void think_chunk(void *context, uint32_t chunk)
{
    const vh_world *world = context;
    vh_outbox *outbox = &world->outboxes.at[chunk];
    uint32_t first = chunk * VH_CHUNK, count = vh_slot_count(world) - first;
    uint32_t newsworthy = world->reports_decisions ? UINT32_MAX : VH_NEWS_DECISION - 1;
    outbox->count = 0;
    for (uint32_t i = 0; i < count && i < VH_CHUNK; i++) {
        uint32_t flags = world->entities.at[first + i].flags;
        if (!(flags & VH_THINKS) || !(flags & VH_IN_PLAY))
            continue;
        vh_ship ship = vh_ship_at(world, first + i);
        fetch_ahead(world, first + i);
        ship.mind->news = 0;
        decide(&ship);
        if ((ship.mind->news & newsworthy) || !(flags & VH_HAS_THOUGHT))
            outbox->offsets[outbox->count++] = (uint8_t)i;
    }
}

bool vh_think(vh_world *world, double dt)
{
    if (!vh_refresh_profiles(world))
        return false;
    world->previous_dt = world->last_dt;
    world->last_dt = dt;
    vh_take_census(world);

    uint32_t chunks = (vh_slot_count(world) + VH_CHUNK - 1) / VH_CHUNK;
    if (world->def.parallel_for && chunks > 1)
        world->def.parallel_for(world->def.context, think_chunk, world, chunks);
    else
        for (uint32_t chunk = 0; chunk < chunks; chunk++)
            think_chunk(world, chunk);

    vh_settle(world, chunks);
    world->time += dt;
    return true;
}
