/* What follows from a least speed. A ship that has one is called a jet. */
#ifndef VH_FLIGHT_JET_H
#define VH_FLIGHT_JET_H

#include "core/flight/handling.h"

/* Turns are planned this much wider than the tightest, so that they can be corrected. */
#define VH_TURN_MARGIN 1.1

/* A jet can keep station on what flies at this many times its least speed. It needs the rest to
 * drop back. */
#define VH_STATION_SPEED 1.05

static inline bool vh_is_jet(const vh_ship *ship)
{
    return ship->handling->min_speed > 0;
}

/* Whether its least speed keeps it from staying beside what moves at this velocity. */
static inline bool vh_must_overtake(const vh_ship *ship, vh_vec3 velocity)
{
    return vh_is_jet(ship) && vh_length(velocity) < VH_STATION_SPEED * ship->handling->min_speed;
}

static inline bool vh_is_on_final(const vh_ship *ship)
{
    const vh_own_flight *own = vh_own_flight_of(ship->world, ship->self);
    return own && own->jet_phase == VH_JET_ON_FINAL;
}

/* Whether it is in a firing pass at a foe that is slow enough for it to time its own break. */
static inline bool vh_is_running_in(const vh_ship *ship, const vh_entity *foe)
{
    const vh_own_flight *own = vh_own_flight_of(ship->world, ship->self);
    return own && foe && own->jet_phase == VH_JET_RUNNING_IN &&
           !ship->mind->avoidance.is_avoiding &&
           vh_length(foe->velocity) < ship->handling->min_speed / 2;
}

/* Of a naval ship's turn at that speed, with the distance that it flies before the turn begins. */
static inline double vh_turning_room(const vh_ship *ship, double speed)
{
    double seconds =
        VH_TURN_MARGIN * ship->handling->seconds_per_radian + vh_settling_time(ship) / 2;
    return speed * vh_min(seconds, vh_reversal_time(ship));
}

/* The same at its least speed; 0 for a ship that can stop. */
static inline double vh_least_turning_room(const vh_ship *ship)
{
    return vh_turning_room(ship, ship->handling->min_speed);
}

/* The widest turn that still passes within `miss` of a point at this offset. */
static inline double vh_widest_turn_to(const vh_ship *ship, vh_vec3 offset, double miss)
{
    double abeam = vh_length(vh_across(offset, ship->attitude->forward));
    return abeam <= miss ? VH_ENDLESS
                         : vh_ratio(vh_length_squared(offset) - miss * miss, 2 * (abeam - miss));
}

#endif
