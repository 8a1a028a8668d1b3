/* Decides what a ship can see, finds the best visible enemy, and times the ship's scans. */
#include "core/sense/sight.h"

#include "core/world/picture.h"
#include "core/world/priorities.h"

/* However many ships a host reveals, blacklists or gives weight to, one search looks at no more
 * than this many of each list. */
enum { MOST_LISTED = 128 };

/* From afar, hundreds of a fleet's ships are about equally near. A ship that competes for them
 * searches again and again, so once it has looked at this many, it goes on only where one could be
 * better by this share of the way into its weapons' reach. */
enum { ENOUGH_TO_CHOOSE_FROM = 12 };
static const double WORTHWHILE_GAIN = 0.1;

/* Farther than any two places in the world lie apart. */
static const double ANYWHERE = 4 * VH_MAX_MAGNITUDE;

static bool is_behind_object(const vh_world *world, const vh_entity *watcher,
                             const vh_entity *other)
{
    vh_vec3 start = watcher->position, span = vh_sub(other->position, start);
    vh_search search;
    vh_search_begin(&search, &world->object_grid, start, span, 0, VH_CATEGORY_OPAQUE, 0);
    if (vh_has_boxes(world))
        vh_search_without_limit(&search);
    for (uint32_t index; vh_search_next(&search, &index);) {
        const vh_entity *rock = &world->entities.at[index];
        if (rock != other && (rock->flags & VH_IN_PLAY) &&
            vh_gap_along(world, start, span, rock) < 0)
            return true;
    }
    return false;
}

bool vh_is_occluded(const vh_world *world, const vh_entity *watcher, const vh_entity *other)
{
    return world->object_grid.order.count > 0 &&
           world->profiles.at[world->minds.at[vh_index_of(watcher->id)].profile].line_of_sight &&
           is_behind_object(world, watcher, other);
}

bool vh_is_spotted_for(const vh_ship *ship, const vh_entity *other)
{
    vh_id spotter = vh_spotter_of(ship->world, ship->self->faction, other->id);
    return ship->settings->shared_sensors && spotter && spotter != ship->self->id;
}

static uint32_t sight_rule(const vh_ship *ship, const vh_entity *other)
{
    const vh_standing *standing = vh_standing_of(ship->world, other);
    return standing ? standing->sight[ship->self->faction] : VH_SIGHT_NORMAL;
}

bool vh_sees(const vh_ship *ship, const vh_entity *other, double range)
{
    uint32_t rule = sight_rule(ship, other);
    if (rule != VH_SIGHT_NORMAL)
        return rule == VH_SIGHT_REVEALED;
    if (ship->settings->shared_sensors && vh_is_spotted_for(ship, other))
        return true;
    return range <= ship->spec->sensor_range && !vh_is_occluded(ship->world, ship->self, other);
}

typedef struct best_so_far {
    vh_sighting best;
    double cost;
} best_so_far;

/* Sight is tested last, because it costs most. */
static bool consider(const vh_ship *ship, const vh_enemy_query *query, uint32_t slot,
                     best_so_far *list)
{
    const vh_entity *other = &ship->world->entities.at[slot];
    if (!(other->flags & VH_IN_PLAY) || !(other->flags & VH_IS_SHIP) || !vh_is_enemy(ship, other))
        return false;
    /* A disabled ship is no danger, and a target only if the query weighs it as one. */
    if ((other->flags & VH_IS_DISABLED) && (!query->cost || vh_spares(ship, other)))
        return false;
    vh_sighting enemy = {other, vh_max(0, vh_range_to(ship, other))};
    if (enemy.range > query->reach)
        return false;
    double cost = query->cost ? query->cost(ship, enemy, query->context) : enemy.range;
    if (cost >= list->cost || !vh_sees(ship, other, enemy.range))
        return false;
    *list = (best_so_far){enemy, cost};
    return true;
}

/* The flag that a ship from a list must have to be of the query's categories. */
static uint32_t flag_needed_by(const vh_enemy_query *query)
{
    uint64_t large_categories = (uint64_t)VH_FACTION_BITS << VH_CATEGORY_LARGE_MEMBER;
    large_categories |= large_categories << VH_CATEGORY_OPEN;
    return query->categories & ~large_categories ? VH_IS_SHIP : VH_IS_LARGE_HULL;
}

/* A long list is read from another place each time. */
static uint32_t first_to_read(const vh_ship *ship, uint32_t count)
{
    return count > MOST_LISTED ? vh_tick_hash(ship) % count : 0;
}

/* Revealed and blacklisted ships may be out of sensor range or on a friendly side, where the grid
 * search misses them. */
static void consider_revealed(const vh_ship *ship, const vh_enemy_query *query, best_so_far *list)
{
    const vh_world *world = ship->world;
    uint32_t count = world->revealed.count, first = first_to_read(ship, count);
    for (uint32_t i = 0; i < count && i < MOST_LISTED; i++) {
        uint32_t slot = world->revealed.at[(first + i) % count];
        if (world->entities.at[slot].flags & flag_needed_by(query))
            consider(ship, query, slot, list);
    }
}

