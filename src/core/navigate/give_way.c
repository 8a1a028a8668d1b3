/* The rules of the road. They look further ahead than the dodge and ask for more room, so that a
 * ship which stands on never has to dodge one that keeps them. */
#include "core/navigate/neighbours.h"

enum { CROWD = 4, SPEED_STEPS = 40, VEER_STEPS = 24 };

/* As sines. */
static const double WIDEST_VEER = 0.85, CROWD_VEER = 0.5;

/* Ships within this many of their widths count toward a crowd, in which each uses this share of
 * the gaps round it. */
static const double CROWD_SPAN = 15, CROWD_ROOM = 0.4;

/* A course as the rules see it: a steady run, begun from `start` to allow for the time it takes. */
typedef struct run {
    vh_vec3 start, velocity;
} run;

typedef struct own_course {
    const vh_neighbourhood *nearby;
    vh_vec3 way, right;
    double speed, seconds;
    uint32_t rules[VH_MOST_NEIGHBOURS]; /* VH_REASON_*, for each neighbour */
} own_course;

static double room_for(const own_course *own, const vh_neighbour *other)
{
    double spines = vh_overhang(own->nearby->ship->self) + vh_overhang(other->entity);
    return other->contact + vh_min(spines + 1.6 * other->margin, vh_max(0, 0.95 * other->gap));
}

static bool comes_within(const own_course *own, run course, const vh_neighbour *other, double room)
{
    vh_vec3 offset = vh_sub(other->offset, course.start),
            relative = vh_sub(other->velocity, course.velocity);
    double seconds = vh_nearest_time(offset, relative, own->seconds);
    return seconds > 0 && vh_length_squared(vh_add_scaled(offset, relative, seconds)) < room * room;
}

static run run_at(const own_course *own, double speed, double veer)
{
    const vh_ship *ship = own->nearby->ship;
    const vh_handling *handling = ship->handling;
    vh_vec3 velocity =
        vh_add_scaled(vh_scale(own->way, speed * vh_other_leg(veer)), own->right, speed * veer);
    vh_vec3 change = vh_sub(velocity, ship->self->velocity),
            direction = vh_unit_or(change, own->way);
    double burn = vh_length(change) / (2 * vh_forward_thrust(handling));
    double lag = handling->is_naval
                     ? vh_max(burn * fabs(vh_dot(direction, own->way)),
                              vh_time_to_face(ship, vh_unit_or(velocity, own->way)) / 2)
                     : vh_min(burn + vh_time_to_face(ship, direction),
                              vh_ratio(vh_length(change), 2 * handling->strafe));
    return (run){vh_scale(change, -lag), velocity};
}

static bool is_slowing_for(const vh_ship *ship, const vh_entity *other)
{
    const vh_traffic *traffic = &ship->memory->traffic;
    return ship->mind->avoidance.is_giving_way && traffic->veer == 0 &&
           traffic->gives_way_to == other->id;
}

/* Only the serial step changes which order a ship has, or that order's terms. */
static bool is_own_escort(const vh_ship *ship, const vh_entity *other)
{
    if (!vh_record_of(ship->world, ship->self)->wing.first)
        return false;
    const vh_queued_order *queued =
        vh_pool_at(&ship->world->pool, ship->world->minds.at[vh_index_of(other->id)].order);
    return queued && queued->order.target == ship->self->id &&
           (queued->order.kind == VH_ORDER_ESCORT || queued->order.kind == VH_ORDER_FOLLOW);
}

/* Both ships work this out from the same two courses, so they agree on who has to act. */
static uint32_t rule_for(const own_course *own, const vh_neighbour *other)
{
    if (is_own_escort(own->nearby->ship, other->entity))
        return VH_REASON_NONE;
    double speed = vh_length(other->velocity);
    if (speed < 0.1 * own->speed)
        return VH_REASON_PASSING_STILL;
    /* Dropping astern of the other does not turn a crossing into overtaking. */
    if (is_slowing_for(own->nearby->ship, other->entity))
        return VH_REASON_CROSSING;
    vh_vec3 way = vh_scale(other->velocity, 1 / speed), sight = vh_unit_or(other->offset, own->way);
    double alike = vh_dot(way, own->way), across = vh_cross(own->way, way).z;
    if (alike < -0.94)
        return VH_REASON_HEAD_ON;
    /* Overtaking is coming up from more than two points abaft the beam. */
    if (alike > 0.38 && vh_dot(sight, way) > 0.38 && own->speed > speed)
        return VH_REASON_OVERTAKING;
    if (alike > 0.38 && vh_dot(sight, own->way) < -0.38)
        return VH_REASON_STANDING_ON;
    bool is_on_the_left =
        fabs(across) > 1e-3 ? across > 0 : own->nearby->ship->self->id > other->entity->id;
    return is_on_the_left ? VH_REASON_CROSSING : VH_REASON_STANDING_ON;
}

