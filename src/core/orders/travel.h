/* The orders that fly to a position, hold a course or turn on the spot, and what other travelling
 * orders share with them. */
#ifndef VH_ORDERS_TRAVEL_H
#define VH_ORDERS_TRAVEL_H

#include "core/flight/handling.h"
#include "core/world/intent.h"

/* Flies to a place, and completes the order once the ship can stop within the order's radius or at
 * its spot. `centre` is the place, or the middle of the body that it lies beside. */
void vh_arrive_at(const vh_ship *ship, vh_queued_order *queued, vh_vec3 place, vh_vec3 centre,
                  vh_intent *intent);

/* Asks for a spot when it is time to. If the ship shares its goal, this turns the motion toward its
 * own spot and returns true. Spots are measured from `centre`. */
bool vh_make_for_spot(const vh_ship *ship, vh_queued_order *queued, vh_vec3 centre,
                      vh_motion *motion);

/* Whether it can stop at that spot, or is held up at one that is almost as good. */
bool vh_is_at_spot(const vh_ship *ship, const vh_motion *motion, vh_vec3 centre);

/* The radius that an order asks for, or else the ship's setting. */
static inline double vh_arrival_radius(const vh_ship *ship, double asked)
{
    return asked > 0 ? asked : ship->settings->arrival_radius;
}

/* The seconds that it takes to turn round for braking, or to shed `speed` by strafing if that is
 * quicker. */
static inline double vh_braking_delay(const vh_ship *ship, double speed)
{
    return vh_min(vh_turn_time(ship, VH_PI), vh_ratio(speed, ship->handling->reverse));
}

#endif
