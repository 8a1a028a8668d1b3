/* Spends a boost to catch, flee, dodge and break off. A pilot boosts only with the bow on its way,
 * and takes the extra speed only where it could still stop on its ordinary engine. */
#include "core/helm/boost.h"

#include "core/flight/thrust.h"
#include "core/world/arena.h"
#include "core/world/spatial_index.h"

/* The share of a full reserve that it waits for, by VH_BOOST_*. Each burst spends some of itself on
 * gathering speed, so long ones go further; but a dodge cannot wait. */
static const double RESERVE_TO_BEGIN[] = {1, 0.95, 0.5, 0.1, 0.3};

/* A course is flat out at this share of the top speed. */
static const double FLAT_OUT = 0.9;

/* The bow, or an inertial ship's velocity, must be within these cosines of the course to begin (14
 * degrees), and to go on (32). */
static const double ALIGNED_TO_BEGIN = 0.97, ALIGNED_TO_GO_ON = 0.85;

/* It chases with its boost only what draws away at this share of its own top speed, and until that
 * is within this share of its guns' reach. */
static const double WORTH_CHASING = 0.5, CAUGHT_WITHIN = 0.6;

/* A boost is wasted on less than this share of the speed that it could add. */
static const double LEAST_GAIN = 0.05;

/* A dodge is worth a boost if the ordinary engine would need this many response times for it. */
static const double LONG_BURN = 2;

static const vh_entity *quarry_of(const vh_intent *intent)
{
    return intent->engagement == VH_ENGAGE_CHASE ? intent->foe : intent->target;
}

/* The distance in which it could shed this speed, if it noticed the need a tick late. */
static double stopping_distance(const vh_ship *ship, double speed)
{
    const vh_handling *handling = ship->handling;
    double delay =
        (handling->is_naval ? vh_settling_time(ship) : vh_turn_time(ship, VH_PI)) + ship->dt;
    double braking =
        vh_ratio(speed, 2 * ship->settings->braking_share * vh_forward_thrust(handling));
    /* A jet cannot stop, and has to turn. */
    return speed *
           (delay + (handling->min_speed > 0 ? vh_max(braking, 2 * handling->seconds_per_radian)
                                             : braking));
}

static bool has_to_catch(const vh_ship *ship, const vh_intent *intent)
{
    const vh_entity *quarry = quarry_of(intent);
    if (!quarry)
        return false;
    vh_vec3 toward = vh_unit_or(vh_sub(quarry->position, ship->self->position), VH_ZERO);
    double enough = quarry == intent->foe ? CAUGHT_WITHIN * ship->mind->arms.main_reach : 0;
    return vh_dot(quarry->velocity, toward) > WORTH_CHASING * ship->handling->max_speed &&
           vh_range_to(ship, quarry) > enough;
}

static uint8_t use_for_boost(const vh_ship *ship, const vh_own_flight *own, const vh_intent *intent)
{
    uint32_t activity = ship->choice->activity, reason = ship->choice->why.reason;
    if (activity == VH_ACTIVITY_EVADE || ship->mind->avoidance.is_avoiding)
        return VH_BOOST_TO_DODGE;
    if (activity == VH_ACTIVITY_FLEE || activity == VH_ACTIVITY_RECHARGE ||
        activity == VH_ACTIVITY_DRAG || reason == VH_REASON_NO_SHELTER ||
        reason == VH_REASON_KITING)
        return VH_BOOST_TO_FLEE;
    if (reason == VH_REASON_BREAKING_OFF || reason == VH_REASON_EXTENDING ||
        own->jet_phase == VH_JET_EXTENDING)
        return VH_BOOST_TO_BREAK;
    return has_to_catch(ship, intent) ? VH_BOOST_TO_CATCH : VH_BOOST_OFF;
}

/* Whether something in the grid would come within the ship's clearance in that time. */
static bool is_barred(const vh_ship *ship, const vh_grid *grid, uint64_t categories, double fastest,
                      vh_vec3 velocity, double seconds)
{
    const vh_world *world = ship->world;
    vh_vec3 here = ship->self->position;
    double room = vh_extent(ship->self) + ship->settings->clearance * vh_half_width(ship->self);
    vh_search search;
    vh_search_begin(&search, grid, here, vh_scale(velocity, seconds), room + fastest * seconds,
                    categories, 0);
    for (uint32_t slot; vh_search_next(&search, &slot);) {
        const vh_entity *other = &world->entities.at[slot];
        if (other == ship->self || (~other->flags & (VH_IN_PLAY | VH_IS_SOLID)))
            continue;
        vh_vec3 closing = vh_sub(velocity, other->velocity);
        vh_vec3 span =
            vh_scale(vh_unit_or(closing, VH_ZERO), stopping_distance(ship, vh_length(closing)));
        double gap = vh_gap_along(world, here, span, other);
        if (gap < room && gap < vh_gap_to(world, here, other))
            return true;
    }
    return search.work <= 0;
}

