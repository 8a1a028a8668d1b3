#include "core/world/ports.h"

#include "core/world/census.h"
#include "core/world/events.h"

enum { MOST_SIDES = 24 };

static void release(vh_world *world, vh_claim *claim)
{
    uint32_t slot = vh_index_of(claim->ship);
    if (claim->state != VH_RELEASED && vh_entity_of(world, claim->ship)) {
        if (claim->state == VH_MOORED)
            vh_emit(world, slot, (vh_event){.kind = VH_EVENT_UNDOCKED, .other = claim->host});
        world->entities.at[slot].flags &= (uint16_t)~VH_IS_DOCKED;
        world->records.at[slot].claim = 0;
        world->minds.at[slot].has_claim = false;
    }
    if ((claim->state == VH_CLEARED || claim->state == VH_MOORED) &&
        vh_entity_of(world, claim->host))
        world->records.at[vh_index_of(claim->host)].ports_taken--;
    claim->state = VH_RELEASED;
    world->ports_stale = true;
}

bool vh_claim_port(vh_world *world, uint32_t slot, vh_id host)
{
    vh_record *record = &world->records.at[slot];
    if (host && !VH_RESERVE(&world->allocator, world->claims, world->claims.count + 1))
        return false;
    if (record->claim)
        release(world, &world->claims.at[record->claim - 1]);
    if (!host)
        return true;
    world->claims.at[world->claims.count++] =
        (vh_claim){.ship = world->entities.at[slot].id, .host = host, .since = world->time};
    record->claim = world->claims.count;
    world->minds.at[slot].has_claim = world->ports_stale = true;
    return true;
}

void vh_drop_claim(vh_world *world, uint32_t slot)
{
    if (!world->records.at[slot].claim)
        return;
    vh_claim *claim = &world->claims.at[world->records.at[slot].claim - 1];
    claim->state = claim->state == VH_MOORED ? VH_CLEARED : claim->state;
    release(world, claim);
}

void vh_moor(vh_world *world, uint32_t slot)
{
    vh_claim *claim = &world->claims.at[world->records.at[slot].claim - 1];
    if (claim->state == VH_QUEUED)
        world->records.at[vh_index_of(claim->host)].ports_taken++;
    claim->state = VH_MOORED;
    claim->since = world->time;
    world->entities.at[slot].flags |= VH_IS_DOCKED;
    vh_emit(world, slot, (vh_event){.kind = VH_EVENT_DOCKED, .other = claim->host});
}

vh_vec3 vh_place_beside(const vh_world *world, const vh_entity *host, vh_vec3 side, double apart)
{
    if (!(host->flags & VH_IS_SHIP))
        return vh_add_scaled(host->position, side, host->radius + apart);
    /* The sides of a long hull get most of the directions. */
    double along = vh_clamp(1.25 * side.x, -1, 1);
    if (host->half_length > 0)
        side = vh_unit_or(vh_vec(4 * (1.25 * side.x - along), side.y, side.z), side);
    vh_vec3 offset =
        vh_add_scaled(vh_vec(along * host->half_length, 0, 0), side, host->radius + apart);
    return vh_add(host->position, vh_out_of_ship_frame(vh_attitude_of(world, host), offset));
}

static vh_vec3 port_place(const vh_world *world, const vh_entity *ship, const vh_entity *host,
                          vh_vec3 side)
{
    return vh_place_beside(world, host, side, vh_extent(ship) + world->settings.docking_range / 2);
}

bool vh_is_berth_clear(const vh_world *world, const vh_entity *ship, vh_vec3 place,
                       const vh_entity *host)
{
    double room = vh_extent(ship) + ship->radius;
    vh_search search;
    vh_search_begin(&search, &world->object_grid, place, VH_ZERO, room, VH_MARK_SOLID, 0);
    for (uint32_t index; vh_search_next(&search, &index);) {
        const vh_entity *other = &world->entities.at[index];
        if (other != host && (other->flags & VH_IN_PLAY) && vh_gap_to(world, place, other) < room)
            return false;
    }
    return true;
}

