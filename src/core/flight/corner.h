/* Passing a waypoint without stopping: how fast, and when to begin the turn. */
#ifndef VH_FLIGHT_CORNER_H
#define VH_FLIGHT_CORNER_H

#include "core/flight/handling.h"

typedef struct vh_corner {
    vh_vec3 in, out; /* unit directions */
    double leg;      /* the shorter of the two */
    double room;     /* how far the ship may stray from them */
} vh_corner;

vh_corner vh_corner_at(vh_vec3 before, vh_vec3 point, vh_vec3 after, double room);

/* Never 0, so that it can serve as an exit speed. */
double vh_corner_speed(const vh_ship *ship, const vh_corner *corner);

/* How far before the corner the ship must turn for the next waypoint, as it lies now. */
double vh_corner_lead(const vh_ship *ship, const vh_corner *corner, double speed);

/* The room in which the ship could turn by `radians` at `speed`. */
double vh_room_to_turn(const vh_ship *ship, double radians, double speed);

/* The highest speed from which the ship can slow to `exit_speed` within `distance`. */
double vh_speed_to_slow_in(const vh_ship *ship, double distance, double exit_speed);

#endif
