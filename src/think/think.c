#include "think/think.h"

#include "combat/manoeuvre.h"
#include "combat/target.h"
#include "gunnery/gunnery.h"
#include "helm/helm.h"
#include "navigate/navigate.h"
#include "navigate/way.h"
#include "orders/orders.h"
#include "sense/arms.h"
#include "sense/sight.h"
#include "think/fetch.h"
#include "world/ports.h"
#include "world/profiles.h"

typedef struct batch {
    vh_ship ships[VH_BATCH];
    vh_intent intents[VH_BATCH];
    vh_contact foes[VH_BATCH];
    vh_course courses[VH_BATCH];
    vh_occupation occupations[VH_BATCH];
    uint32_t count;
    uint32_t own_end; /* the slots from here on may be another thread's */
} batch;

static void take_stock(vh_ship *ship, vh_occupation *occupation, vh_intent *intent)
{
    occupation->activity = VH_ACTIVITY_IDLE;
    occupation->why.reason = VH_REASON_NONE;
    ship->occupation = occupation;
    ship->mind->news = 0;
    vh_keep_arms_current(ship);
    vh_time_scan(ship);
    vh_follow_orders(ship, intent);
}

static void manoeuvre(const vh_ship *ship, const vh_contact *foe, vh_intent *intent)
{
    vh_manoeuvre(ship, foe, intent);
    if (intent->port || ship->mind->has_claim)
        vh_mind_port(ship, intent);
}

static void record_occupation(const vh_ship *ship)
{
    const vh_occupation *chosen = ship->occupation;
    if (chosen->why.reason == VH_REASON_NONE ||
        (ship->mind->activity == chosen->activity &&
         ship->mind->last_decisions[VH_TOPIC_ACTIVITY] == vh_digest_verdict(&chosen->why)))
        return;
    vh_decide_anew(ship, VH_TOPIC_ACTIVITY, chosen->why);
    ship->mind->activity = (uint8_t)chosen->activity;
}

/* The next batch is fetched a little in each stage of this one, while the processor is busy. */
static uint32_t slot_after(const batch *some, uint32_t i)
{
    uint32_t slot = vh_index_of(some->ships[i].self->id);
    return slot + VH_BATCH < some->own_end ? slot + VH_BATCH : slot;
}

/* The one decision that every ship runs. Each writes only to itself. */
static void decide(const vh_world *world, batch *some)
{
    vh_ship *ships = some->ships;
    vh_intent *intents = some->intents;
    for (uint32_t i = 0; i < some->count; i++)
        take_stock(&ships[i], &some->occupations[i], &intents[i]);
    for (uint32_t i = 0; i < some->count; i++)
        vh_choose_target(&ships[i], &intents[i]);
    VH_BEST(world->has_avx2, vh_contact_foes)(ships, intents, some->count, some->foes);
    for (uint32_t i = 0; i < some->count; i++) {
        vh_fetch_mind(world, slot_after(some, i));
        if (vh_has_helm(&ships[i]))
            manoeuvre(&ships[i], &some->foes[i], &intents[i]);
    }
    for (uint32_t i = 0; i < some->count; i++) {
        vh_fetch_motion(world, slot_after(some, i));
        if (vh_has_helm(&ships[i]))
            vh_navigate(&ships[i], &intents[i], &some->courses[i]);
    }
    vh_work_helms(ships, some->courses, some->count);
    for (uint32_t i = 0; i < some->count; i++) {
        vh_fetch_concerns(world, slot_after(some, i));
        record_occupation(&ships[i]);
        vh_work_guns(&ships[i], &intents[i]);
    }
}

static void post_news(const vh_world *world, const batch *some, vh_outbox *outbox)
{
    uint32_t newsworthy = world->reports_decisions ? UINT32_MAX : VH_NEWS_DECISION - 1;
    for (uint32_t i = 0; i < some->count; i++) {
        const vh_ship *ship = &some->ships[i];
        if ((ship->mind->news & newsworthy) || !(ship->self->flags & VH_HAS_THOUGHT))
            outbox->offsets[outbox->count++] = (uint8_t)(vh_index_of(ship->self->id) % VH_CHUNK);
    }
}

static void think_chunk(void *context, uint32_t chunk)
{
    const vh_world *world = context;
    uint32_t slot = chunk * VH_CHUNK, end = slot + VH_CHUNK;
    end = end < vh_slot_count(world) ? end : vh_slot_count(world);
    world->outboxes.at[chunk].count = 0;
    while (slot < end) {
        batch some;
        some.own_end = world->def.parallel_for ? end : vh_slot_count(world);
        for (some.count = 0; slot < end && some.count < VH_BATCH; slot++) {
            uint32_t flags = world->entities.at[slot].flags;
            if ((flags & VH_THINKS) && (flags & VH_IN_PLAY))
                vh_ship_at(world, slot, &some.ships[some.count++]);
        }
        decide(world, &some);
        post_news(world, &some, &world->outboxes.at[chunk]);
    }
}

bool vh_think(vh_world *world, double dt)
{
    if (!vh_refresh_profiles(world))
        return false;
    world->previous_dt = world->last_dt;
    world->last_dt = dt;
    vh_take_census(world);
    vh_review_ports(world);

    uint32_t chunks = (vh_slot_count(world) + VH_CHUNK - 1) / VH_CHUNK;
    if (world->def.parallel_for && chunks > 1)
        world->def.parallel_for(world->def.context, think_chunk, world, chunks);
    else
        for (uint32_t chunk = 0; chunk < chunks; chunk++)
            think_chunk(world, chunk);

    vh_settle(world, chunks);
    vh_settle_wings(world);
    vh_settle_ways(world);
    world->time += dt;
    return true;
}
