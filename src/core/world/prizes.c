/* Tells when a ship is disabled, and keeps the sorted lists of prizes and of the shots at them. */
#include "core/world/prizes.h"

#include "core/world/events.h"

#include <string.h>

/* The parts that a built ship has lost count as lost hull. */
double vh_disabled_hull(const vh_world *world, const vh_entity *ship)
{
    const vh_class_def *spec = &world->classes.at[ship->ship_class].def;
    double original = world->classes.at[vh_origin_of(world, ship->ship_class)].def.hull;
    return spec->disabled_below * vh_max(spec->hull, original);
}

void vh_review_disabled(vh_world *world, uint32_t slot)
{
    vh_entity *ship = &world->entities.at[slot];
    if (!(ship->flags & VH_IS_SHIP))
        return;
    bool is_disabled = world->records.at[slot].hull < vh_disabled_hull(world, ship);
    if (is_disabled == ((ship->flags & VH_IS_DISABLED) != 0))
        return;
    ship->flags ^= VH_IS_DISABLED;
    world->ships_unsorted = true;
    world->minds.at[slot].must_scan = true;
    vh_wake(world, slot);
    if (is_disabled)
        vh_emit(world, slot,
                (vh_event){.kind = VH_EVENT_DISABLED, .other = world->memories.at[slot].attacker});
}

/* The first entry whose id is not below `id`. Both kinds of entry begin with one. */
static uint32_t lower_bound(const void *entries, uint32_t count, size_t size, vh_id id)
{
    uint32_t low = 0, high = count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (*(const vh_id *)((const char *)entries + middle * size) < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static uint32_t first_prize(const vh_world *world, vh_id ship)
{
    return lower_bound(world->prizes.at, world->prizes.count, sizeof(vh_prize), ship);
}

uint32_t vh_first_shot_at(const vh_world *world, vh_id target)
{
    return lower_bound(world->shots_at_prizes.at, world->shots_at_prizes.count,
                       sizeof(vh_shot_at_prize), target);
}

bool vh_is_prize_of(const vh_ship *ship, const vh_entity *target)
{
    const vh_world *world = ship->world;
    const vh_queued_order *queued = vh_current_order(ship);
    bool is_named = queued && queued->order.target == target->id;
    for (uint32_t i = first_prize(world, target->id);
         i < world->prizes.count && world->prizes.at[i].ship == target->id; i++) {
        const vh_prize *prize = &world->prizes.at[i];
        if (vh_relation(world, ship->self->faction, (uint32_t)prize->faction) == VH_FRIEND &&
            !(is_named && queued->began_at > prize->wanted_at))
            return true;
    }
    return false;
}

bool vh_want_prize(vh_world *world, vh_id ship, uint32_t faction)
{
    uint32_t at = first_prize(world, ship);
    for (; at < world->prizes.count && world->prizes.at[at].ship == ship; at++) {
        if (world->prizes.at[at].faction == faction) {
            world->prizes.at[at].wanted_at = world->time;
            return true;
        }
    }
    if (!VH_RESERVE(&world->allocator, world->prizes, world->prizes.count + 1))
        return false;
    vh_prize *place = world->prizes.at + at;
    memmove(place + 1, place, (world->prizes.count++ - at) * sizeof *place);
    *place = (vh_prize){ship, faction, world->time};
    return true;
}

bool vh_add_shot_at_prize(vh_world *world, vh_shot_at_prize shot)
{
    if (!VH_RESERVE(&world->allocator, world->shots_at_prizes, world->shots_at_prizes.count + 1))
        return false;
    uint32_t at = vh_first_shot_at(world, shot.target);
    vh_shot_at_prize *place = world->shots_at_prizes.at + at;
    memmove(place + 1, place, (world->shots_at_prizes.count++ - at) * sizeof *place);
    *place = shot;
    return true;
}

/* The newest shot comes first, so the last that matches is the oldest. */
void vh_land_shot_at_prize(vh_world *world, const vh_hit *hit)
{
    vh_shot_at_prize *shots = world->shots_at_prizes.at, *oldest = NULL;
    for (uint32_t i = vh_first_shot_at(world, hit->victim);
         i < world->shots_at_prizes.count && shots[i].target == hit->victim; i++)
        if (shots[i].shooter == hit->attacker && shots[i].weapon == hit->weapon &&
            shots[i].until > -VH_ENDLESS)
            oldest = &shots[i];
    if (oldest)
        oldest->until = -VH_ENDLESS;
}

void vh_prune_prizes(vh_world *world)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->prizes.count; i++) {
        vh_prize prize = world->prizes.at[i];
        const vh_entity *ship = vh_entity_of(world, prize.ship);
        if (ship && (ship->flags & VH_IS_SHIP) &&
            (prize.wanted_at == world->time || (ship->flags & VH_IS_DISABLED)))
            world->prizes.at[kept++] = prize;
    }
    world->prizes.count = kept;
    kept = 0;
    for (uint32_t i = 0; i < world->shots_at_prizes.count; i++) {
        vh_shot_at_prize shot = world->shots_at_prizes.at[i];
        if (shot.until > world->time && vh_kind_of(shot.weapon) == VH_ID_WEAPON &&
            vh_slots_have(&world->weapon_ids, shot.weapon))
            world->shots_at_prizes.at[kept++] = shot;
    }
    world->shots_at_prizes.count = kept;
}
