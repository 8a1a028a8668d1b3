/* Runs one tick. Ships decide in parallel, in batches that pass through each stage in turn; then a
 * serial step settles what they compete for. */
#include "core/think/think.h"

#include "core/combat/manoeuvre.h"
#include "core/combat/strong_side.h"
#include "core/combat/target.h"
#include "core/command/commander.h"
#include "core/flight/forces.h"
#include "core/flight/own_flight.h"
#include "core/gunnery/gunnery.h"
#include "core/helm/boost.h"
#include "core/helm/helm.h"
#include "core/helm/measure.h"
#include "core/navigate/aiming.h"
#include "core/navigate/navigate.h"
#include "core/navigate/route_queue.h"
#include "core/navigate/routing.h"
#include "core/orders/disabled_ships.h"
#include "core/orders/orders.h"
#include "core/orders/squad_orders.h"
#include "core/sense/arms.h"
#include "core/sense/shared_sight.h"
#include "core/sense/sight.h"
#include "core/sense/surroundings.h"
#include "core/tactics/tactics.h"
#include "core/think/budget.h"
#include "core/think/due_ships.h"
#include "core/think/keep_up.h"
#include "core/think/pace.h"
#include "core/think/prefetch.h"
#include "core/think/settle.h"
#include "core/world/fire_control.h"
#include "core/world/ports.h"
#include "core/world/priorities.h"
#include "core/world/profiles.h"

typedef struct batch {
    vh_ship ships[VH_BATCH];
    vh_intent intents[VH_BATCH];
    vh_contact foes[VH_BATCH];
    vh_course courses[VH_BATCH];
    vh_activity_choice choices[VH_BATCH];
    vh_forces forces[VH_BATCH];
    uint32_t count;
    uint32_t ahead; /* slots to the next batch; 0 if that may be another thread's, or none */
} batch;

static void begin_decision(vh_ship *ship, vh_activity_choice *choice, vh_intent *intent)
{
    choice->activity = VH_ACTIVITY_IDLE;
    choice->why.reason = VH_REASON_NONE;
    ship->choice = choice;
    ship->mind->news = 0;
    vh_keep_arms_current(ship);
    vh_time_scan(ship);
    if (ship->scans && ship->world->spares_ships)
        vh_look_for_active_enemies(ship);
    if (ship->pilot)
        vh_look_around(ship);
    vh_follow_orders(ship, intent);
}

static void record_activity(const vh_ship *ship)
{
    const vh_activity_choice *chosen = ship->choice;
    if (chosen->why.reason == VH_REASON_NONE ||
        (ship->mind->activity == chosen->activity &&
         ship->mind->last_decisions[VH_TOPIC_ACTIVITY] == vh_digest_decision(&chosen->why)))
        return;
    vh_decide_anew(ship, VH_TOPIC_ACTIVITY, chosen->why);
    ship->mind->activity = (uint8_t)chosen->activity;
}

static void manoeuvre(const vh_ship *ship, const vh_contact *foe, vh_intent *intent)
{
    if (ship->pilot)
        vh_manoeuvre_as_pilot(ship, foe, intent);
    else
        vh_manoeuvre(ship, foe, intent);
    if (ship->spec->shield_sides > 1)
        vh_show_strong_side(ship, intent);
}

static void navigate(const vh_ship *ship, vh_intent *intent, vh_course *course)
{
    if (intent->port || ship->mind->has_claim || ship->mind->port_use)
        vh_manage_port_claim(ship, intent);
    if (ship->forces)
        vh_place_to_aim(ship, intent);
    vh_navigate(ship, intent, course);
    if (ship->forces)
        vh_brief_helm(ship, intent, course);
}

