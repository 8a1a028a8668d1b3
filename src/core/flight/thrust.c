/* Chooses between the main engine, the retros, the thrusters and drag, by direction. */
#include "core/flight/thrust.h"

/* The thrusters hold a force of up to this share of what they give. The rest corrects errors. */
static const double HOLDING_SHARE = 0.8;

/* From this share of its thrust, a pull would drop a ship too far while it turned over and back. */
static const double UPRIGHT_PULL = 0.1;

/* Under this share, the burns that any fight needs make up for it. */
static const double SLIGHT_PULL = 0.02;

/* Drag may take this many times as long as turning round, which also saves turning back. */
static const double DRAG_ALLOWANCE = 1.25;

/* However the pull lies, a ship counts on this share of its thrust, so that times stay finite. */
static const double LEAST_THRUST = 0.05;

/* Thrusters count as pointing along a direction to within this sine. */
static const double THRUSTER_SINE = 1e-3;

/* A burn that is under way counts its turn at this share, so that the choice does not flicker. */
static const double BEGUN_TURN = 0.5;

/* Tilting takes this many of the helm's response times, on top of the hull's own settling. */
static const double TILT_RESPONSES = 2;

/* A pause leaves the guns this many response times, or as long as the turn onto the foe. */
static const double FIRING_RESPONSES = 16;

/* Retros within this many radians of their line are kept on it, if they are this many times as
 * strong as the side thrusters, since they lose much when off it. */
static const double RETRO_CONE = 0.25, RETRO_ADVANTAGE = 2;

double vh_thrusters_along(const vh_handling *handling, const vh_attitude *attitude,
                          vh_vec3 direction)
{
    if (!handling->is_uneven)
        return handling->strafe;
    double cosine = vh_dot(direction, attitude->forward);
    double sine = vh_max(0, vh_cos_from_sin(cosine) - THRUSTER_SINE);
    double along = cosine > 0 ? handling->ahead : handling->reverse;
    if (sine == 0)
        return along;
    if (fabs(cosine) < THRUSTER_SINE)
        return handling->lateral;
    /* The radius of an ellipse with these two half axes. */
    double size = vh_length(vh_vec(cosine * handling->lateral, sine * along, 0));
    return size > 0 ? along * handling->lateral / size : 0;
}

double vh_thrust_along(double thrust, vh_vec3 pull, vh_vec3 direction)
{
    double across = vh_length_squared(vh_across(pull, direction));
    return sqrt(vh_max(0, thrust * thrust - across)) + vh_dot(pull, direction);
}

bool vh_thrusters_hold(const vh_ship *ship, vh_vec3 force)
{
    const vh_handling *full = ship->forces->full;
    return vh_length(force) <= HOLDING_SHARE * full->strafe;
}

bool vh_falls_while_aiming(const vh_ship *ship)
{
    vh_vec3 pull = ship->forces->pull;
    return vh_length(pull) > SLIGHT_PULL * vh_forward_thrust(ship->forces->full) &&
           !vh_thrusters_hold(ship, pull);
}

bool vh_stays_upright(const vh_ship *ship)
{
    vh_vec3 pull = ship->forces->pull;
    return vh_length(pull) > UPRIGHT_PULL * vh_forward_thrust(ship->forces->full) &&
           !vh_thrusters_hold(ship, pull);
}

bool vh_brakes_by_drag(const vh_ship *ship)
{
    const vh_forces *forces = ship->forces;
    double turning =
        vh_turn_time(ship, VH_PI) + forces->spare.max_speed / (2 * vh_forward_thrust(forces->full));
    return forces->drag * DRAG_ALLOWANCE * turning >= 1 && !vh_stays_upright(ship);
}

double vh_tilting_time(const vh_ship *ship)
{
    return vh_settling_time(ship) +
           TILT_RESPONSES * (vh_response_time(ship) + 2 * ship->mind->helm.turn_lag);
}

double vh_pause_to_aim(const vh_ship *ship, double angle)
{
    double turning = vh_turn_time(ship, angle);
    return 2 * turning + vh_max(turning, FIRING_RESPONSES * vh_response_time(ship));
}

