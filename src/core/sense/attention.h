/* The time that a pilot takes to notice something new. */
#ifndef VH_SENSE_ATTENTION_H
#define VH_SENSE_ATTENTION_H

#include "core/world/pilot.h"
#include "core/world/ship.h"

/* Whether `moment`, one of those in vh_attention, is set and has come. */
static inline bool vh_notices_now(const vh_ship *ship, double moment)
{
    return moment > 0 && vh_is_due(ship, moment);
}

/* Whether the whole of this tick lies before that moment. */
static inline bool vh_tick_ends_by(const vh_ship *ship, double moment)
{
    return ship->now + (1 - VH_TICK_ROUNDING) * ship->dt <= moment;
}

/* The seconds between two glances for another target. */
#define VH_GLANCE_INTERVAL 0.1

/* Whether the pilot glances round in this tick. One glance serves all its guns. */
static inline bool vh_glances_round(const vh_ship *ship)
{
    double *glanced_at = &ship->pilot->attention.glanced_at;
    if (vh_is_due(ship, *glanced_at + VH_GLANCE_INTERVAL))
        *glanced_at = ship->now;
    return *glanced_at == ship->now;
}

/* For a pilot that has something new before it. The first call starts its reaction time, and
 * `*moment` stays set until the caller clears it. */
static inline bool vh_has_noticed(const vh_ship *ship, double *moment)
{
    if (*moment == 0)
        *moment = ship->now + ship->settings->reaction_time;
    return vh_is_due(ship, *moment);
}

#endif
