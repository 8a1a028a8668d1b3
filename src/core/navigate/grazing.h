/* Keeps a fighting ship from creeping up to an obstacle that it flies round. */
#ifndef VH_NAVIGATE_GRAZING_H
#define VH_NAVIGATE_GRAZING_H

#include "core/navigate/neighbours.h"

/* The round obstacle that the ship is very near and would close on at `velocity`; or null. */
const vh_neighbour *vh_grazed_obstacle(const vh_neighbourhood *nearby, vh_vec3 velocity);

/* The velocity that is like this one, but leads gently away from that obstacle. */
vh_vec3 vh_back_off(const vh_neighbourhood *nearby, const vh_neighbour *obstacle, vh_vec3 velocity);

#endif
