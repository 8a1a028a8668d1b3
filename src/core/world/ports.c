/* Keeps the list of port claims, oldest first, and gives each ship in turn a port. */
#include "core/world/ports.h"

#include "core/world/events.h"
#include "core/world/port_sides.h"

/* While the holders of the ports stay put, this many ships at the head of a queue are tried, in
 * case a smaller one has room where the first has none. */
enum { MOST_TRIED = 3 };

static void release(vh_world *world, vh_claim *claim)
{
    uint32_t slot = vh_index_of(claim->ship);
    if (claim->state != VH_CLAIM_RELEASED && vh_entity_of(world, claim->ship)) {
        if (claim->state == VH_CLAIM_DOCKED)
            vh_emit(world, slot, (vh_event){.kind = VH_EVENT_UNDOCKED, .other = claim->dock});
        world->entities.at[slot].flags &= (uint16_t)~VH_IS_DOCKED;
        world->records.at[slot].claim = 0;
        vh_mind *mind = &world->minds.at[slot];
        mind->has_claim = false;
        if (claim->state == VH_CLAIM_DOCKED && mind->port_use != VH_PORT_LEAVING)
            mind->port_use = VH_PORT_CASTING_OFF;
    }
    if ((claim->state == VH_CLAIM_CLEARED || claim->state == VH_CLAIM_DOCKED) &&
        vh_entity_of(world, claim->dock))
        world->records.at[vh_index_of(claim->dock)].ports_taken--;
    claim->state = VH_CLAIM_RELEASED;
    world->ports_stale = true;
}

bool vh_claim_port(vh_world *world, uint32_t slot, vh_id dock)
{
    vh_record *record = &world->records.at[slot];
    if (dock && !VH_RESERVE(&world->allocator, world->claims, world->claims.count + 1))
        return false;
    if (record->claim)
        release(world, &world->claims.at[record->claim - 1]);
    if (!dock)
        return true;
    world->claims.at[world->claims.count++] =
        (vh_claim){.ship = world->entities.at[slot].id, .dock = dock, .since = world->time};
    record->claim = world->claims.count;
    world->minds.at[slot].has_claim = world->ports_stale = true;
    return true;
}

void vh_drop_claim(vh_world *world, uint32_t slot)
{
    if (!world->records.at[slot].claim)
        return;
    vh_claim *claim = &world->claims.at[world->records.at[slot].claim - 1];
    claim->state = claim->state == VH_CLAIM_DOCKED ? VH_CLAIM_CLEARED : claim->state;
    release(world, claim);
}

void vh_mark_docked(vh_world *world, uint32_t slot)
{
    vh_claim *claim = &world->claims.at[world->records.at[slot].claim - 1];
    if (claim->state == VH_CLAIM_QUEUED)
        world->records.at[vh_index_of(claim->dock)].ports_taken++;
    claim->state = VH_CLAIM_DOCKED;
    claim->since = world->time;
    world->entities.at[slot].flags |= VH_IS_DOCKED;
    if (world->entities.at[slot].flags & VH_HAS_THOUGHT)
        vh_note_history(&world->mission, slot, VH_WHEN_DOCKED);
    vh_emit(world, slot, (vh_event){.kind = VH_EVENT_DOCKED, .other = claim->dock});
}

static bool has_lapsed(const vh_world *world, const vh_claim *claim)
{
    if (claim->state == VH_CLAIM_DOCKED)
        return !vh_entity_of(world, claim->ship) || !vh_entity_of(world, claim->dock);
    return !vh_entity_in_play(world, claim->ship) || !vh_entity_in_play(world, claim->dock);
}

static void drop_lapsed_claims(vh_world *world)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->claims.count; i++) {
        vh_claim *claim = &world->claims.at[i];
        if (has_lapsed(world, claim))
            release(world, claim);
        if (claim->state == VH_CLAIM_RELEASED)
            continue;
        world->records.at[vh_index_of(claim->dock)].queue_length = 0;
        world->records.at[vh_index_of(claim->ship)].claim = kept + 1;
        world->claims.at[kept++] = *claim;
    }
    world->claims.count = kept;
}

/* A miner claims a side of its asteroid as if that were a port, so that no two fly to one spot.
 * Only the room round the asteroid limits their number. */
