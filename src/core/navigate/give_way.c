/* Applies the rules of the road. They look further ahead than avoidance and ask for more room, so
 * that a ship which stands on never has to avoid one that keeps them. */
#include "core/navigate/give_way.h"

#include "core/navigate/obstacles.h"
#include "core/world/spatial_index.h"
#include "core/world/squad.h"

/* How many speeds and veers are tried. Veers grow as step * (step + VEER_EVENNESS), so that small
 * ones, which are the most common, lie closest together. */
enum { SPEED_STEPS = 40, VEER_STEPS = 24, VEER_EVENNESS = 8 };

/* A veer is the sine of a turn to starboard. These are about 58 and 30 degrees. */
static const double WIDEST_VEER = 0.85, CROWD_VEER = 0.5;

/* So many ships in the way, within so many contact distances, make a crowd. Each ship in it must be
 * able to stop in CROWD_ROOM of the gaps round it. */
enum { CROWD_SIZE = 4 };
static const double CROWD_SPAN = 15, CROWD_ROOM = 0.4;

/* A crowd keeps moving at this share of top speed at least, or it would never clear. */
static const double LEAST_CROWD_SPEED = 0.08;

/* The rules ask for this many of avoidance's margins, but for less than the gap that there is now,
 * so that a ship which is already near can still keep them. */
static const double RULE_MARGINS = 1.6, MOST_OF_GAP = 0.95;

/* Shares of the ship's own speed: a slower ship counts as at rest, and a slower approach as
 * none. */
static const double AT_REST_SHARE = 0.1, CLOSING_SHARE = 0.03;

/* Cosines between courses or bearings. Head-on is within 20 degrees. Overtaking is coming up from
 * within 67.5 degrees of dead astern, as at sea. */
static const double HEAD_ON_COSINE = 0.94, OVERTAKING_COSINE = 0.38;

/* A ship ahead cuts in if the sine between the courses is above this, which is 3 degrees. It can
 * herd one that overtakes it if it has this share of that one's speed. */
static const double CUTTING_IN_SINE = 0.05, HERDING_SPEED = 0.9;

/* Below this sine, courses have no clear left and right, so the ids decide who gives way. */
static const double PARALLEL_SINE = 1e-3;

/* Shares of the room that a veer must leave. A new veer needs more than a held one, so that the
 * ship does not change it at every check. */
static const double HELD_VEER_ROOM = 0.8, NEW_VEER_ROOM = 1.2, HEAD_ON_VEER_ROOM = 1.3;

/* Head-on, each ship does a little over half of the turn, and leaves the rest to the other. */
static const double HEAD_ON_SHARE = 0.6;

/* Starboard is the custom, so a veer to port must be smaller than this share of the one there. */
static const double PORT_VEER_SHARE = 0.7;

/* A ship that is accelerating would take its whole convoy for slower ships. So it is judged at just
 * over its present speed, and at no less than a small share of the wanted one. */
static const double PRESENT_SPEED_FACTOR = 1.02, LEAST_JUDGED_SPEED = 0.01;

/* The soonest meeting is dealt with first. These shares of the look-ahead put those that need no
 * action last, and favour the one in hand for as long as it lasts. */
static const double STAND_ON_DELAY = 2, CURRENT_MEETING_LEAD = 0.5;

/* The error of velocity that the helm may leave while giving way, as a share of the speed. */
static const double VELOCITY_SLACK = 0.02;

/* A course as the rules predict it: a constant velocity, from a start that is shifted to allow for
 * the time that the ship needs to reach that velocity. */
typedef struct linear_path {
    vh_vec3 start, velocity;
} linear_path;

/* The course that the ship wants, and the rule that applies to each neighbour on it. */
typedef struct own_course {
    const vh_neighbourhood *nearby;
    vh_vec3 direction, right;
    double speed, seconds;
    uint32_t rules[VH_MOST_NEIGHBOURS]; /* VH_REASON_*, for each neighbour */
} own_course;

/* The distance between centres that the rules ask for. */
static double room_for(const own_course *own, const vh_neighbour *other)
{
    double overhangs = vh_overhang(own->nearby->ship->self) + vh_overhang(other->entity);
    return other->contact +
           vh_min(overhangs + RULE_MARGINS * other->margin, vh_max(0, MOST_OF_GAP * other->gap));
}

/* A ship that has stopped may keep a trace of velocity. */
static bool is_under_way(const own_course *own, const vh_neighbour *other)
{
    double rest = vh_rest_speed(own->nearby->ship);
    return vh_length_squared(other->velocity) > rest * rest;
}

static bool comes_within(const own_course *own, linear_path course, const vh_neighbour *other,
                         double room)
{
    vh_vec3 offset = vh_sub(other->offset, course.start),
            relative = vh_sub(other->velocity, course.velocity);
    double seconds = vh_nearest_time(offset, relative, own->seconds);
    return seconds > 0 && vh_length_squared(vh_add_scaled(offset, relative, seconds)) < room * room;
}

