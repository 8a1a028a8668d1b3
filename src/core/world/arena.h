/* Places in the arena. In 2D it has no height, and neither has anything else. */
#ifndef VH_WORLD_ARENA_H
#define VH_WORLD_ARENA_H

#include "core/world/world.h"

/* A margin takes at most this share of the arena's size from each side, so that room is left. */
#define VH_WIDEST_MARGIN 0.4

typedef struct vh_region {
    vh_vec3 low, high;
} vh_region;

static inline vh_vec3 vh_clamp_each(vh_vec3 v, vh_vec3 low, vh_vec3 high)
{
    return vh_vec(vh_clamp(v.x, low.x, high.x), vh_clamp(v.y, low.y, high.y),
                  vh_clamp(v.z, low.z, high.z));
}

/* The arena less a margin on every side. */
static inline vh_region vh_inner_arena(const vh_world *world, double margin)
{
    vh_vec3 most = vh_scale(vh_sub(world->arena.high, world->arena.low), VH_WIDEST_MARGIN);
    vh_vec3 inset = vh_clamp_each(vh_vec(margin, margin, margin), VH_ZERO, most);
    return (vh_region){vh_add(world->arena.low, inset), vh_sub(world->arena.high, inset)};
}

/* The nearest place that is `margin` inside; the place itself if there is no arena. */
static inline vh_vec3 vh_place_in_arena(const vh_world *world, vh_vec3 place, double margin)
{
    if (!world->arena.exists)
        return place;
    vh_region inner = vh_inner_arena(world, margin);
    return vh_clamp_each(place, inner.low, inner.high);
}

static inline bool vh_is_in_arena(const vh_world *world, vh_vec3 place)
{
    return vh_is_zero(vh_sub(vh_place_in_arena(world, place, 0), place));
}

static inline double vh_run_between(double from, double rate, double low, double high)
{
    return rate == 0 ? VH_ENDLESS
                     : vh_ratio(vh_max(0, rate > 0 ? high - from : from - low), fabs(rate));
}

/* How far a ray runs before it leaves the region; 0 if it is outside and leads further out. */
static inline double vh_run_in_region(vh_region region, vh_vec3 from, vh_vec3 direction)
{
    return vh_min(vh_min(vh_run_between(from.x, direction.x, region.low.x, region.high.x),
                         vh_run_between(from.y, direction.y, region.low.y, region.high.y)),
                  vh_run_between(from.z, direction.z, region.low.z, region.high.z));
}

static inline double vh_run_in_arena(const vh_world *world, vh_vec3 from, vh_vec3 direction)
{
    return world->arena.exists ? vh_run_in_region(vh_inner_arena(world, 0), from, direction)
                               : VH_ENDLESS;
}

#endif
