/* Keeps the grids of ships, objects and guided shots in step with the entities, and defines the
 * categories by which they are searched. */
#ifndef VH_WORLD_SPATIAL_INDEX_H
#define VH_WORLD_SPATIAL_INDEX_H

#include "core/world/search.h"
#include "core/world/world.h"

/* A ship's categories are four sets of faction bits, shifted by these. A guided shot has only the
 * first. */
enum {
    VH_CATEGORY_MEMBER = 0,        /* its own faction */
    VH_CATEGORY_LARGE_MEMBER = 16, /* the same, if it is a capital or utility hull */
    VH_CATEGORY_OPEN = 32,         /* the enemies that may take another lock on it */
    VH_CATEGORY_LARGE_OPEN = 48
};

/* The top bit of each set stands for a rank of agility instead. */
static inline uint64_t vh_agility_category(uint32_t agility)
{
    return (uint64_t)1 << (16 * agility + 15);
}

static inline uint32_t vh_agility_of(const vh_world *world, const vh_entity *ship)
{
    return ship->flags & (VH_IGNORES_TRAFFIC | VH_HOST_STEERS | VH_IS_DOCKED | VH_IS_DISABLED)
               ? VH_NOT_AVOIDING
               : vh_handling_of(world, ship)->agility;
}

/* Whether a body will hold its course whatever comes at it. */
static inline bool vh_never_avoids(const vh_world *world, const vh_entity *body)
{
    return !(body->flags & VH_IS_SHIP) || vh_agility_of(world, body) == VH_NOT_AVOIDING;
}

/* An object's categories. */
enum {
    VH_CATEGORY_ANY = 1,
    VH_CATEGORY_SOLID = 2,
    VH_CATEGORY_OPAQUE = 4,
    VH_CATEGORY_PART = 32, /* scrap that can be built in */
    VH_CATEGORY_ORE = 8,   /* an asteroid with cargo */
    VH_CATEGORY_LOOT = 16, /* a wreck with cargo */
    VH_CATEGORY_BOX = 128,
    VH_CATEGORY_KIND = 256 /* << kind */
};

#define VH_ALL_CATEGORIES UINT64_MAX

/* An unguided shot is in its grid as the sphere round so many seconds of its flight. */
#define VH_PROJECTILE_HORIZON 4.0

/* One that ends within these seconds has its faction's bit shifted by VH_CATEGORY_BRIEF. Most do,
 * and a ship need look for those only close to itself. */
#define VH_BRIEF_FLIGHT 0.5
enum { VH_CATEGORY_BRIEF = 16 };

void vh_refresh_spatial_index(vh_world *world);

/* Builds a grid of the objects as they are now. It must have room for them. */
void vh_fill_object_grid(const vh_world *world, vh_grid *grid, double cell);

/* A search's results are scattered in memory, so all are prefetched at once. */
static inline void vh_prefetch_results(const vh_world *world, const vh_search *search)
{
    for (uint32_t i = 0; i < search->row_results.count; i++)
        vh_prefetch_entity(world, search->row_results.indices[i]);
}

/* How far the entity is from where its grid has it. Searches must allow for the most of that. */
static inline double vh_squared_drift(const vh_world *world, uint32_t slot)
{
    const vh_entity *entity = &world->entities.at[slot];
    return entity->flags & VH_IN_PLAY
               ? vh_length_squared(vh_sub(entity->position, world->attitudes.at[slot].sorted_at))
               : 0;
}

static inline void vh_allow_drift(vh_grid *grid, double squared)
{
    grid->drift = vh_max(grid->drift, sqrt(squared));
}

/* Compares by half width, then by the hull points of the class. Any ship is bigger than null. */
bool vh_is_bigger(const vh_world *world, const vh_entity *one, const vh_entity *other);

#endif
