/* What a hull can do: how long it takes to turn, and how far it runs before it stops. */
#ifndef VH_FLIGHT_HANDLING_H
#define VH_FLIGHT_HANDLING_H

#include "core/world/ship.h"

/* Speeding a turn up and slowing it down loses one spin-up time; the rest is a margin. */
#define VH_SPIN_UPS_PER_TURN 1.25

/* Thrust that needs no turn fades in and out with the helm's response, so a stop is planned to
 * begin this many response times late. */
#define VH_THRUST_DELAY 2

/* A turn of under this many radians takes only a part of the settling time. */
#define VH_SMALL_TURN 0.25

vh_handling vh_derive_handling(const vh_class_def *def);

/* The time in which the helm closes a small error. It cannot be quicker than a tick. */
static inline double vh_response_time(const vh_ship *ship)
{
    return vh_max(ship->settings->helm_response, ship->dt);
}

/* The time that a turn takes on top of its angle divided by the turn rate. */
static inline double vh_settling_time(const vh_ship *ship)
{
    const vh_handling *handling = ship->handling;
    double settling = vh_response_time(ship) + 2 * ship->mind->helm.turn_lag;
    if (handling->turn_acceleration < VH_ENDLESS)
        settling += VH_SPIN_UPS_PER_TURN * handling->turn_rate / handling->turn_acceleration;
    return settling;
}

static inline double vh_turn_time(const vh_ship *ship, double radians)
{
    return radians * ship->handling->seconds_per_radian +
           vh_settling_time(ship) * vh_min(1, radians / VH_SMALL_TURN);
}

/* A half turn and a second to spare: how often a ship can change its mind about which way to burn.
 * A hull that can hardly turn counts as taking a minute. */
static inline double vh_reversal_time(const vh_ship *ship)
{
    const double longest_turn = 60;
    return 1 + vh_min(vh_turn_time(ship, VH_PI), longest_turn);
}

static inline double vh_time_to_face(const vh_ship *ship, vh_vec3 direction)
{
    return vh_turn_time(ship, vh_rough_angle(vh_dot(ship->attitude->forward, direction)));
}

/* An upper bound on the stopping distance, as seconds of travel at `speed`: the ship makes a half
 * turn, and then brakes on `share` of its thrust. */
static inline double vh_longest_stop(const vh_ship *ship, double speed, double share)
{
    double thrust = share * vh_forward_thrust(ship->handling);
    return vh_ratio(speed, 2 * thrust) + vh_turn_time(ship, VH_PI);
}

/* The speed that the helm and avoidance measure their margins by. That is the top speed; but in a
 * fight, a pilot that has hardly any limit goes by the speed that it has, or could gather within
 * its guns' reach. */
static inline double vh_working_speed(const vh_ship *ship)
{
    double top = ship->handling->max_speed;
    if (!ship->pilot || !ship->mind->lock || ship->mind->arms.reach == 0)
        return top;
    double gathered = 2 * vh_forward_thrust(ship->handling) * ship->mind->arms.reach;
    return vh_min(top, sqrt(vh_max(gathered, vh_length_squared(ship->self->velocity))));
}

static inline double vh_rest_speed(const vh_ship *ship)
{
    return ship->settings->rest_speed * vh_working_speed(ship);
}

/* The highest speed from which `deceleration`, begun after `delay`, stops within `distance`. */
static inline double vh_speed_to_stop_in(double distance, double deceleration, double delay)
{
    double lost = deceleration * delay;
    return vh_ratio(2 * deceleration * distance,
                    lost + sqrt(lost * lost + 2 * deceleration * distance));
}

/* The same for this ship, heading straight for the place. */
double vh_approach_speed(const vh_ship *ship, double distance);

/* The offset from the ship to where it comes to rest, if it starts to stop from `velocity` now. */
vh_vec3 vh_stopping_offset(const vh_ship *ship, vh_vec3 velocity);

#endif
