/* The orders that fly to a position, hold a course or turn on the spot, and what other travelling
 * orders share with them. */
#ifndef VH_ORDERS_TRAVEL_H
#define VH_ORDERS_TRAVEL_H

#include "core/flight/handling.h"
#include "core/world/intent.h"

/* Flies to a place, and completes the order once the ship can stop within the order's radius. */
void vh_arrive_at(const vh_ship *ship, const vh_queued_order *queued, vh_vec3 place,
                  vh_intent *intent);

/* The radius that an order asks for, or else the ship's setting. */
static inline double vh_arrival_radius(const vh_ship *ship, double asked)
{
    return asked > 0 ? asked : ship->settings->arrival_radius;
}

/* The seconds that it takes to turn round for braking, or to shed `speed` by strafing if that is
 * quicker. */
static inline double vh_braking_delay(const vh_ship *ship, double speed)
{
    return vh_min(vh_turn_time(ship, VH_PI), vh_ratio(speed, ship->handling->strafe));
}

#endif
