/* Runs the three layers of navigation, from the longest sight to the shortest: routing, the rules
 * of the road, and collision avoidance. */
#include "core/navigate/navigate.h"

#include "core/flight/arrival.h"
#include "core/navigate/arena.h"
#include "core/navigate/avoidance.h"
#include "core/navigate/course_reason.h"
#include "core/navigate/give_way.h"
#include "core/navigate/jet.h"
#include "core/navigate/routing.h"
#include "core/navigate/stuck.h"
#include "core/navigate/wall_fight.h"
#include "core/navigate/wells.h"
#include "core/orders/orders.h"
#include "core/tactics/evasion.h"

/* How often a ship checks the traffic in each avoidance horizon. */
enum { CHECKS_PER_HORIZON = 8 };

/* A ship that skips ticks checks later by this many times the time that it skips, unless a hull is
 * near. Its horizon is longer by as much, and by the wait for a decision. */
static const double CHECK_DELAY = 1.5;

/* The interval between checks shrinks to this share while something is in the way, and again in a
 * swarm, where margins are narrow. */
static const double BUSY_INTERVAL_SHARE = 0.5;

/* Each interval is scaled at random. That spreads a fleet's checks over the ticks, and keeps two
 * ships from mirroring each other. */
static const double LEAST_JITTER = 0.75, JITTER_RANGE = 0.5;

/* Near a hull, a ship checks again within this factor of sqrt(gap / thrust), before its engine can
 * close much of the gap. That makes its checks at most so many times as frequent. */
static const double GAP_TIME_FACTOR = 0.4, MOST_CHECK_SPEEDUP = 4;

/* A change of the wanted velocity by this share of top speed makes the last check stale. */
static const double STALE_VELOCITY_SHARE = 0.25;

/* A clumsy ship checks seldom, so it also checks when its wanted velocity has changed. */
static bool should_check_traffic(const vh_ship *ship, const vh_course *course)
{
    const vh_avoidance *avoidance = &ship->mind->avoidance;
    if (vh_is_due(ship, avoidance->next_check) || (ship->mind->news & VH_NEWS_ORDER_STARTED))
        return true;
    if (ship->handling->agility == VH_NIMBLE)
        return false;
    vh_vec3 before = vh_vec(avoidance->checked_velocity[0], avoidance->checked_velocity[1],
                            avoidance->checked_velocity[2]);
    double most = STALE_VELOCITY_SHARE * vh_working_speed(ship);
    return vh_length_squared(vh_sub(course->velocity, before)) > most * most;
}

/* How long the nearest hull can safely go unchecked. */
static double safe_check_interval(const vh_neighbourhood *nearby)
{
    double gap = VH_ENDLESS;
    for (uint32_t i = 0; i < nearby->count; i++)
        if (nearby->neighbours[i].must_be_avoided && nearby->neighbours[i].gap > 0)
            gap = vh_min(gap, nearby->neighbours[i].gap);
    return GAP_TIME_FACTOR * sqrt(gap / vh_forward_thrust(nearby->ship->handling));
}

static void note_traffic(const vh_ship *ship, bool is_near)
{
    vh_pace *pace = vh_pace_of(ship);
    if (pace)
        pace->is_in_traffic = is_near;
}

static void schedule_next_check(const vh_neighbourhood *nearby, const vh_course *wanted)
{
    const vh_ship *ship = nearby->ship;
    vh_avoidance *avoidance = &ship->mind->avoidance;
    double share = (avoidance->is_avoiding || avoidance->is_giving_way ? BUSY_INTERVAL_SHARE : 1) *
                   (LEAST_JITTER + JITTER_RANGE * vh_tick_hash(ship) / UINT32_MAX);
    double usual = nearby->horizon / CHECKS_PER_HORIZON;
    double interval = usual + CHECK_DELAY * (ship->dt - ship->world->last_dt);
    /* In a dense crowd something is always near, and thousands would check in every tick. */
    bool is_in_dense_crowd = vh_is_in_dense_crowd(ship->mind->crowding);
    if (nearby->count > 0 && !vh_is_zero(wanted->velocity) && !is_in_dense_crowd)
        interval = vh_clamp(safe_check_interval(nearby), usual / MOST_CHECK_SPEEDUP, interval);
    /* Pilots do not pack round their target, but keep moving and well apart. */
    if (nearby->is_in_swarm && !is_in_dense_crowd && !ship->pilot)
        interval *= BUSY_INTERVAL_SHARE;
    /* A ship that decides seldom is woken for the next check, if anything is near. */
    double least = nearby->count > 0 ? ship->world->last_dt : ship->dt;
    avoidance->next_check = ship->now + vh_max(least, share * interval);
    note_traffic(ship, nearby->count > 0);
    avoidance->checked_velocity[0] = (float)wanted->velocity.x;
    avoidance->checked_velocity[1] = (float)wanted->velocity.y;
    avoidance->checked_velocity[2] = (float)wanted->velocity.z;
}

static inline void apply_remedy_and_rules(const vh_ship *ship, vh_course *course)
{
    if (ship->mind->avoidance.remedy != VH_NOT_STUCK)
        vh_get_free(ship, course);
    if (ship->mind->avoidance.is_giving_way)
        vh_give_way(ship, course);
}

/* A jet on its final approach has the right of way, and must not keep clear of its own carrier. It
 * looks only as far as it needs to turn aside, or what lies beyond the port would put it off. */
static void commit_to_landing(vh_neighbourhood *nearby)
{
    nearby->keeps_rules = false;
    nearby->horizon = vh_min(nearby->horizon, vh_turn_time(nearby->ship, VH_PI / 2));
}

