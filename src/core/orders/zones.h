/* Steering round spheres that a ship means to keep out of, and which may overlap. */
#ifndef VH_ORDERS_ZONES_H
#define VH_ORDERS_ZONES_H

#include "core/world/ship.h"

enum { VH_MOST_ZONES = 12 };

typedef struct vh_zone {
    vh_vec3 offset; /* from the ship to the centre */
    double radius;
} vh_zone;

/* Whether a straight flight by `way` leads into the zone, or deeper into it. */
bool vh_crosses_zone(vh_zone zone, vh_vec3 way);

/* The direction in which to fly to get past all the zones that lie across `way`; zero if none does.
 * There may be up to VH_MOST_ZONES. */
vh_vec3 vh_way_round_zones(const vh_ship *ship, const vh_zone *zones, uint32_t count, vh_vec3 way);

#endif
