/* Follows a moving goal or a curved path with small, smooth corrections, so that the bow stays
 * steady. */
#include "core/flight/track.h"

#include "core/flight/forces.h"

/* A change of velocity under this share of the top speed is not worth turning for. */
static const double SLIGHT_CHANGE = 0.002;

/* A typical small correction: a naval ship turns by this angle, and strafe changes the velocity by
 * this share of the top speed. */
static const double NAVAL_CORRECTION = VH_PI / 6, SMALL_ERROR = 0.1;

/* Position is corrected this many times more slowly than velocity, so that it does not
 * overshoot. */
static const double POSITION_DAMPING = 3;

/* Aiming and firing take this many response times, between the turn to the foe and the turn
 * back. */
static const double SHOT_RESPONSES = 10;

/* A curve may use this share of the strafe before it needs the main engine. The rest corrects
 * errors. */
static const double STRAFE_SHARE = 0.8;

/* Drag may take this share of the thrust on a curve. It acts square to the turn, which is thus left
 * as much again. */
static const double DRAG_SHARE = 0.7;

/* On a curve the slack is this many times the error that builds up between two corrections. */
static const double CURVE_SLACK = 1.5;

/* A path counts as straight if it changes the velocity by under this share of a slight change, or
 * bends by under this share of the tolerance. */
static const double LEAST_PULL = 0.1, LEAST_BEND = 0.01;

/* A ship closes at no more than this share of its safe speed. A naval one also stays under this
 * share of the goal's speed, so that it never has to turn round. */
static const double CLOSING_SHARE = 0.7;

/* A naval ship cannot steer after a goal that is slower than this share of its top speed, and flies
 * to it instead. */
static const double LEAST_NAVAL_SPEED = 0.05;

/* Tracking takes over from arrival within this many tolerances of the goal, and on a curve this
 * many bends of the path further out. */
static const double NAVAL_TOLERANCES = 4, INERTIAL_TOLERANCES = 2, TRACKING_BENDS = 3;

/* The slack lets a ship drift by at most this share of its tolerance in one tracking time. */
static const double TRACKING_DRIFT = 0.1;

/* The time in which the ship can correct a small error of velocity. */
static double correction_time(const vh_ship *ship)
{
    const vh_handling *handling = ship->handling;
    double turning = vh_turn_time(ship, handling->is_naval ? NAVAL_CORRECTION : VH_PI / 2);
    if (handling->strafe > 0)
        turning = vh_min(turning, SMALL_ERROR * handling->max_speed / handling->strafe);
    return turning + VH_THRUST_DELAY * vh_response_time(ship);
}

double vh_tracking_time(const vh_ship *ship)
{
    return POSITION_DAMPING * correction_time(ship);
}

double vh_time_to_shoot(const vh_ship *ship)
{
    return 2 * vh_turn_time(ship, VH_PI) + SHOT_RESPONSES * vh_response_time(ship);
}

bool vh_needs_bow_for(const vh_ship *ship, double acceleration)
{
    return !ship->handling->is_naval && acceleration >= STRAFE_SHARE * ship->handling->strafe;
}

double vh_top_speed_on_curve(const vh_ship *ship)
{
    const vh_handling *handling = ship->handling;
    if (handling->drag == 0)
        return handling->max_speed;
    return vh_min(handling->max_speed,
                  vh_ratio(DRAG_SHARE * vh_forward_thrust(handling), handling->drag));
}

/* The helm of a ship with forces on it takes the curve as one more, and leans into their sum. Where
 * they cancel, as in an orbit, it coasts. */
static void hand_curve_to_helm(const vh_ship *ship, vh_vec3 velocity, vh_vec3 acceleration,
                               vh_motion *motion)
{
    ship->forces->curve = acceleration;
    motion->arrives = false;
    motion->velocity = velocity;
    motion->facing = vh_unit_or(velocity, motion->facing);
    motion->slack = vh_max(motion->slack, SLIGHT_CHANGE * ship->handling->max_speed);
}

/* Left alone, the helm would swing the bow onto every small error, faster than a hull can follow.
 * So the errors are allowed as slack: the throttle corrects those along the bow, and the bow leans
 * gently into the others. */
