/* Finds the ships that a pilot keeps track of. */
#include "core/sense/surroundings.h"

#include "core/sense/attention.h"
#include "core/sense/sight.h"
#include "shared/prefetch.h"

/* In a crowd, where a list is full and a search costs most, the same ships stay on it for these
 * seconds and are only put in order again. Friends come and go more slowly than enemies. */
static const double ENEMIES_KEPT = 0.4, FRIENDS_KEPT = 0.9;

/* The nearest so far, in order. */
typedef struct shortlist {
    vh_id *ids;
    double ranges[VH_MOST_ENEMIES_TRACKED];
    uint32_t count, capacity;
} shortlist;

static double range_to_enter(const shortlist *list)
{
    return list->count < list->capacity ? VH_ENDLESS : list->ranges[list->count - 1];
}

static void enter(shortlist *list, vh_id id, double range)
{
    uint32_t place = list->count < list->capacity ? list->count++ : list->count - 1;
    for (; place > 0 && list->ranges[place - 1] > range; place--) {
        list->ids[place] = list->ids[place - 1];
        list->ranges[place] = list->ranges[place - 1];
    }
    list->ids[place] = id;
    list->ranges[place] = range;
}

static bool is_wanted(const vh_ship *ship, vh_sighting other, bool wants_enemies)
{
    if (wants_enemies)
        return vh_is_enemy(ship, other.entity) && vh_sees(ship, other.entity, other.range);
    return other.entity->faction == ship->self->faction && other.entity != ship->self;
}

/* The tactics read these of every tracked ship, and would otherwise wait for each in turn. */
static void prefetch_ships(const vh_world *world, const vh_id *ids, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        uint32_t slot = vh_index_of(ids[i]);
        if (slot >= vh_slot_count(world))
            continue;
        vh_prefetch_entity(world, slot);
        VH_PREFETCH(&world->attitudes.at[slot].forward);
        VH_PREFETCH(&world->attitudes.at[slot].up.z);
        VH_PREFETCH(&world->records.at[slot].hull);
        VH_PREFETCH(&world->records.at[slot].counted_lock);
    }
}

static bool is_active(const vh_entity *other)
{
    return (other->flags & (VH_IN_PLAY | VH_IS_DOCKED | VH_IS_DISABLED)) == VH_IN_PLAY;
}

static uint32_t list_within(const vh_ship *ship, bool wants_enemies, double reach, shortlist list)
{
    uint64_t categories = wants_enemies ? vh_enemy_categories(ship, VH_CATEGORY_MEMBER)
                                        : vh_faction_bit(ship->self->faction);
    vh_search search;
    vh_search_begin(&search, &ship->world->ship_grid, ship->self->position, VH_ZERO, reach,
                    categories, vh_tick_hash(ship));
    vh_prefetch_results(ship->world, &search);
    for (uint32_t slot; vh_search_next(&search, &slot);) {
        const vh_entity *other = &ship->world->entities.at[slot];
        if (!is_active(other))
            continue;
        vh_sighting sighting = {other, vh_max(0, vh_range_to(ship, other))};
        if (sighting.range > reach || sighting.range >= range_to_enter(&list) ||
            !is_wanted(ship, sighting, wants_enemies))
            continue;
        enter(&list, other->id, sighting.range);
        search.reach = vh_min(search.reach, range_to_enter(&list));
    }
    return list.count;
}

/* Puts a full list in order. Returns how far off its last ship is now; endless if one of them no
 * longer belongs on it. */
static double sort_again(const vh_ship *ship, bool wants_enemies, shortlist list)
{
    for (uint32_t i = 0; i < list.capacity; i++) {
        const vh_entity *other = vh_entity_of(ship->world, list.ids[i]);
        if (!other || !is_active(other))
            return VH_ENDLESS;
        vh_sighting sighting = {other, vh_max(0, vh_range_to(ship, other))};
        if (!is_wanted(ship, sighting, wants_enemies))
            return VH_ENDLESS;
        enter(&list, other->id, sighting.range);
    }
    return range_to_enter(&list);
}

/* The nearest ships are no farther than those of the last scan, which keeps the search small. */
static uint32_t list_nearest(const vh_ship *ship, bool wants_enemies, uint32_t known,
                             double *kept_until, shortlist list)
{
    double sight = wants_enemies ? vh_sight_range(ship) : ship->spec->sensor_range;
    double reach = known == list.capacity ? sort_again(ship, wants_enemies, list) : VH_ENDLESS;
    if (reach < sight && ship->now < *kept_until)
        return known;
    *kept_until = ship->now + (wants_enemies ? ENEMIES_KEPT : FRIENDS_KEPT);
    uint32_t count = reach < sight ? list_within(ship, wants_enemies, reach, list) : 0;
    if (count < list.capacity)
        count = list_within(ship, wants_enemies, sight, list);
    prefetch_ships(ship->world, list.ids, count);
    return count;
}

/* Between scans the tactics read their own state, and of other ships only the nearest friend. */
static void prefetch_for_tactics(const vh_ship *ship)
{
    const vh_pilot *pilot = ship->pilot;
    vh_fetch_ahead(&pilot->teamwork,
                   offsetof(vh_pilot, hunt.last_seen) - offsetof(vh_pilot, teamwork), 0);
    prefetch_ships(ship->world, pilot->surroundings.friends, pilot->surroundings.friend_count > 0);
}

void vh_look_around(const vh_ship *ship)
{
    vh_surroundings *near = &ship->pilot->surroundings;
    if (!ship->scans) {
        if (!vh_tick_ends_by(ship, ship->pilot->held.until))
            prefetch_for_tactics(ship);
        return;
    }
    prefetch_ships(ship->world, near->enemies, near->enemy_count);
    prefetch_ships(ship->world, near->friends, near->friend_count);
    shortlist enemies = {.ids = near->enemies, .capacity = VH_MOST_ENEMIES_TRACKED};
    shortlist friends = {.ids = near->friends, .capacity = VH_MOST_FRIENDS_TRACKED};
    near->enemy_count =
        list_nearest(ship, true, near->enemy_count, &near->enemies_kept_until, enemies);
    near->friend_count =
        list_nearest(ship, false, near->friend_count, &near->friends_kept_until, friends);
}