/* Whether the run keeps clear of all to whom the ship owes that, with `share` of the room. */
static bool keeps_clear(const own_course *own, run course, double share)
{
    for (uint32_t i = 0; i < own->nearby->count; i++) {
        const vh_neighbour *other = &own->nearby->neighbours[i];
        if (own->rules[i] == VH_REASON_NONE || own->rules[i] == VH_REASON_STANDING_ON)
            continue;
        if (comes_within(own, course, other, vh_lerp(other->contact, room_for(own, other), share)))
            return false;
    }
    return true;
}

/* Negative if not even stopping will do. */
static double highest_safe_speed(const own_course *own)
{
    for (int step = SPEED_STEPS - 1; step >= 0; step--) {
        double speed = own->speed * step / SPEED_STEPS;
        if (keeps_clear(own, run_at(own, speed, 0), 1))
            return speed;
    }
    return -1;
}

/* 0 if no veer to that side will do. */
static double least_safe_veer(const own_course *own, double side, double share)
{
    for (int step = 1; step <= VEER_STEPS; step++) {
        double veer = side * WIDEST_VEER * step * (step + 8) / (VEER_STEPS * (VEER_STEPS + 8));
        if (keeps_clear(own, run_at(own, own->speed, veer), share))
            return veer;
    }
    return 0;
}

static double choose_veer(const own_course *own, const vh_neighbour *first, uint32_t rule)
{
    double held = own->nearby->ship->mind->avoidance.is_giving_way
                      ? own->nearby->ship->memory->traffic.veer
                      : 0;
    if (held != 0 && keeps_clear(own, run_at(own, own->speed, held), 0.8))
        return held;
    if (rule == VH_REASON_HEAD_ON) {
        /* Ships that would pass starboard to starboard anyway do not cross each other's bows. Each
         * does a little over its half, and leaves the rest to the other. */
        vh_vec3 relative = vh_sub(first->velocity, vh_scale(own->way, own->speed));
        vh_vec3 miss = vh_across(first->offset, vh_unit_or(relative, own->way));
        double veer = least_safe_veer(own, vh_dot(miss, own->right) > first->contact ? -1 : 1, 1.3);
        return vh_lerp(held * veer > 0 ? held : 0, veer, 0.6);
    }
    double starboard = least_safe_veer(own, 1, 1.2);
    double port = rule == VH_REASON_CROSSING ? 0 : least_safe_veer(own, -1, 1.2);
    return port != 0 && (starboard == 0 || -port < 0.7 * starboard) ? port : starboard;
}

static float degrees_of(double sine)
{
    return (float)(vh_atan2(fabs(sine), vh_other_leg(sine)) * 180 / VH_PI);
}

static void take_speed(const vh_ship *ship, double speed)
{
    vh_traffic *traffic = &ship->memory->traffic;
    bool is_slowed = ship->mind->avoidance.is_giving_way && traffic->veer == 0;
    if (!is_slowed)
        traffic->slowed_until = ship->now + ship->settings->give_way_time;
    if (!is_slowed || speed < traffic->most_speed || vh_is_due(ship, traffic->slowed_until))
        traffic->most_speed = (float)speed;
    traffic->veer = 0;
}

/* Returns the verdict with no reason if the rules have no answer, which leaves it to the dodge. */
static vh_decision_record act(const own_course *own, const vh_neighbour *first,
                              vh_decision_record why)
{
    const vh_ship *ship = own->nearby->ship;
    vh_traffic *traffic = &ship->memory->traffic;
    double speed = why.reason == VH_REASON_CROSSING ? highest_safe_speed(own) : -1;
    if (speed >= 0) {
        take_speed(ship, speed);
        why.values[1] = traffic->most_speed;
        return why;
    }
    double veer = choose_veer(own, first, why.reason);
    traffic->veer = (float)veer;
    traffic->most_speed = (float)VH_ENDLESS;
    why.values[1] = degrees_of(veer);
    if (why.reason == VH_REASON_CROSSING)
        why.reason = VH_REASON_PASSING_ASTERN;
    return veer != 0 ? why : vh_because(VH_REASON_NONE, 0);
}