static uint32_t capacity_of(const vh_world *world, const vh_entity *dock)
{
    uint32_t ports = vh_ports_of(world, dock);
    return ports == 0 && vh_is_object(world, dock, VH_OBJECT_ASTEROID) ? UINT32_MAX : ports;
}

static uint8_t *use_of(vh_world *world, const vh_claim *claim)
{
    return &world->minds.at[vh_index_of(claim->ship)].port_use;
}

/* The claims on one dock. */
typedef struct dock_queue {
    vh_world *world;
    vh_id dock;
    vh_record *record;
    uint32_t capacity;
    bool is_moving; /* a ship is flying in, or mining, so the queue will move on */
    uint8_t *spare; /* the port_use of a docked ship that could make room; or null */
} dock_queue;

static dock_queue survey(vh_world *world, vh_id dock)
{
    dock_queue queue = {.world = world,
                        .dock = dock,
                        .record = &world->records.at[vh_index_of(dock)],
                        .capacity = capacity_of(world, vh_entity_of(world, dock))};
    bool is_one_leaving = false;
    for (uint32_t i = 0; i < world->claims.count; i++) {
        const vh_claim *claim = &world->claims.at[i];
        if (claim->dock != dock || claim->state == VH_CLAIM_QUEUED)
            continue;
        uint8_t *use = use_of(world, claim);
        queue.is_moving |= claim->state == VH_CLAIM_CLEARED;
        is_one_leaving |= *use == VH_PORT_LEAVING;
        if (claim->state == VH_CLAIM_DOCKED && *use == VH_PORT_SPARE && !queue.spare)
            queue.spare = use;
    }
    queue.spare = is_one_leaving ? NULL : queue.spare;
    return queue;
}

static void serve(dock_queue *queue, vh_claim *claim)
{
    vh_record *record = queue->record;
    bool has_turn = record->queue_length < (queue->is_moving ? 1 : MOST_TRIED);
    if (has_turn && record->ports_taken < queue->capacity &&
        vh_choose_side(queue->world, claim, queue->capacity)) {
        claim->state = VH_CLAIM_CLEARED;
        record->ports_taken++;
        queue->is_moving = true;
    } else {
        claim->ahead = record->queue_length++;
        if (queue->spare && *use_of(queue->world, claim) != VH_PORT_SPARE)
            *queue->spare = VH_PORT_LEAVING;
    }
    /* Patience is for a queue that is stuck, not for one that is long. */
    if (queue->is_moving)
        claim->since = queue->world->time;
}

/* Serves either the ships that need a port, or those that could do without. */
static void serve_all(dock_queue *queue, bool can_do_without)
{
    for (uint32_t i = 0; i < queue->world->claims.count; i++) {
        vh_claim *claim = &queue->world->claims.at[i];
        if (claim->dock == queue->dock && claim->state == VH_CLAIM_QUEUED &&
            (*use_of(queue->world, claim) == VH_PORT_SPARE) == can_do_without)
            serve(queue, claim);
    }
}

/* A ship that is stuck on its way in may have been boxed out by one that docked off its own side.
 */
static bool needs_another_side(const vh_world *world, const vh_claim *claim)
{
    return world->minds.at[vh_index_of(claim->ship)].avoidance.remedy == VH_PRESSES_ON ||
           vh_is_side_obstructed(world, claim);
}

void vh_update_ports(vh_world *world)
{
    /* Nothing announces that a side has become blocked or clear, so the ports are also checked once
     * a second. */
    bool is_new_second = floor(world->time) != floor(world->time + world->last_dt);
    if (!world->ports_stale && !is_new_second)
        return;
    drop_lapsed_claims(world);
    world->ports_stale = false;
    for (uint32_t i = 0; i < world->claims.count; i++) {
        vh_claim *claim = &world->claims.at[i];
        bool is_served = world->records.at[vh_index_of(claim->dock)].queue_length > 0;
        if (claim->state == VH_CLAIM_QUEUED && !is_served) {
            dock_queue queue = survey(world, claim->dock);
            serve_all(&queue, false);
            serve_all(&queue, true);
        } else if (claim->state == VH_CLAIM_CLEARED && is_new_second &&
                   needs_another_side(world, claim)) {
            vh_choose_side(world, claim, capacity_of(world, vh_entity_of(world, claim->dock)));
        }
    }
}