/* The hull aims for as far ahead as the helm's answer will stand, not the whole decision. */
static void measure_foes(const vh_world *world, batch *group)
{
    double steps[VH_BATCH];
    const uint32_t paced = vh_is_paced(world) ? group->count : 0;
    for (uint32_t i = 0; i < paced; i++) {
        steps[i] = group->ships[i].dt;
        group->ships[i].dt = vh_helm_step(&group->ships[i], steps[i]);
    }
    VH_DISPATCH(world->has_avx2, vh_contact_foes)
    (group->ships, group->intents, group->count, group->foes);
    for (uint32_t i = 0; i < paced; i++)
        group->ships[i].dt = steps[i];
}

static void work_helms(const vh_world *world, batch *group)
{
    const uint32_t paced = vh_is_paced(world) ? group->count : 0;
    for (uint32_t i = 0; i < paced; i++) {
        vh_ship *ship = &group->ships[i];
        ship->dt = vh_schedule_decision(ship);
        vh_keep_decision(ship, &group->intents[i], vh_has_helm(ship) ? &group->courses[i] : NULL);
    }
    vh_work_helms(group->ships, group->courses, group->count);
    for (uint32_t i = 0; i < paced; i++) {
        vh_schedule_helm(&group->ships[i]);
        group->ships[i].dt = world->last_dt;
    }
}

/* The stages, in order. Each ship writes only to itself. Each stage also prefetches a part of the
 * next batch, so that the loads overlap the work. */
static void decide(const vh_world *world, batch *group)
{
    vh_ship *ships = group->ships;
    vh_intent *intents = group->intents;
    const uint32_t count = group->count, ahead = group->ahead;
    const bool has_forces = vh_world_has_forces(world);
    for (uint32_t i = 0; i < count; i++) {
        vh_fetch_ahead(ships[i].self, sizeof(vh_entity), ahead);
        if (has_forces | ships[i].handling->has_forces)
            vh_feel_forces(&ships[i], &group->forces[i]);
        if (vh_is_paced(world))
            vh_pace_decision(&ships[i]);
        begin_decision(&ships[i], &group->choices[i], &intents[i]);
    }
    for (uint32_t i = 0; i < count; i++) {
        vh_fetch_ahead(ships[i].attitude, sizeof(vh_attitude), ahead);
        vh_choose_target(&ships[i], &intents[i]);
    }
    vh_prefetch_guns(ships, count);
    measure_foes(world, group);
    for (uint32_t i = 0; i < count; i++) {
        vh_fetch_ahead(ships[i].mind, sizeof(vh_mind), ahead);
        if (vh_has_helm(&ships[i]))
            manoeuvre(&ships[i], &group->foes[i], &intents[i]);
    }
    for (uint32_t i = 0; i < count; i++) {
        vh_fetch_ahead(ships[i].steering, sizeof(vh_steering), ahead);
        if (vh_has_helm(&ships[i]))
            navigate(&ships[i], &intents[i], &group->courses[i]);
    }
    for (uint32_t i = 0; world->own_flights.count > 0 && i < count; i++)
        vh_work_boost(&ships[i], &intents[i], &group->courses[i]);
    work_helms(world, group);
    for (uint32_t i = 0; world->force_estimates.count > 0 && i < count; i++)
        vh_measure_forces(&ships[i]);
    for (uint32_t i = 0; i < count; i++) {
        if (ahead)
            vh_prefetch_references(world, vh_index_of(ships[i].self->id) + ahead);
        record_activity(&ships[i]);
        vh_work_guns(&ships[i], &intents[i]);
    }
}

/* Lists the ships that the serial step has to visit. */
static void post_news(const vh_world *world, const batch *group, vh_outbox *outbox)
{
    uint32_t newsworthy = world->reports_decisions ? UINT32_MAX : VH_NEWS_DECISION - 1;
    for (uint32_t i = 0; i < group->count; i++) {
        const vh_ship *ship = &group->ships[i];
        if ((ship->mind->news & newsworthy) || !(ship->self->flags & VH_HAS_THOUGHT))
            outbox->offsets[outbox->count++] = (uint8_t)(vh_index_of(ship->self->id) % VH_CHUNK);
    }
}

