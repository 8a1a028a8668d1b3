/* What a ship can do in one direction, given its thrusters and the forces on it. Directions are
 * unit vectors in the world's frame. All but the first two calls need `ship->forces`. */
#ifndef VH_FLIGHT_THRUST_H
#define VH_FLIGHT_THRUST_H

#include "core/flight/forces.h"
#include "core/flight/handling.h"

/* With its engine idle a ship still points as if it held this share of the force, to be ready. */
#define VH_LEAST_LEAN 0.5

/* An acceleration in the ship frame, as shares of what the thrusters give each way. They can give
 * it if the result is at most 1 long. A way in which they give nothing comes out as 0. */
static inline vh_vec3 vh_thruster_shares(const vh_handling *handling, vh_vec3 acceleration)
{
    double along = acceleration.x > 0 ? handling->ahead : handling->reverse;
    double across = handling->lateral > 0 ? vh_ratio(1, handling->lateral) : 0;
    return vh_vec(along > 0 ? acceleration.x * vh_ratio(1, along) : 0, acceleration.y * across,
                  acceleration.z * across);
}

/* The acceleration that the thrusters give in a direction, with the bow where it is. */
double vh_thrusters_along(const vh_handling *handling, const vh_attitude *attitude,
                          vh_vec3 direction);

/* The most acceleration in a direction that `thrust` gives, once it has cancelled the part of
 * `pull` that lies across it. It is negative if the pull wins. */
double vh_thrust_along(double thrust, vh_vec3 pull, vh_vec3 direction);

/* Whether the thrusters can cancel a force with the bow pointing anywhere. */
bool vh_thrusters_hold(const vh_ship *ship, vh_vec3 force);

/* Whether there is a pull that matters, and that only the main engine can hold. */
bool vh_falls_while_aiming(const vh_ship *ship);

/* Whether the pull is so strong that the ship keeps its engine under it, and does not turn over. */
bool vh_stays_upright(const vh_ship *ship);

/* Whether drag stops the ship about as soon as turning round would. */
bool vh_brakes_by_drag(const vh_ship *ship);

/* The time in which a ship that leans on its engine closes a small error across the force. Any
 * sooner, and its bow could not keep up. */
double vh_tilting_time(const vh_ship *ship);

/* How long the engine is off while the bow turns by `angle`, the guns fire, and it turns back. */
double vh_pause_to_aim(const vh_ship *ship, double angle);

/* The quickest way to change the velocity in one direction. */
typedef struct vh_burn {
    vh_vec3 bow;         /* for the main engine or the retros; zero if it needs no turn */
    double delay;        /* until the bow is there */
    double idle, thrust; /* the acceleration in that direction before the delay, and after it */
} vh_burn;

/* `most` is the acceleration that is asked for; it may be endless. */
vh_burn vh_plan_burn(const vh_ship *ship, vh_vec3 direction, double change, double most);

static inline vh_vec3 vh_direction_of_flight(const vh_ship *ship)
{
    return vh_unit_or(ship->self->velocity, ship->attitude->forward);
}

/* The highest speed along `direction` from which the ship can slow to `exit_speed` in `distance`.
 */
double vh_speed_to_brake_in(const vh_ship *ship, vh_vec3 direction, double distance,
                            double exit_speed);

/* The distance in which the ship stops from `speed` along `direction`, divided by that speed. */
double vh_seconds_to_brake(const vh_ship *ship, vh_vec3 direction, double speed);

#endif
