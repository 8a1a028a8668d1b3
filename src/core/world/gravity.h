/* The pull of gravity at a place, and the wells near it. */
#ifndef VH_WORLD_GRAVITY_H
#define VH_WORLD_GRAVITY_H

#include "core/world/world.h"

/* Brings the wells up to date with their objects. False if there is no memory. */
bool vh_refresh_gravity(vh_world *world);

static inline bool vh_has_gravity(const vh_world *world)
{
    return world->gravity.wells.count > 0 || !vh_is_zero(world->gravity.uniform);
}

vh_vec3 vh_gravity_at(const vh_world *world, vh_vec3 position);

/* An object's pull times the square of the distance; 0 for a ship. */
double vh_strength_of(const vh_world *world, const vh_entity *entity);

enum { VH_MOST_DEEP_WELLS = 4 };

/* The ball round a well within which it pulls harder than some limit. */
typedef struct vh_deep_well {
    const vh_entity *object;
    double radius, gap; /* the second is from the place of the search to the ball */
} vh_deep_well;

/* Finds the wells that pull harder than `limit` above their surface and within `range` of a place.
 * Returns how many: at most VH_MOST_DEEP_WELLS, the nearest first. */
uint32_t vh_find_deep_wells(const vh_world *world, vh_vec3 position, double range, double limit,
                            vh_deep_well *found);

#endif