static linear_path path_at(const own_course *own, double speed, double veer)
{
    const vh_ship *ship = own->nearby->ship;
    const vh_handling *handling = ship->handling;
    vh_vec3 velocity = vh_add_scaled(vh_scale(own->direction, speed * vh_cos_from_sin(veer)),
                                     own->right, speed * veer);
    vh_vec3 change = vh_sub(velocity, ship->self->velocity),
            direction = vh_unit_or(change, own->direction);
    double burn = vh_length(change) / (2 * vh_forward_thrust(handling));
    double lag = handling->is_naval
                     ? vh_max(burn * fabs(vh_dot(direction, own->direction)),
                              vh_time_to_face(ship, vh_unit_or(velocity, own->direction)) / 2)
                     : vh_min(burn + vh_time_to_face(ship, direction),
                              vh_ratio(vh_length(change), 2 * handling->strafe));
    return (linear_path){vh_scale(change, -lag), velocity};
}

static bool is_slowing_for(const vh_ship *ship, const vh_entity *other)
{
    const vh_traffic *traffic = &ship->memory->traffic;
    return ship->mind->avoidance.is_giving_way && traffic->veer == 0 &&
           traffic->gives_way_to == other->id;
}

/* A ship that stood on for one that keeps no rules, and had to dodge, gives way from then on.
 * Dodging alone would turn it parallel to the other, which would herd it off its course. */
static bool has_had_to_dodge(const vh_ship *ship, const vh_entity *other)
{
    const vh_world *world = ship->world;
    return ship->memory->traffic.avoided == other->id &&
           (vh_never_avoids(world, other) ||
            !world->profiles.at[world->minds.at[vh_index_of(other->id)].profile].give_way);
}

static bool is_own_escort(const vh_ship *ship, const vh_entity *other)
{
    if (!vh_record_of(ship->world, ship->self)->wing.first)
        return false;
    uint32_t order = vh_order_toward(ship, other);
    return order == VH_ORDER_ESCORT || order == VH_ORDER_FOLLOW;
}

/* Their slots keep them apart, and giving way would keep them from those. */
static bool is_in_same_formation(const vh_ship *ship, const vh_entity *other)
{
    if (ship->choice->activity != VH_ACTIVITY_FORMATION)
        return false;
    const vh_squad *squad = vh_squad_of_ship(ship->world, ship->self->id);
    return squad && squad->formation.slots.count > 0 &&
           squad == vh_squad_of_ship(ship->world, other->id);
}

/* Both ships work this out from the same two courses, so they agree on who has to act. */
static uint32_t rule_for(const own_course *own, const vh_neighbour *other)
{
    if (is_own_escort(own->nearby->ship, other->entity) ||
        is_in_same_formation(own->nearby->ship, other->entity))
        return VH_REASON_NONE;
    double speed = vh_length(other->velocity);
    /* A route that already leads round ships at rest allows only a crawl off its line. */
    const vh_routing *routing = &own->nearby->ship->mind->routing;
    if (speed < AT_REST_SHARE * own->speed)
        return routing->avoids_resting_ships ? VH_REASON_NONE : VH_REASON_PASSING_STILL;
    /* Dropping astern of the other does not turn a crossing into overtaking. */
    if (is_slowing_for(own->nearby->ship, other->entity))
        return VH_REASON_CROSSING;
    vh_vec3 direction = vh_scale(other->velocity, 1 / speed),
            bearing = vh_unit_or(other->offset, own->direction);
    double cosine = vh_dot(direction, own->direction), sine = vh_cross(own->direction, direction).z;
    if (cosine < -HEAD_ON_COSINE)
        return VH_REASON_HEAD_ON;
    if (cosine > OVERTAKING_COSINE && vh_dot(bearing, direction) > OVERTAKING_COSINE &&
        own->speed > speed) {
        /* Veering from a ship that cuts in at much the same speed would never get past it. One
         * that is coming alongside would only slow down too. */
        bool is_herded = fabs(sine) > CUTTING_IN_SINE && speed > HERDING_SPEED * own->speed &&
                         vh_order_toward(own->nearby->ship, other->entity) == VH_ORDER_NONE;
        return is_herded ? VH_REASON_CROSSING : VH_REASON_OVERTAKING;
    }
    if (cosine > OVERTAKING_COSINE && vh_dot(bearing, own->direction) < -OVERTAKING_COSINE)
        return VH_REASON_STANDING_ON;
    bool is_on_the_left =
        fabs(sine) > PARALLEL_SINE ? sine > 0 : own->nearby->ship->self->id > other->entity->id;
    return is_on_the_left || has_had_to_dodge(own->nearby->ship, other->entity)
               ? VH_REASON_CROSSING
               : VH_REASON_STANDING_ON;
}