static own_course own_course_of(const vh_neighbourhood *nearby, const vh_course *course)
{
    const vh_ship *ship = nearby->ship;
    const vh_motion *motion = &nearby->intent->motion;
    own_course own = {.nearby = nearby,
                      .way = vh_unit_or(course->velocity, ship->attitude->forward),
                      .speed = vh_length(course->velocity),
                      .seconds = nearby->horizon * ship->settings->give_way_horizon};
    own.right = vh_right_of(own.way);
    /* A ship that is gathering way would take its whole convoy for slower ships. */
    if (!ship->mind->avoidance.is_giving_way)
        own.speed =
            vh_min(own.speed, vh_max(1.02 * vh_length(ship->self->velocity), 0.01 * own.speed));
    if (motion->arrives && motion->exit_speed == 0)
        own.seconds = vh_min(own.seconds,
                             vh_ratio(vh_distance(motion->goal, ship->self->position), own.speed));
    for (uint32_t i = 0; i < nearby->count; i++) {
        const vh_neighbour *other = &nearby->neighbours[i];
        /* What lies at the goal cannot be steered round. */
        bool is_at_goal =
            motion->arrives && vh_is_zero(other->velocity) &&
            vh_distance(motion->goal, other->entity->position) < room_for(&own, other);
        if ((other->entity->flags & VH_IS_SHIP) && other->gap > 0 && !is_at_goal)
            own.rules[i] = rule_for(&own, other);
    }
    return own;
}

typedef struct meetings {
    const vh_neighbour *first; /* of those in which the ship has to act, if there are any */
    vh_decision_record why;
    uint32_t count; /* with near ships under way */
} meetings;

static meetings predict_meetings(const own_course *own)
{
    meetings found = {.first = NULL};
    run course = run_at(own, own->speed, 0);
    double soonest = VH_ENDLESS;
    for (uint32_t i = 0; i < own->nearby->count; i++) {
        const vh_neighbour *other = &own->nearby->neighbours[i];
        if (!own->rules[i] || !comes_within(own, course, other, room_for(own, other)))
            continue;
        double seconds =
            vh_nearest_time(other->offset, vh_sub(other->velocity, course.velocity), own->seconds);
        double place = seconds + (own->rules[i] == VH_REASON_STANDING_ON ? 2 * own->seconds : 0);
        /* It stays with the meeting that it is dealing with, while that lasts. */
        if (own->nearby->ship->mind->avoidance.is_giving_way &&
            other->entity->id == own->nearby->ship->memory->traffic.gives_way_to)
            place -= own->seconds / 2;
        found.count += !vh_is_zero(other->velocity) && other->gap < CROWD_SPAN * other->contact;
        if (place < soonest) {
            soonest = place;
            found.first = other;
            found.why = vh_because_of(own->rules[i], other->entity->id, seconds, 0);
        }
    }
    return found;
}

/* No faster than lets it stop within the room that it has. Two near ships are no crowd, so the
 * third nearest counts as much as the nearest. */
static double safe_speed_in_crowd(const vh_neighbourhood *nearby)
{
    double gaps[3] = {VH_ENDLESS, VH_ENDLESS, VH_ENDLESS};
    for (uint32_t i = 0; i < nearby->count; i++) {
        double gap = vh_max(0, nearby->neighbours[i].gap);
        gaps[2] = vh_min(gaps[2], vh_max(gaps[1], gap));
        gaps[1] = vh_min(gaps[1], vh_max(gaps[0], gap));
        gaps[0] = vh_min(gaps[0], gap);
    }
    double room = vh_min(CROWD_ROOM * (gaps[0] + gaps[2]), VH_MAX_MAGNITUDE);
    return vh_max(vh_approach_speed(nearby->ship, room), 0.08 * nearby->ship->handling->max_speed);
}

