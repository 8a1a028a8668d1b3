/* Treats the ball in which a well pulls too hard as an obstacle of the ship's own, since its size
 * depends on that ship's thrust. */
#include "core/navigate/wells.h"

#include "core/flight/track.h"
#include "core/orders/orders.h"

/* A way round keeps this many times the ball's radius from its centre. */
static const double DETOUR_RADII = 1.1;

/* It leads at least this share of the radius ahead, at a speed that this share of the thrust could
 * turn round the ball. */
static const double LEAST_LEAD = 0.3, TURNING_SHARE = 0.4;

/* A goal that is moved out of the ball lies this many of its radii from the centre. */
static const double MOVED_GOAL_RADII = 1.05;

/* An engine is under the ship while the bow is within this cosine of straight up. */
static const double UPRIGHT_COSINE = 0.5;

/* A ship that coasts round a well is safe however deep it is. */
static bool is_orbiting(const vh_ship *ship)
{
    return ship->choice->why.reason == VH_REASON_COASTING_IN_ORBIT &&
           vh_distance(ship->forces->curve, ship->forces->pull) < vh_length(ship->forces->pull) / 2;
}

static void refuse_goal(const vh_ship *ship, const vh_deep_well *well, vh_motion *motion)
{
    vh_vec3 centre = well->object->position;
    vh_vec3 out = vh_unit_or(vh_sub(motion->goal, centre),
                             vh_unit_or(vh_sub(ship->self->position, centre), VH_WORLD_UP));
    vh_vec3 moved = vh_add_scaled(centre, out, MOVED_GOAL_RADII * well->radius);
    if (motion->must_arrive && vh_distance(moved, motion->goal) > motion->tolerance &&
        vh_current_order(ship)) {
        vh_report_no_route(ship);
        vh_set_activity(ship, VH_ACTIVITY_TRAVEL,
                        vh_because_of(VH_REASON_WELL_TOO_DEEP, well->object->id, well->radius, 0));
    }
    motion->goal = moved;
    motion->must_arrive = false;
    ship->forces->well = *well;
}

/* Returns whether the well is in the way. */
static bool go_round(const vh_ship *ship, const vh_deep_well *well, vh_motion *motion)
{
    vh_vec3 here = ship->self->position, offset = vh_sub(well->object->position, here);
    vh_vec3 span = vh_sub(motion->goal, here);
    double nearest = vh_nearest_share(span, offset), radius = DETOUR_RADII * well->radius;
    if (nearest == 0 || nearest == 1 || vh_distance(vh_scale(span, nearest), offset) >= radius)
        return false;
    vh_vec3 way = vh_way_past(vh_unit_or(span, VH_ZERO), offset, radius);
    double lead = vh_max(vh_dot(offset, way), LEAST_LEAD * radius);
    motion->goal = vh_add_scaled(here, way, vh_min(lead, vh_length(span)));
    motion->velocity = well->object->velocity;
    motion->must_arrive = false;
    motion->tolerance = radius - well->radius;
    motion->exit_speed =
        vh_min(sqrt(TURNING_SHARE * vh_forward_thrust(ship->forces->full) * radius),
               vh_approach_speed(ship, vh_max(vh_length(span) - lead, motion->tolerance)));
    ship->forces->well = *well;
    return true;
}

void vh_go_round_wells(const vh_ship *ship, vh_motion *motion)
{
    if (!motion->arrives || ship->world->gravity.wells.count == 0)
        return;
    vh_deep_well wells[VH_MOST_DEEP_WELLS];
    double limit = vh_strongest_safe_pull(ship);
    if (vh_find_deep_wells(ship->world, motion->goal, 0, limit, wells) > 0)
        refuse_goal(ship, wells, motion);
    vh_vec3 here = ship->self->position;
    uint32_t count =
        vh_find_deep_wells(ship->world, here, vh_distance(here, motion->goal), limit, wells);
    for (uint32_t i = 0; i < count && !go_round(ship, &wells[i], motion);)
        i++;
}

/* Negative inside the ball, where the ship has to climb. */
static double most_inward_speed(const vh_ship *ship, const vh_deep_well *well, vh_vec3 down,
                                double limit)
{
    double thrust = vh_forward_thrust(ship->forces->full), delay = vh_turn_time(ship, VH_PI);
    double pull = limit * well->radius / (well->radius + vh_max(0, well->gap));
    /* That is the mean over a fall to the ball's edge, where the pull is at the limit. */
    double braking = ship->settings->braking_share * vh_max(thrust - pull, thrust - limit) / 2;
    double speed = vh_speed_to_stop_in(fabs(well->gap), braking, delay);
    double gained = pull * vh_time_to_face(ship, vh_scale(down, -1));
    return well->gap > 0 ? vh_max(0, speed - gained) : -speed;
}

void vh_keep_from_wells(const vh_ship *ship, vh_course *course)
{
    if (ship->world->gravity.wells.count == 0 || is_orbiting(ship))
        return;
    vh_deep_well wells[VH_MOST_DEEP_WELLS];
    double limit = vh_strongest_safe_pull(ship), thrust = vh_forward_thrust(ship->forces->full);
    double speed = vh_max(vh_length(course->velocity), vh_length(ship->self->velocity));
    double range = speed * (vh_turn_time(ship, VH_PI) + vh_ratio(speed, thrust - limit));
    for (uint32_t i = vh_find_deep_wells(ship->world, ship->self->position, range, limit, wells);
         i--;) {
        const vh_entity *object = wells[i].object;
        vh_vec3 down = vh_unit_or(vh_sub(object->position, ship->self->position), VH_ZERO);
        double most =
            most_inward_speed(ship, &wells[i], down, limit) + vh_dot(object->velocity, down);
        double excess = vh_dot(course->velocity, down) - most;
        double sinking = vh_dot(ship->self->velocity, down);
        /* It first gets its engine under it. The short turn to its course may lead nose down. */
        if (most <= vh_dot(object->velocity, down) && sinking > most &&
            -vh_dot(ship->attitude->forward, down) < UPRIGHT_COSINE)
            course->velocity = vh_add_scaled(
                ship->self->velocity, down, vh_min(most, vh_dot(course->velocity, down)) - sinking);
        else if (excess > 0)
            course->velocity =
                vh_limit(vh_add_scaled(course->velocity, down, -excess), ship->handling->max_speed);
        else if (sinking <= most)
            continue;
        course->most_acceleration = VH_ENDLESS;
        course->slack = 0;
        ship->forces->well = wells[i];
    }
}
