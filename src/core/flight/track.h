/* Keeping to a path or a place that moves: rings, orbits and slots. */
#ifndef VH_FLIGHT_TRACK_H
#define VH_FLIGHT_TRACK_H

#include "core/flight/handling.h"
#include "core/world/intent.h"

typedef struct vh_moving_goal {
    vh_vec3 position, velocity, acceleration;
} vh_moving_goal;

/* The time in which the ship can correct a small error of position without overshooting. */
double vh_tracking_time(const vh_ship *ship);

/* How long a ship must coast for a shot to be worth the two turns that it takes. */
double vh_time_to_shoot(const vh_ship *ship);

/* Whether it takes the main engine, and so the bow, to hold this acceleration. */
bool vh_needs_bow_for(const vh_ship *ship, double acceleration);

/* The top speed on a curve, where drag has to share the thrust with the turn. */
double vh_top_speed_on_curve(const vh_ship *ship);

/* Flies a velocity that changes at `acceleration`, with a steady bow. */
void vh_hold_curve(const vh_ship *ship, vh_vec3 velocity, vh_vec3 acceleration, vh_motion *motion);

/* Flies to the goal, and stays within `tolerance` of it. Returns whether it is near. */
bool vh_track(const vh_ship *ship, const vh_moving_goal *goal, double tolerance, vh_motion *motion);

/* Lets an inertial ship coast between burns for long enough to aim. */
void vh_allow_coasting(const vh_ship *ship, double acceleration, vh_motion *motion);

/* The unit direction nearest to the unit `direction` that passes a point at `offset` by
 * `clearance`. */
vh_vec3 vh_way_past(vh_vec3 direction, vh_vec3 offset, double clearance);

#endif