static void think_chunk(void *context, uint32_t chunk)
{
    const vh_world *world = context;
    uint32_t slot = chunk * VH_CHUNK, end = slot + VH_CHUNK;
    end = end < vh_slot_count(world) ? end : vh_slot_count(world);
    uint32_t own_end = world->def.parallel_for ? end : vh_slot_count(world);
    world->outboxes.at[chunk].count = 0;
    while (slot < end) {
        batch group;
        for (group.count = 0; slot < end && group.count < VH_BATCH; slot++)
            if (vh_can_think(world, slot))
                vh_ship_at(world, slot, &group.ships[group.count++]);
        if (group.count == 0)
            break;
        group.ahead = slot + VH_BATCH <= own_end ? VH_BATCH : 0;
        decide(world, &group);
        post_news(world, &group, &world->outboxes.at[chunk]);
    }
}

/* Takes the next batch from a list. Returns whether there was any. */
static bool take_batch(const vh_world *world, const vh_slot_list *list, uint32_t *taken,
                       batch *group)
{
    for (group->count = 0; *taken < list->count && group->count < VH_BATCH; ++*taken)
        vh_ship_at(world, list->slots[*taken], &group->ships[group->count++]);
    group->ahead = 0;
    return group->count > 0;
}

/* As think_chunk(), for a world in which ships may skip ticks. */
static void pace_chunk(void *context, uint32_t chunk)
{
    const vh_world *world = context;
    vh_outbox *outbox = &world->outboxes.at[chunk];
    vh_due_ships due;
    batch group;
    outbox->count = 0;
    vh_list_due_ships(world, chunk, &due);
    for (uint32_t taken = 0; take_batch(world, &due.keeping_up, &taken, &group);) {
        vh_keep_up(group.ships, group.count);
        post_news(world, &group, outbox);
    }
    for (uint32_t i = 0; i < due.deciding.count; i++)
        vh_prefetch_references(world, due.deciding.slots[i]);
    for (uint32_t taken = 0; take_batch(world, &due.deciding, &taken, &group);) {
        decide(world, &group);
        for (uint32_t i = 0; i < group.count; i++)
            vh_set_alarm(&group.ships[i]);
        post_news(world, &group, outbox);
    }
}

bool vh_think(vh_world *world, double dt)
{
    if (!vh_refresh_profiles(world) || !vh_refresh_gravity(world) || !vh_reserve_estimates(world) ||
        !vh_refresh_fire_control(world) || !vh_reserve_pictures(world) ||
        !vh_reserve_commanders(world) || !vh_reserve_paces(world) ||
        (world->own_flights_stale && !vh_refresh_own_flights(world)) ||
        (world->priorities.is_stale && !vh_summarise_priorities(world)) ||
        ((world->can_disable || world->prizes.count > 0) && !vh_tend_disabled_ships(world)))
        return false;
    world->previous_dt = world->last_dt;
    world->last_dt = dt;
    vh_refresh_spatial_index(world);
    vh_update_ports(world);
    vh_update_pictures(world);
    vh_run_commanders(world);
    if (world->squads.count > 0 && !vh_update_squads(world))
        return false;

    uint32_t chunks = (vh_slot_count(world) + VH_CHUNK - 1) / VH_CHUNK;
    void (*task)(void *, uint32_t) = vh_is_paced(world) ? pace_chunk : think_chunk;
    vh_share_budget(world);
    if (world->def.parallel_for && chunks > 1)
        world->def.parallel_for(world->def.context, task, world, chunks);
    else
        for (uint32_t chunk = 0; chunk < chunks; chunk++)
            task(world, chunk);
    world->pacing.checked_at = world->revision + 1;

    vh_probe_for_forces(world);
    vh_settle(world, chunks);
    vh_update_wings(world);
    vh_serve_routes(world);
    world->time += dt;
    return true;
}