/* Whether the course leaves `share` of the room to every ship that this one must give way to. */
static bool keeps_clear(const own_course *own, linear_path course, double share)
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

/* Returns a negative speed if not even stopping keeps clear. */
static double highest_safe_speed(const own_course *own)
{
    for (int step = SPEED_STEPS - 1; step >= 0; step--) {
        double speed = own->speed * step / SPEED_STEPS;
        if (keeps_clear(own, path_at(own, speed, 0), 1))
            return speed;
    }
    return -1;
}

/* Returns 0 if no veer to that side (1 is starboard, -1 port) keeps clear. */
static double least_safe_veer(const own_course *own, double side, double share)
{
    for (int step = 1; step <= VEER_STEPS; step++) {
        double veer = side * WIDEST_VEER * step * (step + VEER_EVENNESS) /
                      (VEER_STEPS * (VEER_STEPS + VEER_EVENNESS));
        if (keeps_clear(own, path_at(own, own->speed, veer), share))
            return veer;
    }
    return 0;
}

static double choose_veer(const own_course *own, const vh_neighbour *first, uint32_t rule)
{
    double held = own->nearby->ship->mind->avoidance.is_giving_way
                      ? own->nearby->ship->memory->traffic.veer
                      : 0;
    if (held != 0 && keeps_clear(own, path_at(own, own->speed, held), HELD_VEER_ROOM))
        return held;
    if (rule == VH_REASON_HEAD_ON) {
        /* Ships that would pass starboard to starboard anyway do not cross each other's bows. */
        vh_vec3 relative = vh_sub(first->velocity, vh_scale(own->direction, own->speed));
        vh_vec3 miss = vh_across(first->offset, vh_unit_or(relative, own->direction));
        double veer = least_safe_veer(own, vh_dot(miss, own->right) > first->contact ? -1 : 1,
                                      HEAD_ON_VEER_ROOM);
        return vh_lerp(held * veer > 0 ? held : 0, veer, HEAD_ON_SHARE);
    }
    double starboard = least_safe_veer(own, 1, NEW_VEER_ROOM);
    double port = rule == VH_REASON_CROSSING ? 0 : least_safe_veer(own, -1, NEW_VEER_ROOM);
    return port != 0 && (starboard == 0 || -port < PORT_VEER_SHARE * starboard) ? port : starboard;
}

static float degrees_of(double sine)
{
    return (float)(vh_atan2(fabs(sine), vh_cos_from_sin(sine)) * 180 / VH_PI);
}

static void limit_speed(const vh_ship *ship, double speed)
{
    vh_traffic *traffic = &ship->memory->traffic;
    bool is_slowed = ship->mind->avoidance.is_giving_way && traffic->veer == 0;
    if (!is_slowed)
        traffic->slowed_until = ship->now + ship->settings->give_way_time;
    if (!is_slowed || speed < traffic->most_speed || vh_is_due(ship, traffic->slowed_until))
        traffic->most_speed = (float)speed;
    traffic->veer = 0;
}

/* Slows down or veers. Returns no reason if neither helps, which leaves the meeting to
 * avoidance. */
static vh_decision_record slow_or_veer(const own_course *own, const vh_neighbour *first,
                                       vh_decision_record why)
{
    const vh_ship *ship = own->nearby->ship;
    vh_traffic *traffic = &ship->memory->traffic;
    double speed = why.reason == VH_REASON_CROSSING ? highest_safe_speed(own) : -1;
    if (speed >= 0) {
        limit_speed(ship, speed);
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
                      .direction = vh_unit_or(course->velocity, ship->attitude->forward),
                      .speed = vh_length(course->velocity),
                      .seconds = nearby->horizon * ship->settings->give_way_horizon};
    own.right = vh_right_of(own.direction);
    if (!ship->mind->avoidance.is_giving_way)
        own.speed = vh_min(own.speed, vh_max(PRESENT_SPEED_FACTOR * vh_length(ship->self->velocity),
                                             LEAST_JUDGED_SPEED * own.speed));
    if (motion->arrives && motion->exit_speed == 0)
        own.seconds = vh_min(own.seconds,
                             vh_ratio(vh_distance(motion->goal, ship->self->position), own.speed));
    for (uint32_t i = 0; i < nearby->count; i++) {
        const vh_neighbour *other = &nearby->neighbours[i];
        /* What lies at the goal cannot be steered round. */
        bool is_at_goal =
            motion->arrives && !is_under_way(&own, other) &&
            vh_distance(motion->goal, other->entity->position) < room_for(&own, other);
        /* A route already leads round a long hull, far closer than these rules would. */
        bool is_routed = ship->mind->routing.avoids_resting_ships &&
                         vh_is_barrier(ship->world, ship->self, other->entity);
        if ((other->entity->flags & VH_IS_SHIP) && other->gap > 0 && !is_at_goal && !is_routed)
            own.rules[i] = rule_for(&own, other);
    }
    return own;
}

