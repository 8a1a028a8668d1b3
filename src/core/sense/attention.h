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

/* For a pilot that has something new before it. The first call starts its reaction time, and
 * `*moment` stays set until the caller clears it. */
static inline bool vh_has_noticed(const vh_ship *ship, double *moment)
{
    if (*moment == 0)
        *moment = ship->now + ship->settings->reaction_time;
    return vh_is_due(ship, *moment);
}

#endif
