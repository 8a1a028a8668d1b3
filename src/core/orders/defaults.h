/* The default intent, from which every order starts: stop, stay, and fire at nothing. */
#ifndef VH_ORDERS_DEFAULTS_H
#define VH_ORDERS_DEFAULTS_H

#include "core/world/intent.h"
#include "core/world/ship.h"

/* Sets each field in turn, because compilers clear a struct this large with an instruction that is
 * slow to start: it cost a fiftieth of the whole tick. */
static inline void vh_reset_motion(const vh_ship *ship, vh_motion *motion)
{
    motion->arrives = motion->keeps_way = motion->halts = motion->must_arrive = false;
    motion->goal = ship->self->position;
    motion->velocity = VH_ZERO;
    motion->facing = VH_ZERO;
    motion->up = VH_ZERO;
    motion->tolerance = motion->slack = motion->exit_speed = 0;
    motion->cruise = ship->handling->max_speed;
    motion->alongside = 0;
}

static inline void vh_reset_intent(const vh_ship *ship, vh_intent *intent)
{
    vh_reset_motion(ship, &intent->motion);
    intent->foe = intent->target = intent->side_target = NULL;
    intent->engagement = VH_ENGAGE_NONE;
    intent->lock_reason = VH_REASON_NONE;
    intent->fires = intent->withholds = 0;
    intent->when_attacked = VH_REACTION_NONE;
    intent->port = 0;
    intent->faces_side_target = intent->leaves_port = intent->keeps_from_stations = false;
    intent->hunts = intent->is_free = false;
}

/* The ship's top speed, or its order's limit if that is lower. */
static inline double vh_ordered_speed(const vh_ship *ship)
{
    const vh_queued_order *queued = vh_current_order(ship);
    double limit = queued && queued->order.speed > 0 ? queued->order.speed : VH_ENDLESS;
    return vh_min(limit, ship->handling->max_speed);
}

/* Converts the public VH_PASSING_* flags to an intent's VH_FIRES_* flags. */
static inline uint32_t vh_fires_of(uint32_t passing)
{
    return (passing & VH_PASSING_MAINS ? VH_FIRES_MAINS : 0U) |
           (passing & VH_PASSING_SECONDARIES ? VH_FIRES_SECONDARIES | VH_FIRES_AT_MISSILES : 0U);
}

#endif