static void check_traffic(const vh_ship *ship, const vh_intent *intent, const vh_course *wanted,
                          vh_destination destination, bool is_at_edge)
{
    vh_avoidance *avoidance = &ship->mind->avoidance;
    vh_neighbourhood nearby;
    uint32_t remedy = avoidance->remedy;
    vh_find_neighbours(ship, intent, wanted, &nearby);
    if (vh_is_on_final(ship))
        commit_to_landing(&nearby);
    vh_watch_for_barriers(&nearby);
    vh_decision_record why = vh_consider_giving_way(&nearby, wanted),
                       avoiding = vh_because(VH_REASON_NONE, 0);
    vh_course course = *wanted;
    apply_remedy_and_rules(ship, &course);
    if (nearby.count > 0 && ship->settings->dodge)
        avoiding = vh_consider_avoiding(&nearby, &course);
    /* A ship that has arrived in its swarm would rather keep its guns on than be exact. */
    bool is_loose = nearby.is_in_swarm && !intent->motion.arrives;
    avoidance->is_avoiding = !avoiding.reason ? 0
                             : is_loose       ? VH_AVOIDS_LOOSELY
                                              : VH_AVOIDS_EXACTLY;
    if (avoidance->is_avoiding && !(ship->mind->news & VH_NEWS_GAVE_WAY))
        why = avoiding;
    schedule_next_check(&nearby, wanted);
    bool is_held = avoidance->is_avoiding || avoidance->is_giving_way;
    if (ship->forces && !why.reason)
        why = vh_explain_forces(ship);
    if (avoidance->remedy == VH_NOT_STUCK)
        vh_decide(ship, VH_TOPIC_COURSE, why.reason ? why : vh_reason_for_course(ship, is_at_edge));
    if (is_held || avoidance->is_timing_stuck)
        vh_watch_headway(&nearby, destination, is_held ? why.subject : 0);
    if (avoidance->remedy != remedy)
        avoidance->next_check = ship->now;
}

/* A ship built from parts cannot leave its plane, so its goal is projected onto that plane. */
static void keep_to_plane(const vh_ship *ship, vh_motion *motion)
{
    double height = motion->goal.z - ship->self->position.z;
    if (motion->must_arrive &&
        fabs(height) > motion->tolerance + (motion->alongside ? vh_half_width(ship->self) : 0))
        vh_report_no_route(ship);
    motion->goal.z = ship->self->position.z;
    motion->velocity.z = 0;
}

static void keep_clear_of_traffic(const vh_ship *ship, const vh_intent *intent,
                                  vh_destination destination, bool is_at_edge, vh_course *course)
{
    if (ship->forces)
        vh_keep_from_wells(ship, course);
    if (vh_has_boxes(ship->world))
        vh_keep_off_walls(ship, intent, course);
    if (should_check_traffic(ship, course))
        check_traffic(ship, intent, course, destination, is_at_edge);
    apply_remedy_and_rules(ship, course);
    if (ship->mind->avoidance.is_avoiding)
        vh_avoid(ship, intent, course);
    if (ship->forces && (ship->mind->avoidance.is_avoiding || ship->mind->avoidance.is_giving_way))
        vh_keep_from_wells(ship, course);
}

static void ignore_traffic(const vh_ship *ship, bool is_at_edge)
{
    ship->mind->avoidance = (vh_avoidance){.next_check = 0};
    note_traffic(ship, false);
    if (ship->world->arena.exists || vh_own_flight_of(ship->world, ship->self))
        vh_decide(ship, VH_TOPIC_COURSE, vh_reason_for_course(ship, is_at_edge));
}

static bool is_held_by_traffic(const vh_ship *ship)
{
    const vh_avoidance *avoidance = &ship->mind->avoidance;
    return avoidance->is_avoiding || avoidance->is_giving_way || avoidance->remedy != VH_NOT_STUCK;
}

void vh_navigate(const vh_ship *ship, vh_intent *intent, vh_course *course)
{
    bool avoids = ship->settings->avoid_collisions && ship->handling->can_move &&
                  !(ship->self->flags & VH_IS_DOCKED);
    if (ship->self->flags & VH_IS_BUILT)
        keep_to_plane(ship, &intent->motion);
    bool is_jet = vh_is_jet(ship);
    bool is_bounded = ship->world->arena.exists && ship->handling->can_move &&
                      !(ship->self->flags & VH_IS_DOCKED);
    if (is_bounded)
        vh_keep_goal_in_arena(ship, &intent->motion);
    if (is_jet)
        vh_plan_jet(ship, intent);
    vh_destination destination = {intent->motion.goal,
                                  intent->motion.arrives ? intent->motion.tolerance : VH_ENDLESS};
    if (avoids && ship->forces)
        vh_go_round_wells(ship, &intent->motion);
    if (avoids)
        vh_find_way(ship, intent);
    if (is_jet)
        vh_set_jet_course(ship, &intent->motion, course);
    else
        vh_set_course(ship, &intent->motion, course);
    if (ship->pilot && ship->settings->evasion)
        vh_evade(ship, intent, course);
    if (intent->keeps_from_stations)
        vh_keep_from_stations(ship, intent, course);
    ship->steering->goal = intent->motion.goal;
    bool is_at_edge = is_bounded && vh_bend_course_to_arena(ship, intent, course);
    if (is_jet)
        vh_keep_flying(ship, course);
    is_at_edge |= is_bounded && vh_guard_arena(ship, &intent->motion, course);
    if (avoids)
        keep_clear_of_traffic(ship, intent, destination, is_at_edge, course);
    else
        ignore_traffic(ship, is_at_edge);
    if (is_jet)
        vh_keep_flying(ship, course);
    if (is_bounded && is_held_by_traffic(ship))
        vh_guard_arena(ship, &intent->motion, course);
}
