/* Derives a class's handling from its definition, and estimates how a ship stops. */
#include "core/flight/handling.h"

#include "core/flight/thrust.h"

/* The limits of the agility ranks, in the time that a ship needs to swerve or stop. They are three
 * times apart, so that only a clearly nimbler ship has to give way. */
static const double NIMBLE_SECONDS = 2, STEADY_SECONDS = 6;

static uint32_t agility_of(const vh_handling *handling)
{
    if (!handling->can_move)
        return VH_NOT_AVOIDING;
    double turning = VH_PI / 2 * handling->seconds_per_radian +
                     handling->max_speed / (2 * vh_forward_thrust(handling));
    double seconds = vh_min(turning, vh_ratio(handling->max_speed, 2 * handling->strafe));
    if (seconds < NIMBLE_SECONDS)
        return VH_NIMBLE;
    return seconds < STEADY_SECONDS ? VH_STEADY : VH_SLUGGISH;
}

static void derive_thrusters(const vh_class_def *def, vh_handling *handling)
{
    handling->ahead = def->strafe;
    handling->reverse = def->reverse < 0 ? def->strafe : def->reverse;
    handling->lateral = def->lateral < 0 ? def->strafe : def->lateral;
    handling->is_uneven = handling->reverse != def->strafe || handling->lateral != def->strafe;
    handling->strafe = vh_min(handling->reverse, handling->lateral);
    double forward = vh_forward_thrust(handling);
    if (handling->is_uneven)
        handling->strafe = vh_min(handling->strafe, forward);
    handling->drag = def->drag;
    handling->has_forces = handling->is_uneven || def->drag > 0;
    if (def->drag > 0 && forward > 0)
        handling->max_speed = vh_min(handling->max_speed, forward / def->drag);
}

vh_handling vh_derive_handling(const vh_class_def *def)
{
    bool is_naval = def->flight == VH_FLIGHT_NAVAL, is_fixed = def->max_speed == 0;
    vh_handling handling = {.max_speed = def->max_speed,
                            .acceleration = is_fixed ? 0 : def->acceleration,
                            .turn_rate = vh_radians(def->turn_rate),
                            .roll_rate = vh_radians(def->roll_rate),
                            .turn_acceleration = VH_ENDLESS,
                            .is_naval = is_naval};
    if (!is_fixed && !is_naval)
        derive_thrusters(def, &handling);
    if (def->turn_acceleration > 0)
        handling.turn_acceleration = vh_radians(def->turn_acceleration);
    handling.min_speed = is_naval ? def->min_speed : 0;
    /* A jet with no engine still steers. It plans as if it had the acceleration of its turn. */
    if (handling.min_speed > 0 && handling.acceleration == 0) {
        handling.max_speed = handling.min_speed;
        handling.acceleration = handling.min_speed * handling.turn_rate;
    }
    handling.seconds_per_radian = vh_ratio(1, handling.turn_rate);
    handling.can_move =
        handling.strafe > 0 || (vh_forward_thrust(&handling) > 0 && handling.turn_rate > 0);
    handling.agility = agility_of(&handling);
    return handling;
}

double vh_approach_speed(const vh_ship *ship, double distance)
{
    if (ship->forces)
        return vh_speed_to_brake_in(ship, vh_direction_of_flight(ship), distance, 0);
    const vh_handling *handling = ship->handling;
    double share = ship->settings->braking_share, response = vh_response_time(ship);
    double thrust = share * vh_forward_thrust(handling);
    if (handling->is_naval)
        return vh_speed_to_stop_in(distance, thrust, VH_THRUST_DELAY * response);
    double turning = vh_speed_to_stop_in(distance, thrust, vh_turn_time(ship, VH_PI) + response);
    if (handling->strafe == 0)
        return turning;
    return vh_max(turning, vh_speed_to_stop_in(distance, share * handling->strafe,
                                               VH_THRUST_DELAY * response));
}

vh_vec3 vh_stopping_offset(const vh_ship *ship, vh_vec3 velocity)
{
    const vh_handling *handling = ship->handling;
    double speed = vh_length(velocity);
    if (speed <= vh_rest_speed(ship))
        return VH_ZERO;
    if (ship->forces)
        return vh_scale(velocity, vh_seconds_to_brake(ship, vh_scale(velocity, 1 / speed), speed) +
                                      vh_response_time(ship) / 2);
    double seconds = vh_ratio(speed, 2 * vh_forward_thrust(handling));
    if (!handling->is_naval) {
        seconds += vh_time_to_face(ship, vh_scale(velocity, -1 / speed));
        seconds = vh_min(seconds, vh_ratio(speed, 2 * handling->strafe));
    }
    return vh_scale(velocity, seconds + vh_response_time(ship) / 2);
}
