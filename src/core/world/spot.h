/* The spot at which a ship ends goto_pos, nav_path, goto or approach when it shares its goal with
 * others. The ship asks for it, and the serial step in navigate/spots.c writes it into the order:
 *
 *   phase      VH_SPOT_*
 *   start      the spot, as an offset from the goal's centre
 *   retry_at   when the ship asks again
 *   bearing.y  the distance from the centre within which a ship without a spot asks at once */
#ifndef VH_WORLD_SPOT_H
#define VH_WORLD_SPOT_H

#include "core/world/ship.h"

enum {
    VH_SPOT_NONE,  /* the ship is still far off */
    VH_SPOT_ALONE, /* it has the goal to itself so far, and may stop anywhere within its radius */
    VH_SPOT_SHARED /* it must stop at its spot, or it would take another's */
};

static inline bool vh_ends_at_goal(uint32_t order)
{
    return order == VH_ORDER_GOTO_POS || order == VH_ORDER_NAV_PATH || order == VH_ORDER_GOTO ||
           order == VH_ORDER_APPROACH || order == VH_ORDER_ATTACK_MOVE;
}

/* A built ship cannot leave its plane, so this is as near to `place` as it can come. */
static inline vh_vec3 vh_nearest_in_plane(const vh_ship *ship, vh_vec3 place)
{
    if (ship->self->flags & VH_IS_BUILT)
        place.z = ship->self->position.z;
    return place;
}

/* A ship aims this share of its order's radius from a target's surface. */
#define VH_GOAL_GAP 0.7

/* The room between hulls at their spots: a clearance for each, and at least a half width in all. */
static inline double vh_spot_room(const vh_ship *ship, double half_width)
{
    return vh_max(1, 2 * ship->settings->clearance) * half_width;
}

/* The distance between the spots of two ships like this one. */
static inline double vh_spot_spacing(const vh_ship *ship)
{
    return 2 * vh_extent(ship->self) + vh_spot_room(ship, vh_half_width(ship->self));
}

#endif