/* The main engine's burn. A ship that stays upright leaves acceleration with the pull to the pull.
 */
static vh_burn burn_of_engine(const vh_ship *ship, vh_vec3 pull, vh_vec3 direction, double most)
{
    const vh_handling *full = ship->forces->full;
    double forward = vh_forward_thrust(full), thrust = vh_thrust_along(forward, pull, direction);
    if (vh_stays_upright(ship))
        thrust = vh_min(thrust, full->strafe + vh_ratio(vh_length_squared(pull),
                                                        vh_max(0, vh_dot(pull, direction))));
    thrust = vh_max(thrust, LEAST_THRUST * forward);
    vh_vec3 bow = vh_thrusters_hold(ship, pull)
                      ? direction
                      : vh_unit_or(vh_sub(vh_scale(direction, vh_min(thrust, most)), pull),
                                   ship->attitude->forward);
    if (!vh_stays_upright(ship))
        return (vh_burn){bow, vh_time_to_face(ship, bow), 0, thrust};
    vh_vec3 up = vh_unit_or(vh_scale(pull, -1), bow),
            net = vh_scale(direction, vh_min(thrust, most));
    double lift = vh_max(vh_dot(vh_sub(net, pull), up), VH_LEAST_LEAN * vh_length(pull));
    bow = vh_unit_or(vh_add_scaled(vh_across(net, up), up, lift), up);
    double delay = vh_time_to_face(ship, bow) +
                   vh_tilting_time(ship) / 2 * vh_length(vh_across(direction, up));
    return (vh_burn){bow, delay, 0, thrust};
}

static vh_burn burn_of_retros(const vh_ship *ship, vh_vec3 direction)
{
    const vh_forces *forces = ship->forces;
    /* They are of use only if they beat the thrusters, and the bow is not needed against a pull. */
    if (forces->spare.reverse <= forces->spare.strafe || vh_stays_upright(ship))
        return (vh_burn){VH_ZERO, 0, 0, 0};
    vh_vec3 pull = vh_thrusters_hold(ship, forces->pull) ? VH_ZERO : forces->pull;
    vh_vec3 bow = vh_unit_or(vh_add_scaled(pull, direction, -forces->spare.reverse), VH_ZERO);
    return (vh_burn){bow, vh_time_to_face(ship, bow), 0, forces->spare.reverse};
}

/* A burn that is to end at a goal is judged by its length, to which half of its time counts. */
static double time_of_burn(const vh_ship *ship, const vh_burn *burn, double change, double most)
{
    double delay = burn->delay + (vh_is_zero(burn->bow) ? 0 : vh_response_time(ship));
    if (most < VH_ENDLESS)
        return delay + vh_ratio(change, 2 * burn->thrust);
    return (ship->mind->is_burning ? BEGUN_TURN * delay : delay) + vh_ratio(change, burn->thrust);
}

static bool keeps_retros_in_line(const vh_ship *ship, const vh_burn *retros, double change)
{
    return retros->delay < vh_turn_time(ship, RETRO_CONE) &&
           retros->thrust > RETRO_ADVANTAGE * ship->forces->spare.lateral &&
           change > retros->thrust * vh_settling_time(ship);
}

vh_burn vh_plan_burn(const vh_ship *ship, vh_vec3 direction, double change, double most)
{
    const vh_forces *forces = ship->forces;
    /* Drag fades as the ship slows, so on average half of it helps. */
    double help = vh_max(0, -forces->drag * vh_dot(ship->self->velocity, direction) / 2);
    double idle = vh_thrusters_along(&forces->spare, ship->attitude, direction) + help;
    /* An upright ship only has to cut its engine to fall. */
    if (vh_stays_upright(ship))
        idle += vh_max(0, vh_dot(forces->pull, direction));
    vh_burn best = {VH_ZERO, 0, idle, idle};
    if (forces->full->turn_rate == 0)
        return best;
    vh_burn retros = burn_of_retros(ship, direction);
    retros.idle = idle;
    retros.thrust += help;
    if (retros.thrust > idle &&
        (keeps_retros_in_line(ship, &retros, change) ||
         time_of_burn(ship, &retros, change, most) < time_of_burn(ship, &best, change, most)))
        best = retros;
    /* One that gives all that is asked for, and in time, is never too slow. */
    if (best.thrust >= most && best.delay < vh_turn_time(ship, RETRO_CONE))
        return best;
    vh_burn engine = burn_of_engine(ship, forces->pull, direction, most);
    engine.idle = idle;
    engine.thrust += help;
    bool is_quicker =
        time_of_burn(ship, &engine, change, most) < time_of_burn(ship, &best, change, most);
    return vh_stays_upright(ship) || (engine.thrust > idle && is_quicker) ? engine : best;
}