void vh_hold_curve(const vh_ship *ship, vh_vec3 velocity, vh_vec3 acceleration, vh_motion *motion)
{
    if (ship->forces) {
        hand_curve_to_helm(ship, velocity, acceleration, motion);
        return;
    }
    double pull = vh_length(acceleration), seconds = correction_time(ship);
    double slight = SLIGHT_CHANGE * ship->handling->max_speed;
    motion->arrives = false;
    motion->velocity = vh_add_scaled(velocity, acceleration, vh_response_time(ship));
    motion->facing = vh_unit_or(motion->velocity, motion->facing);
    if (!vh_needs_bow_for(ship, pull))
        return;
    vh_vec3 error = vh_sub(vh_limit(velocity, motion->cruise), ship->self->velocity);
    motion->slack = vh_max(CURVE_SLACK * pull * seconds, slight);
    if (pull * seconds > LEAST_PULL * slight)
        motion->facing = vh_unit_or(vh_add_scaled(acceleration, error, 1 / seconds), VH_ZERO);
}

/* The velocity, relative to the goal, at which to close on it. */
static vh_vec3 closing_on(const vh_ship *ship, const vh_moving_goal *goal, vh_vec3 offset)
{
    double distance = vh_length(offset), speed = vh_length(goal->velocity);
    vh_vec3 closing = vh_limit(vh_scale(offset, 1 / vh_tracking_time(ship)),
                               CLOSING_SHARE * vh_approach_speed(ship, distance));
    return ship->handling->is_naval ? vh_limit(closing, CLOSING_SHARE * speed) : closing;
}

/* Within this distance small, smooth corrections do better than one burn and one brake. */
static double reach_of_tracking(const vh_ship *ship, const vh_moving_goal *goal, double tolerance)
{
    const vh_handling *handling = ship->handling;
    double seconds = vh_tracking_time(ship), pull = vh_length(goal->acceleration);
    if (handling->is_naval) {
        double speed = vh_length(goal->velocity);
        return speed < LEAST_NAVAL_SPEED * handling->max_speed
                   ? 0
                   : NAVAL_TOLERANCES * tolerance +
                         speed * vh_max(2 * seconds, speed / handling->acceleration);
    }
    if (!vh_needs_bow_for(ship, pull))
        return INERTIAL_TOLERANCES * tolerance + handling->strafe * seconds * seconds;
    double bend = pull * seconds * seconds;
    return bend < LEAST_BEND * tolerance ? 0
                                         : INERTIAL_TOLERANCES * tolerance + TRACKING_BENDS * bend;
}

bool vh_track(const vh_ship *ship, const vh_moving_goal *goal, double tolerance, vh_motion *motion)
{
    vh_vec3 offset = vh_sub(goal->position, ship->self->position);
    double distance = vh_length(offset);
    motion->goal = goal->position;
    motion->tolerance = tolerance;
    if (!ship->handling->can_move)
        return true;
    if (distance < reach_of_tracking(ship, goal, tolerance)) {
        vh_hold_curve(ship, vh_add(goal->velocity, closing_on(ship, goal, offset)),
                      goal->acceleration, motion);
        return true;
    }
    motion->arrives = true;
    motion->velocity = goal->velocity;
    if (!ship->handling->is_naval)
        motion->slack = vh_min(SLIGHT_CHANGE * ship->handling->max_speed,
                               TRACKING_DRIFT * tolerance / vh_tracking_time(ship));
    return distance <= tolerance;
}

void vh_allow_coasting(const vh_ship *ship, double acceleration, vh_motion *motion)
{
    if (vh_needs_bow_for(ship, acceleration))
        motion->slack = vh_max(motion->slack, CURVE_SLACK * acceleration * vh_time_to_shoot(ship));
}

vh_vec3 vh_way_past(vh_vec3 direction, vh_vec3 offset, double clearance)
{
    vh_vec3 toward = vh_unit_or(offset, direction);
    double sine = vh_min(1, vh_ratio(clearance, vh_length(offset))), cosine = vh_cos_from_sin(sine);
    if (vh_dot(direction, toward) <= cosine)
        return direction;
    return vh_turn_toward(toward, direction, cosine, sine);
}