/* In a crowd the grid search runs out of work before it gets to a far ship of great weight. */
static void consider_sought(const vh_ship *ship, const vh_enemy_query *query, best_so_far *list)
{
    const vh_world *world = ship->world;
    uint32_t count = world->priorities.sought.count, first = first_to_read(ship, count);
    for (uint32_t i = 0; i < count && i < MOST_LISTED; i++) {
        const vh_entity *other =
            vh_entity_of(world, world->priorities.sought.at[(first + i) % count]);
        if (other && (other->flags & flag_needed_by(query)))
            consider(ship, query, vh_index_of(other->id), list);
    }
}

/* Likewise before it gets past the enemies that nobody sees, to one that a scout does. */
static void consider_spotted(const vh_ship *ship, const vh_enemy_query *query, best_so_far *list)
{
    const vh_picture *picture = vh_picture_of(ship->world, ship->self->faction);
    for (uint32_t i = 0; picture && i < VH_LATEST_SEEN; i++) {
        const vh_entity *other = vh_entity_of(ship->world, picture->latest_seen[i]);
        if (other && (other->flags & flag_needed_by(query)))
            consider(ship, query, vh_index_of(other->id), list);
    }
}

double vh_shared_sight_range(const vh_ship *ship)
{
    const vh_picture *picture = vh_picture_of(ship->world, ship->self->faction);
    bool has_sighting =
        picture && picture->seen_in_round + 1 >= picture->rounds && picture->sightings > 0;
    return has_sighting ? ANYWHERE : ship->spec->sensor_range;
}

/* Whether it waits in reserve, or friends have filled the target that it last asked for. */
static bool competes_for_targets(const vh_ship *ship)
{
    if (ship->mind->lock)
        return false;
    const vh_entity *asked = vh_entity_in_play(ship->world, ship->memory->proposal.subject);
    return ship->mind->standby == VH_STANDBY_RESERVE ||
           (asked && (asked->full_for & vh_faction_bit(ship->self->faction)));
}

static double worth_searching(const vh_ship *ship, double best, uint32_t seen)
{
    if (seen < ENOUGH_TO_CHOOSE_FROM || !competes_for_targets(ship))
        return best;
    return best - WORTHWHILE_GAIN * vh_max(0, best - ship->mind->arms.reach);
}

vh_sighting vh_find_enemy(const vh_ship *ship, vh_enemy_query query)
{
    best_so_far list = {{NULL, 0}, VH_ENDLESS};
    vh_enemy_query near = query;
    vh_search search;
    vh_search_begin(&search, &ship->world->ship_grid, ship->self->position, VH_ZERO,
                    vh_min(query.reach, vh_sight_range(ship)), query.categories,
                    vh_tick_hash(ship));
    vh_prefetch_results(ship->world, &search);
    for (uint32_t index, seen = 1; list.cost > 0 && vh_search_next(&search, &index); seen++) {
        bool is_better = consider(ship, &near, index, &list);
        if (!query.cost_is_distance || (!is_better && seen != ENOUGH_TO_CHOOSE_FROM))
            continue;
        near.reach = vh_min(near.reach, list.cost);
        search.reach = vh_min(search.reach, worth_searching(ship, list.cost, seen));
    }
    if (search.work <= 0 && query.cost)
        consider_sought(ship, &near, &list);
    if (search.work <= 0 && ship->settings->shared_sensors)
        consider_spotted(ship, &near, &list);
    if (query.reach > ship->spec->sensor_range || ship->world->has_blacklists)
        consider_revealed(ship, &query, &list);
    return list.best;
}

static double range_unless_spared(const vh_ship *ship, vh_sighting enemy, const void *context)
{
    (void)context;
    return vh_spares(ship, enemy.entity) ? VH_ENDLESS : enemy.range;
}

vh_sighting vh_nearest_target(const vh_ship *ship, double reach)
{
    vh_cost_fn *cost = ship->world->priorities.is_in_use ? range_unless_spared : NULL;
    return vh_find_enemy(ship, (vh_enemy_query){vh_enemy_categories(ship, VH_CATEGORY_MEMBER),
                                                reach, cost, NULL, true});
}

void vh_time_scan(vh_ship *ship)
{
    vh_mind *mind = ship->mind;
    double interval = ship->settings->scan_interval;
    /* Each ship starts at a phase of its own, which spreads a fleet's searches over the ticks. */
    if (!(ship->self->flags & VH_HAS_THOUGHT))
        mind->next_scan = ship->now + interval * vh_draw_random(ship);
    ship->scans = vh_is_due(ship, mind->next_scan);
    if (ship->scans)
        mind->next_scan = vh_max(mind->next_scan + interval, ship->now);
    ship->scans = ship->scans || mind->must_scan;
    mind->must_scan = false;
}
