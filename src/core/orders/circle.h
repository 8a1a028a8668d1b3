/* The orders orbit and patrol: a level ring round the target. Every ship flies it
 * counter-clockwise, so that none meet head on. */
#ifndef VH_ORDERS_CIRCLE_H
#define VH_ORDERS_CIRCLE_H

#include "core/world/ship.h"

/* The smallest radius at which the ship clears what it circles. */
double vh_min_orbit_radius(const vh_ship *ship, const vh_entity *centre);

/* The radius that the order asks for, or else the default, widened to clear the centre. */
double vh_orbit_radius(const vh_ship *ship, const vh_queued_order *queued);

/* How far from an obstacle's surface an orbiting ship keeps its own centre. */
static inline double vh_orbit_clearance(const vh_ship *ship)
{
    return vh_extent(ship->self) + ship->settings->clearance * vh_half_width(ship->self);
}

/* The mean rate, in radians a second, of an orbit of this size that needs no thrust; 0 if the
 * centre has too little gravity, or none that acts on this ship. */
double vh_coasting_rate(const vh_ship *ship, const vh_entity *centre, double size);

#endif
