#include "core/flight/track.h"

/* A change of velocity that is less than this share of the top speed is not worth the bow. */
static const double SLIGHT = 0.002;

/* The time in which the ship can mend a small error of velocity. */
static double mending_time(const vh_ship *ship)
{
    const vh_handling *handling = ship->handling;
    double turning = vh_turn_time(ship, handling->is_naval ? VH_PI / 6 : VH_PI / 2);
    if (handling->strafe > 0)
        turning = vh_min(turning, 0.1 * handling->max_speed / handling->strafe);
    return turning + 2 * vh_response_time(ship);
}

double vh_tracking_time(const vh_ship *ship)
{
    return 3 * mending_time(ship);
}

double vh_time_to_shoot(const vh_ship *ship)
{
    return 2 * vh_turn_time(ship, VH_PI) + 10 * vh_response_time(ship);
}

bool vh_needs_bow_for(const vh_ship *ship, double acceleration)
{
    return !ship->handling->is_naval && acceleration >= 0.8 * ship->handling->strafe;
}

/* The helm would swing the bow onto every small error, faster than a hull can follow. So the errors
 * are borne as slack, which leaves those along the bow to the throttle, and the bow leans gently
 * into the others. */
void vh_hold_curve(const vh_ship *ship, vh_vec3 velocity, vh_vec3 acceleration, vh_motion *motion)
{
    double pull = vh_length(acceleration), seconds = mending_time(ship);
    double slight = SLIGHT * ship->handling->max_speed;
    motion->arrives = false;
    motion->velocity = vh_add_scaled(velocity, acceleration, vh_response_time(ship));
    motion->facing = vh_unit_or(motion->velocity, motion->facing);
    if (!vh_needs_bow_for(ship, pull))
        return;
    vh_vec3 error = vh_sub(vh_limit(velocity, motion->cruise), ship->self->velocity);
    motion->slack = vh_max(1.5 * pull * seconds, slight);
    if (pull * seconds > 0.1 * slight)
        motion->facing = vh_unit_or(vh_add_scaled(acceleration, error, 1 / seconds), VH_ZERO);
}

/* A naval ship that is ahead of its mark lets it come up, and does not turn round for it. */
static vh_vec3 closing_on(const vh_ship *ship, const vh_moving_goal *mark, vh_vec3 offset)
{
    double distance = vh_length(offset), speed = vh_length(mark->velocity);
    vh_vec3 closing = vh_limit(vh_scale(offset, 1 / vh_tracking_time(ship)),
                               0.7 * vh_approach_speed(ship, distance));
    return ship->handling->is_naval ? vh_limit(closing, 0.7 * speed) : closing;
}

/* Within this distance small, smooth corrections do better than one burn and one brake. */
static double reach_of_tracking(const vh_ship *ship, const vh_moving_goal *mark, double tolerance)
{
    const vh_handling *handling = ship->handling;
    double seconds = vh_tracking_time(ship), pull = vh_length(mark->acceleration);
    if (handling->is_naval) {
        double speed = vh_length(mark->velocity);
        return speed < 0.05 * handling->max_speed
                   ? 0
                   : 4 * tolerance + speed * vh_max(2 * seconds, speed / handling->acceleration);
    }
    if (!vh_needs_bow_for(ship, pull))
        return 2 * tolerance + handling->strafe * seconds * seconds;
    double bend = pull * seconds * seconds;
    return bend < 0.01 * tolerance ? 0 : 2 * tolerance + 3 * bend;
}

bool vh_track(const vh_ship *ship, const vh_moving_goal *mark, double tolerance, vh_motion *motion)
{
    vh_vec3 offset = vh_sub(mark->position, ship->self->position);
    double distance = vh_length(offset);
    motion->goal = mark->position;
    motion->tolerance = tolerance;
    if (!ship->handling->can_move)
        return true;
    if (distance < reach_of_tracking(ship, mark, tolerance)) {
        vh_hold_curve(ship, vh_add(mark->velocity, closing_on(ship, mark, offset)),
                      mark->acceleration, motion);
        return true;
    }
    motion->arrives = true;
    motion->velocity = mark->velocity;
    if (!ship->handling->is_naval)
        motion->slack =
            vh_min(SLIGHT * ship->handling->max_speed, 0.1 * tolerance / vh_tracking_time(ship));
    return distance <= tolerance;
}

void vh_spare_bow(const vh_ship *ship, double acceleration, vh_motion *motion)
{
    if (vh_needs_bow_for(ship, acceleration))
        motion->slack = vh_max(motion->slack, 1.5 * acceleration * vh_time_to_shoot(ship));
}

vh_vec3 vh_way_past(vh_vec3 direction, vh_vec3 offset, double clearance)
{
    vh_vec3 toward = vh_unit_or(offset, direction);
    double sine = vh_min(1, vh_ratio(clearance, vh_length(offset))), cosine = vh_other_leg(sine);
    if (vh_dot(direction, toward) <= cosine)
        return direction;
    return vh_turn_toward(toward, direction, cosine, sine);
}