/* With drag k, thrust a stops a speed v in about v^2 / (k v + 2 a), which errs a little long. This
 * solves for v, with the run during the delay. */
static double speed_to_brake(double distance, double exit_speed, double thrust, double drag,
                             double delay)
{
    if (thrust == 0 && drag == 0)
        return 0;
    if (exit_speed > 0)
        distance += vh_ratio(exit_speed * exit_speed, drag * exit_speed + 2 * thrust);
    double square = 1 + drag * delay, linear = thrust * delay - drag * distance / 2;
    double root = sqrt(linear * linear + 2 * square * thrust * distance);
    return linear > 0 ? 2 * thrust * distance / (linear + root) : (root - linear) / square;
}

double vh_speed_to_brake_in(const vh_ship *ship, vh_vec3 direction, double distance,
                            double exit_speed)
{
    const vh_forces *forces = ship->forces;
    double share = ship->settings->braking_share, response = vh_response_time(ship);
    double drag = share * forces->drag, fade = VH_THRUST_DELAY * response;
    bool coasts = vh_brakes_by_drag(ship);
    vh_vec3 back = vh_scale(direction, -1);
    vh_burn retros = burn_of_retros(ship, back);
    double speed = 0;
    if (forces->spare.strafe > 0 || coasts)
        speed = speed_to_brake(distance, exit_speed, share * forces->spare.strafe, drag, fade);
    if (retros.thrust > 0)
        speed = vh_max(speed, speed_to_brake(distance, exit_speed, share * retros.thrust, drag,
                                             fade + retros.delay));
    if (coasts)
        return speed;
    vh_burn engine = burn_of_engine(ship, forces->pull_ahead, back, VH_ENDLESS);
    double delay = vh_turn_time(ship, VH_PI);
    if (vh_stays_upright(ship))
        delay = vh_max(engine.delay, delay / 2);
    /* What the pull adds while the bow comes round has to be shed too. */
    double gained = vh_max(0, vh_dot(forces->pull, direction)) * vh_min(engine.delay, delay) / 2;
    double turning =
        speed_to_brake(distance, exit_speed, share * engine.thrust, drag, delay + response);
    return vh_max(speed, vh_max(turning - gained, turning / 2));
}

double vh_seconds_to_brake(const vh_ship *ship, vh_vec3 direction, double speed)
{
    const vh_forces *forces = ship->forces;
    vh_vec3 back = vh_scale(direction, -1);
    double dragging = forces->drag * speed;
    double idle = vh_thrusters_along(&forces->spare, ship->attitude, back);
    double seconds = vh_ratio(speed, dragging + 2 * idle);
    vh_burn retros = burn_of_retros(ship, back);
    seconds = vh_min(seconds, retros.delay + vh_ratio(speed, dragging + 2 * retros.thrust));
    if (vh_brakes_by_drag(ship))
        return seconds;
    vh_burn engine = burn_of_engine(ship, forces->pull_ahead, back, VH_ENDLESS);
    double delay = engine.delay / (1 + forces->drag * engine.delay / 2);
    /* The pull does its share of an upright ship's braking from the start. */
    if (vh_stays_upright(ship))
        delay *= 1 - vh_clamp(vh_dot(forces->pull, back) / engine.thrust, 0, 1);
    return vh_min(seconds, delay + speed / (dragging + 2 * engine.thrust));
}
