/* Gives a jet its course: through a goal, since it cannot stop there, and never under its least
 * speed. */
#include "core/navigate/jet.h"

#include "core/flight/arrival.h"
#include "core/flight/corner.h"
#include "core/navigate/jet_patterns.h"

/* It aims to pass within this share of the tolerance. */
static const double AIMED_MISS = 0.5;

/* It slows until it could turn onto the goal with this share of its turn rate. */
static const double EASY_TURN = 0.7;

/* A ship that wants under this share of its least speed means to stand still. */
static const double STANDSTILL = 0.1;

static bool is_holding_station(const vh_ship *ship)
{
    switch (ship->choice->activity) {
    case VH_ACTIVITY_FORMATION:
    case VH_ACTIVITY_QUEUE:
    case VH_ACTIVITY_RESERVE:
    case VH_ACTIVITY_SHELTER:
    case VH_ACTIVITY_RECHARGE:
        return true;
    default:
        return false;
    }
}

static uint8_t choose_pattern(const vh_ship *ship, vh_own_flight *own, vh_intent *intent)
{
    vh_motion *motion = &intent->motion;
    const vh_world *world = ship->world;
    double slow = STANDSTILL * ship->handling->min_speed;
    bool stands = !motion->arrives && vh_length(motion->velocity) < slow;
    if (vh_must_fight_in_passes(ship, intent, stands))
        return vh_fight_in_passes(ship, own, intent);
    const vh_entity *host = vh_entity_in_play(world, motion->alongside);
    if (host && motion->arrives && intent->engagement != VH_ENGAGE_CHASE &&
        vh_must_overtake(ship, host->velocity))
        return intent->port == host->id ? vh_land(ship, own, host, motion)
                                        : vh_fly_past(ship, host, motion);
    host = intent->port ? vh_entity_in_play(world, intent->port) : intent->target;
    if (is_holding_station(ship) && (motion->arrives || host) &&
        vh_must_overtake(ship, host ? host->velocity : motion->velocity))
        return vh_circle_station(ship, own, host, motion);
    if (!stands)
        return VH_JET_UNDER_WAY;
    return vh_circle_place(ship, own, motion);
}

void vh_plan_jet(const vh_ship *ship, vh_intent *intent)
{
    vh_own_flight *own = vh_own_flight_of(ship->world, ship->self);
    intent->motion.cruise = vh_max(intent->motion.cruise, ship->handling->min_speed);
    if (own)
        own->jet_phase =
            ship->self->flags & VH_IS_DOCKED ? VH_JET_UNDER_WAY : choose_pattern(ship, own, intent);
}

/* A goal inside its tightest turn can only be reached by flying on, and coming round later. */
static vh_course course_through(const vh_ship *ship, const vh_motion *motion)
{
    double least = ship->handling->min_speed;
    vh_vec3 offset = vh_sub(motion->goal, ship->self->position), bow = ship->attitude->forward;
    double seconds =
        vh_intercept_time(offset, motion->velocity, vh_max(least, vh_length(ship->self->velocity)));
    offset = vh_add_scaled(offset, motion->velocity, vh_max(0, seconds));
    double widest = vh_widest_turn_to(ship, offset, AIMED_MISS * motion->tolerance);
    double speed = vh_speed_to_slow_in(ship, vh_length(offset), vh_max(motion->exit_speed, least));
    speed = vh_min(vh_min(speed, motion->cruise), EASY_TURN * widest * ship->handling->turn_rate);
    /* Once it is turning, it needs less room than to begin. */
    bool is_turning = vh_dot(vh_cross(ship->attitude->spin, bow), offset) > 0;
    double needed =
        is_turning ? least * ship->handling->seconds_per_radian : vh_least_turning_room(ship);
    vh_vec3 heading = widest < needed ? bow : vh_unit_or(offset, bow);
    ship->mind->is_braking = ship->mind->has_settled = false;
    return (vh_course){.velocity = vh_scale(heading, vh_max(speed, least)),
                       .most_acceleration = VH_ENDLESS,
                       .facing = heading,
                       .up = motion->up};
}

void vh_set_jet_course(const vh_ship *ship, const vh_motion *motion, vh_course *course)
{
    bool arrives = motion->arrives && !(ship->self->flags & VH_IS_DOCKED);
    if (arrives && vh_must_overtake(ship, motion->velocity)) {
        *course = course_through(ship, motion);
        return;
    }
    vh_set_course(ship, motion, course);
    /* To drop back to a moving goal, it keeps the goal's heading. */
    double lacking = ship->handling->min_speed - vh_length(course->velocity);
    if (arrives && lacking > 0)
        course->velocity =
            vh_add_scaled(course->velocity, vh_unit_or(motion->velocity, VH_ZERO), lacking);
    vh_keep_flying(ship, course);
}

/* The helm would hold a facing that is within the slack, and the jet would then fly that way. */
void vh_keep_flying(const vh_ship *ship, vh_course *course)
{
    if (ship->self->flags & VH_IS_DOCKED)
        return;
    vh_vec3 velocity = course->velocity, heading = vh_unit_or(velocity, ship->attitude->forward);
    double along = vh_max(0, vh_dot(velocity, course->facing)), speed = vh_length(velocity);
    if (!vh_is_zero(course->facing) &&
        vh_length(vh_add_scaled(velocity, course->facing, -along)) <= course->slack) {
        heading = course->facing;
        speed = course->keeps_way ? speed : along;
    }
    course->velocity = vh_scale(heading, vh_max(speed, ship->handling->min_speed));
    course->facing = heading;
    course->slack = 0;
}
