/* Finds a ship that comes the other way in a narrow place. Avoidance takes it to keep its speed,
 * and so would find that braking does not help. */
#include "core/navigate/narrows.h"

#include "core/flight/handling.h"

/* A ship looks this many of its own stopping runs ahead, as the other needs room too. */
static const double LOOK_AHEAD_RUNS = 4;

/* Two ships meet if their courses miss by less than this many times their extents together. */
static const double MEETING_EXTENTS = 2;

/* Each may use this share of the gap, and at least so many of its own half widths. */
static const double OWN_SHARE = 0.35, LEAST_ROOM = 0.5;

static bool is_oncoming(const vh_ship *ship, const vh_entity *other, double room)
{
    vh_vec3 offset = vh_sub(other->position, ship->self->position);
    vh_vec3 closing = vh_unit_or(vh_sub(ship->self->velocity, other->velocity), VH_ZERO);
    return vh_dot(ship->self->velocity, offset) > 0 && vh_dot(other->velocity, offset) < 0 &&
           vh_length(vh_across(offset, closing)) < room;
}

const vh_entity *vh_oncoming_in_narrows(const vh_ship *ship)
{
    const vh_world *world = ship->world;
    const vh_entity *nearest = NULL;
    vh_vec3 here = ship->self->position;
    vh_obstacles walls = {world, &world->object_grid, 0, 0, 0};
    double run = vh_length(vh_stopping_offset(ship, ship->self->velocity)) + vh_extent(ship->self);
    vh_search search;
    vh_search_begin(&search, &world->ship_grid, here, VH_ZERO, LOOK_AHEAD_RUNS * run,
                    VH_ALL_CATEGORIES, vh_tick_hash(ship));
    for (uint32_t index; vh_search_next(&search, &index);) {
        const vh_entity *other = &world->entities.at[index];
        double room = MEETING_EXTENTS * (vh_extent(ship->self) + vh_extent(other));
        if (!(other->flags & VH_IN_PLAY) || vh_range_to(ship, other) > search.reach ||
            !is_oncoming(ship, other, room))
            continue;
        double gap = vh_least_gap(&walls, here, other->position, room);
        if (gap > 0 && gap < room) {
            nearest = other;
            search.reach = vh_max(0, vh_range_to(ship, other));
        }
    }
    return nearest;
}

double vh_room_before_meeting(const vh_ship *ship, const vh_entity *other)
{
    return vh_max(OWN_SHARE * (vh_range_to(ship, other) - 2 * vh_extent(ship->self)),
                  LEAST_ROOM * vh_half_width(ship->self));
}
