/* What a ship can see, and the search for enemies. */
#ifndef VH_SENSE_SIGHT_H
#define VH_SENSE_SIGHT_H

#include "core/world/ship.h"
#include "core/world/spatial_index.h"

typedef struct vh_sighting {
    const vh_entity *entity; /* or null */
    double range;
} vh_sighting;

bool vh_sees(const vh_ship *ship, const vh_entity *other, double range);

/* Whether an object hides `other` from the watcher, which must have its settings profile. */
bool vh_is_occluded(const vh_world *world, const vh_entity *watcher, const vh_entity *other);

/* Whether the ship has shared sensors, and another of its faction sees that enemy. */
bool vh_is_spotted_for(const vh_ship *ship, const vh_entity *other);

/* The slow path of vh_sight_range(). */
double vh_shared_sight_range(const vh_ship *ship);

/* Beyond this the ship sees no enemy, unless the host reveals it. */
static inline double vh_sight_range(const vh_ship *ship)
{
    return ship->settings->shared_sensors ? vh_shared_sight_range(ship) : ship->spec->sensor_range;
}

/* Within this the ship must stay, to keep that enemy in sight. */
static inline double vh_range_to_keep_sight(const vh_ship *ship, const vh_entity *other)
{
    return ship->settings->shared_sensors && vh_is_spotted_for(ship, other)
               ? VH_ENDLESS
               : ship->spec->sensor_range;
}

/* What an enemy costs, where the cheapest wins; VH_ENDLESS rules it out. */
typedef double vh_cost_fn(const vh_ship *ship, vh_sighting enemy, const void *context);

typedef struct vh_enemy_query {
    uint64_t categories;   /* VH_CATEGORY_* bits; a ship that has none of them is skipped */
    double reach;          /* only enemies at most this far away count */
    vh_cost_fn *cost;      /* null: the range */
    const void *context;   /* for that function */
    bool cost_is_distance; /* no cost is below its range, which lets the search narrow */
} vh_enemy_query;

/* The visible enemy ship that costs least. */
vh_sighting vh_find_enemy(const vh_ship *ship, vh_enemy_query query);

static inline uint64_t vh_enemy_categories(const vh_ship *ship, uint32_t category)
{
    return (uint64_t)ship->world->factions.at[ship->self->faction].enemy_bits << category;
}

static inline vh_sighting vh_nearest_enemy(const vh_ship *ship, double reach)
{
    return vh_find_enemy(
        ship, (vh_enemy_query){.categories = vh_enemy_categories(ship, VH_CATEGORY_MEMBER),
                               .reach = reach,
                               .cost_is_distance = true});
}

/* The same, less those that the ship spares. */
vh_sighting vh_nearest_target(const vh_ship *ship, double reach);

/* Without the margin, two equally near enemies would trade the lock every scan. */
static inline double vh_range_to_beat(const vh_ship *ship, double current)
{
    return current * (ship->settings->sticky_locks ? ship->settings->sticky_switch_factor : 1);
}

/* Decides whether this is one of the ticks in which the ship searches. */
void vh_time_scan(vh_ship *ship);

#endif