/* As much of its boosted speed as it could shed again before it gets where it is going. */
static double sprint_speed(const vh_ship *ship, const vh_own_flight *own, const vh_intent *intent,
                           uint8_t use, vh_vec3 heading)
{
    const vh_motion *motion = &intent->motion;
    const vh_entity *foe = intent->foe;
    double speed = own->boosted.max_speed;
    bool is_routed = ship->mind->routing.way != VH_WAY_STRAIGHT;
    if (use == VH_BOOST_TO_CATCH && foe == quarry_of(intent) && !is_routed) {
        double left =
            vh_max(0, vh_range_to(ship, foe) - CAUGHT_WITHIN * ship->mind->arms.main_reach);
        return vh_min(speed, vh_dot(foe->velocity, heading) + vh_approach_speed(ship, left));
    }
    if (!motion->arrives)
        return speed;
    double left = vh_distance(motion->goal, ship->self->position);
    return vh_min(speed, vh_dot(motion->velocity, heading) + vh_approach_speed(ship, left));
}

static bool has_room_to_sprint(const vh_ship *ship, vh_vec3 heading, double speed)
{
    const vh_world *world = ship->world;
    const vh_mind *mind = ship->mind;
    double run = stopping_distance(ship, speed);
    vh_vec3 here = ship->self->position, velocity = vh_scale(heading, speed);
    if (mind->avoidance.is_avoiding || mind->avoidance.is_giving_way ||
        vh_run_in_arena(world, here, heading) < run + vh_extent(ship->self))
        return false;
    return !is_barred(ship, &world->object_grid, VH_CATEGORY_SOLID, world->fastest_object, velocity,
                      run / speed) &&
           !is_barred(ship, &world->ship_grid, UINT64_MAX, ship->handling->max_speed, velocity,
                      run / speed);
}

/* More thrust for a change of velocity that it has already chosen is always safe. */
static bool has_long_burn(const vh_ship *ship, const vh_course *course, double aligned)
{
    vh_vec3 change = vh_sub(course->velocity, ship->self->velocity);
    double size = vh_length(change);
    return course->most_acceleration == VH_ENDLESS && size > course->slack &&
           size > LONG_BURN * vh_response_time(ship) * ship->handling->acceleration &&
           vh_dot(change, ship->attitude->forward) > aligned * size;
}

static bool is_flat_out(const vh_ship *ship, const vh_course *course, double aligned)
{
    double speed = vh_length(course->velocity);
    const vh_queued_order *queued = vh_current_order(ship);
    return speed >= FLAT_OUT * ship->handling->max_speed && !(queued && queued->order.speed > 0) &&
           (vh_dot(course->velocity, ship->attitude->forward) > aligned * speed ||
            (!ship->handling->is_naval &&
             vh_dot(course->velocity, ship->self->velocity) > aligned * speed * speed));
}

static uint8_t decide(const vh_ship *ship, const vh_own_flight *own, const vh_intent *intent,
                      vh_course *course)
{
    uint8_t use = use_for_boost(ship, own, intent);
    if (use == VH_BOOST_OFF || own->reserve < ship->world->last_dt ||
        (!own->is_boosting && own->reserve < RESERVE_TO_BEGIN[use] * ship->spec->boost_duration))
        return VH_BOOST_OFF;
    double aligned = own->is_boosting ? ALIGNED_TO_GO_ON : ALIGNED_TO_BEGIN;
    bool may_search = own->is_boosting || ship->scans || use == VH_BOOST_TO_DODGE;
    if (may_search && is_flat_out(ship, course, aligned)) {
        vh_vec3 heading = vh_unit_or(course->velocity, VH_ZERO);
        double speed = sprint_speed(ship, own, intent, use, heading);
        double gain = speed - ship->handling->max_speed;
        if (gain > LEAST_GAIN * (own->boosted.max_speed - ship->handling->max_speed) &&
            has_room_to_sprint(ship, heading, speed)) {
            course->velocity = vh_scale(heading, speed);
            course->most_acceleration = VH_ENDLESS;
            course->slack = vh_min(course->slack, gain / 2);
            return use;
        }
    }
    return use == VH_BOOST_TO_DODGE && has_long_burn(ship, course, aligned) ? use : VH_BOOST_OFF;
}

static void count_reserve(const vh_ship *ship, vh_own_flight *own, bool is_wanted)
{
    const vh_class_def *spec = ship->spec;
    double tick = ship->world->last_dt;
    double refill =
        vh_ratio(spec->boost_duration * vh_time_since_decision(ship), spec->boost_recharge);
    own->is_boosting = is_wanted && own->reserve >= tick * (1 - VH_TICK_ROUNDING);
    if (own->is_boosting)
        own->reserve = vh_max(0, own->reserve - tick);
    else if (!is_wanted)
        own->reserve = vh_min(spec->boost_duration, own->reserve + refill);
}

void vh_work_boost(vh_ship *ship, const vh_intent *intent, vh_course *course)
{
    vh_own_flight *own = vh_own_flight_of(ship->world, ship->self);
    if (!own || !vh_has_boost(ship->spec))
        return;
    bool is_able = ship->handling->can_move && !(ship->self->flags & VH_IS_DOCKED);
    bool is_players = ship->self->flags & VH_HOST_STEERS;
    uint8_t use = is_able && !is_players ? decide(ship, own, intent, course) : VH_BOOST_OFF;
    /* The reason is recorded when the traffic is checked. */
    if (use != own->boost_use)
        ship->mind->avoidance.next_check = ship->now;
    own->boost_use = use;
    own->is_held = own->is_held && is_players;
    count_reserve(ship, own, use != VH_BOOST_OFF || (is_able && own->is_held));
    if (!own->is_boosting)
        return;
    ship->handling = &own->boosted;
    if (ship->forces)
        ship->forces->full = &own->boosted;
}