typedef struct meetings {
    const vh_neighbour *first; /* the most urgent, or null */
    vh_decision_record why;
    uint32_t count; /* of meetings with near ships that are moving */
} meetings;

static meetings predict_meetings(const own_course *own)
{
    meetings found = {.first = NULL};
    linear_path course = path_at(own, own->speed, 0);
    double soonest = VH_ENDLESS;
    for (uint32_t i = 0; i < own->nearby->count; i++) {
        const vh_neighbour *other = &own->nearby->neighbours[i];
        if (!own->rules[i] || !comes_within(own, course, other, room_for(own, other)))
            continue;
        double seconds =
            vh_nearest_time(other->offset, vh_sub(other->velocity, course.velocity), own->seconds);
        double priority =
            seconds + (own->rules[i] == VH_REASON_STANDING_ON ? STAND_ON_DELAY * own->seconds : 0);
        if (own->nearby->ship->mind->avoidance.is_giving_way &&
            other->entity->id == own->nearby->ship->memory->traffic.gives_way_to)
            priority -= CURRENT_MEETING_LEAD * own->seconds;
        found.count += is_under_way(own, other) && other->gap < CROWD_SPAN * other->contact;
        if (priority < soonest) {
            soonest = priority;
            found.first = other;
            found.why = vh_because_of(own->rules[i], other->entity->id, seconds, 0);
        }
    }
    return found;
}

/* The speed from which the ship can stop within the room round it. Two near ships are no crowd, so
 * the third nearest counts as much as the nearest. */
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
    return vh_max(vh_approach_speed(nearby->ship, room),
                  LEAST_CROWD_SPEED * nearby->ship->handling->max_speed);
}

/* Counts the ships that this one is closing on, and could not stop for if they stopped. */
static uint32_t count_too_near(const own_course *own)
{
    const vh_ship *ship = own->nearby->ship;
    double stopping = vh_length(vh_stopping_offset(ship, ship->self->velocity));
    uint32_t count = 0;
    for (uint32_t i = 0; i < own->nearby->count; i++) {
        const vh_neighbour *other = &own->nearby->neighbours[i];
        double closing = vh_dot(vh_sub(ship->self->velocity, other->velocity),
                                vh_unit_or(other->offset, VH_ZERO));
        count += own->rules[i] && is_under_way(own, other) && other->gap < stopping &&
                 closing > CLOSING_SHARE * own->speed;
    }
    return count;
}

/* Rules for two ships contradict each other among many. In a crowd all slow down and bear to
 * starboard, which makes a roundabout. Half as many ships keep a crowd going as start one. */
static bool is_in_crowd(const own_course *own, const meetings *met)
{
    const vh_ship *ship = own->nearby->ship;
    vh_traffic *traffic = &ship->memory->traffic;
    bool was_in_crowd =
        ship->mind->avoidance.is_giving_way && !vh_is_due(ship, traffic->crowded_until);
    if (met->count == 0 ||
        met->count + count_too_near(own) / 2 <
            (was_in_crowd || ship->mind->avoidance.is_avoiding ? CROWD_SIZE / 2 : CROWD_SIZE))
        return was_in_crowd;
    traffic->crowded_until = ship->now + own->nearby->horizon;
    return true;
}

static vh_decision_record join_crowd(const own_course *own, const meetings *met)
{
    const vh_ship *ship = own->nearby->ship;
    vh_traffic *traffic = &ship->memory->traffic;
    bool was_giving_way = ship->mind->avoidance.is_giving_way;
    /* A route allows only a crawl off its line. */
    traffic->veer = ship->mind->routing.way == VH_WAY_ROUTE ? 0 : (float)CROWD_VEER;
    traffic->most_speed = (float)safe_speed_in_crowd(own->nearby);
    vh_id first = was_giving_way || !met->first ? traffic->gives_way_to : met->first->entity->id;
    return vh_because_of(VH_REASON_CROWD, first, vh_min(own->speed, traffic->most_speed),
                         degrees_of(traffic->veer));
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
        return slow_or_veer(&own, met.first, met.why);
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
    vh_vec3 direction = vh_unit_or(course->velocity, ship->attitude->forward);
    direction = vh_add_scaled(vh_scale(direction, vh_cos_from_sin(traffic->veer)),
                              vh_right_of(direction), traffic->veer);
    course->velocity = vh_scale(direction, speed);
    course->slack = vh_min(course->slack, VELOCITY_SLACK * speed);
}
