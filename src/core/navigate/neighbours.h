/* The neighbour query behind giving way and avoidance: the few nearby bodies that matter most to a
 * ship. Offsets are measured from where the ship is now. */
#ifndef VH_NAVIGATE_NEIGHBOURS_H
#define VH_NAVIGATE_NEIGHBOURS_H

#include "core/flight/handling.h"
#include "core/world/intent.h"

enum { VH_MOST_NEIGHBOURS = 16 };

typedef struct vh_neighbour {
    vh_vec3 offset, velocity;
    double contact; /* the sum of the two half widths */
    double margin;  /* the room that the ship would like beyond that */
    double gap;     /* between the two surfaces now */
    const vh_entity *entity;
    bool must_be_avoided; /* false if the other can be left to keep clear */
} vh_neighbour;

typedef struct vh_neighbourhood {
    const vh_ship *ship;
    const vh_intent *intent;
    double horizon;   /* of avoidance, in seconds */
    bool keeps_rules; /* whether the rules of the road bind the ship now */
    bool is_in_swarm;
    uint32_t count;
    vh_neighbour neighbours[VH_MOST_NEIGHBOURS];
} vh_neighbourhood;

/* Another ship's order, or null. Reading it is safe in parallel, since only the serial step changes
 * it. */
static inline const vh_order *vh_order_of(const vh_world *world, const vh_entity *other)
{
    const vh_queued_order *queued =
        vh_pool_at(&world->pool, world->minds.at[vh_index_of(other->id)].order);
    return queued ? &queued->order : NULL;
}

/* The kind of that order, if this ship is its target; else none. */
static inline uint32_t vh_order_toward(const vh_ship *ship, const vh_entity *other)
{
    const vh_order *order = vh_order_of(ship->world, other);
    return order && order->target == ship->self->id ? order->kind : VH_ORDER_NONE;
}

/* Fills `nearby` for a ship that wants to fly `course`. */
void vh_find_neighbours(const vh_ship *ship, const vh_intent *intent, const vh_course *course,
                        vh_neighbourhood *nearby);

/* How long the ship needs to get clear of something that it sees now, by swerving or stopping. */
double vh_avoidance_horizon(const vh_ship *ship, double speed);

#endif
