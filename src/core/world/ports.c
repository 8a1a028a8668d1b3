/* Keeps the list of port claims, oldest first, and gives each ship in turn a free side of its dock.
 */
#include "core/world/ports.h"

#include "core/world/events.h"
#include "core/world/spatial_index.h"

/* How many sides of a dock are tried for a free port. */
enum { MAX_SIDES = 24 };

/* Docked ships keep this many half widths between them, so that each can leave. */
static const double PORT_SPACING = 1.5;

/* No port lies within about 53 degrees of a carrier's bow, since the carrier may be under way. */
static const double BOW_COSINE = 0.6;

static void release(vh_world *world, vh_claim *claim)
{
    uint32_t slot = vh_index_of(claim->ship);
    if (claim->state != VH_CLAIM_RELEASED && vh_entity_of(world, claim->ship)) {
        if (claim->state == VH_CLAIM_DOCKED)
            vh_emit(world, slot, (vh_event){.kind = VH_EVENT_UNDOCKED, .other = claim->dock});
        world->entities.at[slot].flags &= (uint16_t)~VH_IS_DOCKED;
        world->records.at[slot].claim = 0;
        world->minds.at[slot].has_claim = false;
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
    vh_emit(world, slot, (vh_event){.kind = VH_EVENT_DOCKED, .other = claim->dock});
}

vh_vec3 vh_side_toward(const vh_world *world, const vh_entity *ship, const vh_entity *dock)
{
    vh_vec3 offset = vh_sub(ship->position, dock->position);
    if (dock->flags & VH_IS_SHIP)
        offset = vh_into_ship_frame(vh_attitude_of(world, dock), offset);
    return vh_unit_or(offset, vh_vec(0, -1, 0));
}

static vh_vec3 port_place(const vh_world *world, const vh_entity *ship, const vh_entity *dock,
                          vh_vec3 side)
{
    return vh_place_beside(world, dock, side, vh_extent(ship) + world->settings.docking_range / 2);
}

bool vh_is_docking_spot_clear(const vh_world *world, const vh_entity *ship, vh_vec3 place,
                              const vh_entity *dock)
{
    double room = vh_extent(ship) + vh_half_width(ship);
    vh_search search;
    vh_search_begin(&search, &world->object_grid, place, VH_ZERO, room, VH_CATEGORY_SOLID, 0);
    for (uint32_t index; vh_search_next(&search, &index);) {
        const vh_entity *other = &world->entities.at[index];
        if (other != dock && (other->flags & VH_IN_PLAY) && vh_gap_to(world, place, other) < room)
            return false;
    }
    return true;
}

static bool is_side_free(const vh_world *world, const vh_entity *ship, const vh_entity *dock,
                         vh_vec3 side)
{
    vh_vec3 place = port_place(world, ship, dock, side);
    uint32_t unchecked = vh_record_of(world, dock)->ports_taken;
    for (const vh_claim *claim = world->claims.at; unchecked > 0; claim++) {
        if (claim->dock != dock->id ||
            (claim->state != VH_CLAIM_CLEARED && claim->state != VH_CLAIM_DOCKED))
            continue;
        const vh_entity *other = vh_entity_of(world, claim->ship);
        vh_vec3 taken = claim->state == VH_CLAIM_DOCKED
                            ? other->position
                            : port_place(world, other, dock, claim->side);
        if (vh_distance(place, taken) <
            vh_extent(ship) + vh_extent(other) + PORT_SPACING * vh_half_width(ship))
            return false;
        unchecked--;
    }
    return vh_is_docking_spot_clear(world, ship, place, dock);
}

/* Gives the claim the free side that is nearest to its ship. Returns false if there is none. */
static bool choose_side(const vh_world *world, vh_claim *claim)
{
    const vh_entity *ship = vh_entity_of(world, claim->ship),
                    *dock = vh_entity_of(world, claim->dock);
    vh_vec3 nearest = vh_side_toward(world, ship, dock);
    bool is_carrier = dock->flags & VH_IS_SHIP;
    double step = vh_min(2 * VH_PI / MAX_SIDES, 2 * vh_extent(ship) / vh_extent(dock));
    for (int i = 0; i < MAX_SIDES; i++) {
        double sine, cosine;
        int turns = vh_alternating_step(i);
        vh_sin_cos(turns * (is_carrier ? 2 * VH_PI / MAX_SIDES : step), &sine, &cosine);
        claim->side = vh_add_scaled(vh_scale(nearest, cosine), vh_right_of(nearest), sine);
        if ((!is_carrier || claim->side.x < BOW_COSINE) &&
            is_side_free(world, ship, dock, claim->side))
            return true;
    }
    return false;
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

void vh_update_ports(vh_world *world)
{
    /* Nothing announces that a blocked side has cleared, so the queues are also checked once a
     * second. */
    bool is_new_second = floor(world->time) != floor(world->time + world->last_dt);
    if (!world->ports_stale && !is_new_second)
        return;
    drop_lapsed_claims(world);
    world->ports_stale = false;
    for (uint32_t i = 0; i < world->claims.count; i++) {
        vh_claim *claim = &world->claims.at[i];
        vh_record *dock = &world->records.at[vh_index_of(claim->dock)];
        if (claim->state != VH_CLAIM_QUEUED)
            continue;
        if (dock->queue_length == 0 &&
            dock->ports_taken < vh_ports_of(world, vh_entity_of(world, claim->dock)) &&
            choose_side(world, claim)) {
            claim->state = VH_CLAIM_CLEARED;
            claim->since = world->time;
            dock->ports_taken++;
        } else {
            claim->ahead = dock->queue_length++;
        }
    }
}
