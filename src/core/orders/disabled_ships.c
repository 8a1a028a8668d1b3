/* Stands disabled ships down, and finds the ships that orders have made prizes. */
#include "core/orders/disabled_ships.h"

#include "core/orders/outcome.h"
#include "core/orders/queue.h"
#include "core/sense/sight.h"
#include "core/world/entities.h"
#include "core/world/events.h"
#include "core/world/locks.h"
#include "core/world/ports.h"
#include "core/world/prizes.h"

static void decide(vh_world *world, const vh_ship *ship, uint32_t topic)
{
    vh_decide_anew(ship, topic, vh_because(VH_REASON_DISABLED, 0));
    if (world->reports_decisions)
        vh_emit(
            world, vh_index_of(ship->self->id),
            (vh_event){.kind = VH_EVENT_DECISION, .detail = topic, .reason = VH_REASON_DISABLED});
}

static void drop_lock(vh_world *world, const vh_ship *ship, uint32_t slot)
{
    if (!ship->mind->lock)
        return;
    ship->mind->lock = 0;
    vh_count_lock(world, slot);
    vh_emit(world, slot, (vh_event){.kind = VH_EVENT_LOCK_CHANGED, .reason = VH_REASON_DISABLED});
    decide(world, ship, VH_TOPIC_LOCK);
}

/* It gives up all that others may be waiting for, and forgets the fight. */
static void stand_down(vh_world *world, const vh_ship *ship, uint32_t slot)
{
    vh_mind *mind = ship->mind;
    drop_lock(world, ship, slot);
    vh_drop_itinerary(&world->route_queue, &world->pool, &mind->routing);
    mind->foe = mind->nearest = mind->plan.opponent = 0;
    mind->reaction = mind->causes = mind->is_fleeing = mind->standby = 0;
    mind->avoidance = (vh_avoidance){.next_check = 0};
    ship->memory->request = 0;
    for (uint32_t i = 0; i < ship->mount_count; i++)
        ship->mounts[i].target = 0;
    mind->activity = VH_ACTIVITY_DISABLED;
    decide(world, ship, VH_TOPIC_ACTIVITY);
}

static void drift(vh_world *world, uint32_t slot)
{
    vh_ship ship;
    vh_ship_at(world, slot, &ship);
    while (vh_current_order(&ship)) {
        vh_record_order_decision(&ship, VH_REASON_DISABLED);
        vh_cut_order_short(world, slot, VH_OUTCOME_FAILED, VH_REASON_DISABLED);
    }
    if (ship.mind->activity != VH_ACTIVITY_DISABLED)
        stand_down(world, &ship, slot);
    vh_claim_port(world, slot, 0);
    ship.mind->port_use = VH_PORT_STAY;
    ship.mind->enemy_hits = ship.mind->was_struck = 0;
    ship.mind->news = 0;
    *ship.triggers = 0;
    *ship.steering = (vh_steering){.velocity = ship.self->velocity,
                                   .forward = ship.attitude->forward,
                                   .goal = ship.self->position};
    if (!(ship.self->flags & VH_IS_BUILT))
        ship.steering->up = ship.attitude->up;
    world->entities.at[slot].flags |= VH_HAS_THOUGHT;
}

/* An order that is still to come counts too, or friends would destroy its target meanwhile. */
static bool list_prizes_of(vh_world *world, uint32_t slot)
{
    const vh_queued_order *queued = vh_pool_at(&world->pool, world->minds.at[slot].order);
    for (; queued; queued = vh_pool_at(&world->pool, queued->next)) {
        if (queued->order.kind != VH_ORDER_DISABLE && queued->order.kind != VH_ORDER_BOARD)
            continue;
        const vh_entity *target = vh_entity_of(world, queued->order.target);
        if (target && (target->flags & VH_IS_SHIP) && vh_disabled_hull(world, target) > 0 &&
            !vh_want_prize(world, target->id, world->entities.at[slot].faction))
            return false;
    }
    return true;
}

bool vh_tend_disabled_ships(vh_world *world)
{
    bool has_disabled = false;
    for (uint32_t slot = 0; slot < vh_slot_count(world); slot++) {
        const vh_entity *ship = &world->entities.at[slot];
        if (!(ship->flags & VH_THINKS) || !(ship->flags & VH_IN_PLAY))
            continue;
        vh_review_disabled(world, slot);
        has_disabled |= (ship->flags & VH_IS_DISABLED) != 0;
        if (ship->flags & VH_IS_DISABLED)
            drift(world, slot);
        else if (!list_prizes_of(world, slot))
            return false;
    }
    vh_prune_prizes(world);
    /* Targets are spared by giving them no weight. */
    bool spares_ships = has_disabled || world->prizes.count > 0;
    world->priorities.is_stale |= world->spares_ships && !spares_ships;
    world->priorities.is_in_use |= spares_ships;
    world->spares_ships = spares_ships;
    return true;
}

void vh_look_for_active_enemies(const vh_ship *ship)
{
    ship->mind->finishes_disabled = false;
    ship->mind->finishes_disabled = !vh_nearest_target(ship, VH_ENDLESS).entity;
}
