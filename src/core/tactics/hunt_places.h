/* The places at which a hunting ship looks when it has no lead: behind cover, and on the rings of a
 * sweep. They follow from the chart and its own sensors, and never from where an enemy is. */
#ifndef VH_TACTICS_HUNT_PLACES_H
#define VH_TACTICS_HUNT_PLACES_H

#include "core/world/pilot.h"
#include "core/world/ship.h"

/* How far it counts on seeing. */
double vh_hunting_sight(const vh_ship *ship);

/* How near it must come to the place that it is bound for. */
double vh_hunting_arrival_radius(const vh_ship *ship);

/* The obstacle that hides most of its view, of those that it has not lately looked behind; or null.
 * Its radius must be above `least_radius`. */
const vh_entity *vh_largest_cover(const vh_ship *ship, double least_radius);
vh_vec3 vh_place_behind(const vh_ship *ship, const vh_entity *cover);

/* Whether nothing solid lies within `room` of the place. */
bool vh_is_in_the_open(const vh_ship *ship, vh_vec3 place, double room);

/* Starts a sweep round where the ship is, and shares its rings with the friends that hunt. */
void vh_begin_sweep(const vh_ship *ship);
vh_vec3 vh_place_in_sweep(const vh_ship *ship);
void vh_advance_sweep(const vh_ship *ship);

/* How far from its origin a sweep goes: roam_range, or to the furthest corner of an arena. */
double vh_hunting_range(const vh_ship *ship);

#endif