/* Those on which it is closing, and for which it could not stop if they did. */
static uint32_t count_too_near(const own_course *own)
{
    const vh_ship *ship = own->nearby->ship;
    double stopping = vh_length(vh_stopping_run(ship, ship->self->velocity));
    uint32_t count = 0;
    for (uint32_t i = 0; i < own->nearby->count; i++) {
        const vh_neighbour *other = &own->nearby->neighbours[i];
        double closing = vh_dot(vh_sub(ship->self->velocity, other->velocity),
                                vh_unit_or(other->offset, VH_ZERO));
        count += own->rules[i] && !vh_is_zero(other->velocity) && other->gap < stopping &&
                 closing > 0.03 * own->speed;
    }
    return count;
}

/* Rules for two ships contradict each other among many. There all slow down and bear to starboard,
 * which turns the crowd into a roundabout. */
static bool is_in_crowd(const own_course *own, const meetings *met)
{
    const vh_ship *ship = own->nearby->ship;
    vh_traffic *traffic = &ship->memory->traffic;
    bool was = ship->mind->avoidance.is_giving_way && !vh_is_due(ship, traffic->crowded_until);
    if (met->count == 0 || met->count + count_too_near(own) / 2 <
                               (was || ship->mind->avoidance.is_avoiding ? CROWD / 2 : CROWD))
        return was;
    traffic->crowded_until = ship->now + own->nearby->horizon;
    return true;
}

static vh_decision_record join_crowd(const own_course *own, const meetings *met)
{
    const vh_ship *ship = own->nearby->ship;
    vh_traffic *traffic = &ship->memory->traffic;
    bool was = ship->mind->avoidance.is_giving_way;
    traffic->veer = (float)CROWD_VEER;
    traffic->most_speed = (float)safe_speed_in_crowd(own->nearby);
    vh_id first = was || !met->first ? traffic->gives_way_to : met->first->entity->id;
    return vh_because_of(VH_REASON_CROWD, first, vh_min(own->speed, traffic->most_speed),
                         degrees_of(CROWD_VEER));
}

static bool must_stay_slow(const vh_ship *ship)
{
    const vh_traffic *traffic = &ship->memory->traffic;
    return ship->mind->avoidance.is_giving_way && traffic->veer == 0 &&
           !vh_is_due(ship, traffic->slowed_until);
}

static vh_decision_record apply_rules(const vh_neighbourhood *nearby, const vh_course *course)
{
    const vh_traffic *traffic = &nearby->ship->memory->traffic;
    own_course own = own_course_of(nearby, course);
    meetings met = predict_meetings(&own);
    if (is_in_crowd(&own, &met))
        return join_crowd(&own, &met);
    if (met.first && met.why.reason != VH_REASON_STANDING_ON)
        return act(&own, met.first, met.why);
    if (must_stay_slow(nearby->ship))
        return vh_because_of(VH_REASON_CROSSING, traffic->gives_way_to, 0, traffic->most_speed);
    return met.why;
}

vh_decision_record vh_consider_giving_way(const vh_neighbourhood *nearby, const vh_course *course)
{
    const vh_ship *ship = nearby->ship;
    vh_avoidance *avoidance = &ship->mind->avoidance;
    vh_decision_record why =
        nearby->keeps_rules ? apply_rules(nearby, course) : vh_because(VH_REASON_NONE, 0);
    bool gives_way = why.reason != VH_REASON_NONE && why.reason != VH_REASON_STANDING_ON;
    if (gives_way &&
        (!avoidance->is_giving_way || ship->memory->traffic.gives_way_to != why.subject)) {
        ship->memory->traffic.gives_way_to = why.subject;
        ship->mind->news |= VH_NEWS_GAVE_WAY;
    }
    avoidance->is_giving_way = gives_way;
    return why;
}

void vh_give_way(const vh_ship *ship, vh_course *course)
{
    const vh_traffic *traffic = &ship->memory->traffic;
    double speed = vh_min(vh_length(course->velocity), traffic->most_speed);
    vh_vec3 way = vh_unit_or(course->velocity, ship->attitude->forward);
    way =
        vh_add_scaled(vh_scale(way, vh_other_leg(traffic->veer)), vh_right_of(way), traffic->veer);
    course->velocity = vh_scale(way, speed);
    course->slack = vh_min(course->slack, 0.02 * speed);
}