static bool is_side_free(const vh_world *world, const vh_entity *ship, const vh_entity *host,
                         vh_vec3 side)
{
    vh_vec3 place = port_place(world, ship, host, side);
    uint32_t left = vh_record_of(world, host)->ports_taken;
    for (const vh_claim *claim = world->claims.at; left > 0; claim++) {
        if (claim->host != host->id || (claim->state != VH_CLEARED && claim->state != VH_MOORED))
            continue;
        const vh_entity *other = vh_entity_of(world, claim->ship);
        vh_vec3 taken = claim->state == VH_MOORED ? other->position
                                                  : port_place(world, other, host, claim->side);
        if (vh_distance(place, taken) < vh_extent(ship) + vh_extent(other) + 1.5 * ship->radius)
            return false;
        left--;
    }
    return vh_is_berth_clear(world, ship, place, host);
}

/* The free side that is nearest to the ship; not ahead of a carrier, which may be under way. */
static bool choose_side(const vh_world *world, vh_claim *claim)
{
    const vh_entity *ship = vh_entity_of(world, claim->ship),
                    *host = vh_entity_of(world, claim->host);
    vh_vec3 own = vh_sub(ship->position, host->position);
    bool is_carrier = host->flags & VH_IS_SHIP;
    if (is_carrier)
        own = vh_into_ship_frame(vh_attitude_of(world, host), own);
    own = vh_unit_or(own, vh_vec(0, -1, 0));
    double step = vh_min(2 * VH_PI / MOST_SIDES, 2 * vh_extent(ship) / vh_extent(host));
    for (int i = 0; i < MOST_SIDES; i++) {
        double sine, cosine;
        int turns = i % 2 ? (i + 1) / 2 : -i / 2;
        vh_sin_cos(turns * (is_carrier ? 2 * VH_PI / MOST_SIDES : step), &sine, &cosine);
        claim->side = vh_add_scaled(vh_scale(own, cosine), vh_right_of(own), sine);
        if ((!is_carrier || claim->side.x < 0.6) && is_side_free(world, ship, host, claim->side))
            return true;
    }
    return false;
}

static bool has_lapsed(const vh_world *world, const vh_claim *claim)
{
    if (claim->state == VH_MOORED)
        return !vh_entity_of(world, claim->ship) || !vh_entity_of(world, claim->host);
    return !vh_entity_in_play(world, claim->ship) || !vh_entity_in_play(world, claim->host);
}

static void drop_lapsed_claims(vh_world *world)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->claims.count; i++) {
        vh_claim *claim = &world->claims.at[i];
        if (has_lapsed(world, claim))
            release(world, claim);
        if (claim->state == VH_RELEASED)
            continue;
        world->records.at[vh_index_of(claim->host)].queue_length = 0;
        world->records.at[vh_index_of(claim->ship)].claim = kept + 1;
        world->claims.at[kept++] = *claim;
    }
    world->claims.count = kept;
}

void vh_review_ports(vh_world *world)
{
    /* A side that was blocked may have cleared without a word. */
    bool is_new_second = floor(world->time) != floor(world->time + world->last_dt);
    if (!world->ports_stale && !is_new_second)
        return;
    drop_lapsed_claims(world);
    world->ports_stale = false;
    for (uint32_t i = 0; i < world->claims.count; i++) {
        vh_claim *claim = &world->claims.at[i];
        vh_record *host = &world->records.at[vh_index_of(claim->host)];
        if (claim->state != VH_QUEUED)
            continue;
        if (host->queue_length == 0 &&
            host->ports_taken < vh_ports_of(world, vh_entity_of(world, claim->host)) &&
            choose_side(world, claim)) {
            claim->state = VH_CLEARED;
            claim->since = world->time;
            host->ports_taken++;
        } else {
            claim->ahead = host->queue_length++;
        }
    }
}
