/* Levels of detail: when each ship decides, and when it only steers or fires. */
#ifndef VH_THINK_PACE_H
#define VH_THINK_PACE_H

#include "core/world/intent.h"
#include "core/world/ship.h"

/* Gives every slot a pace if some ship may skip ticks, and else none. False if memory ran out. */
bool vh_reserve_paces(vh_world *world);

static inline bool vh_is_paced(const vh_world *world)
{
    return world->pacing.paces.count > 0;
}

/* The seconds between the decisions of a ship with these settings at this place. */
double vh_think_interval_at(const vh_world *world, const vh_settings *settings, vh_vec3 position);

/* Whether the tick is the nearest to a time that counts from the ship's last decision, or later. */
static inline bool vh_has_come(const vh_world *world, const vh_pace *pace, float after)
{
    return world->time + world->last_dt / 2 >= pace->decided_at + after;
}

static inline bool vh_wants_to_decide(const vh_world *world, const vh_pace *pace)
{
    return (pace->flags & VH_PACE_IS_WOKEN) || vh_has_come(world, pace, pace->decides_after);
}

/* Sets the ship's `dt` to the longest for which a decision that it makes now has to serve. */
void vh_pace_decision(vh_ship *ship);

/* For how long an answer of its helm has to serve, if its next decision is `left` seconds off. */
double vh_helm_step(const vh_ship *ship, double left);

/* Sets the time of the next decision, once this one has given a course. Returns the helm's step. */
double vh_schedule_decision(const vh_ship *ship);

/* Notes that the helm has just answered, for the ship's `dt`. */
void vh_schedule_helm(const vh_ship *ship);

/* Sets when the ship next has work, once it has done this tick's. */
void vh_set_alarm(const vh_ship *ship);

#endif
